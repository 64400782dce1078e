import { useState, type ReactNode } from 'react';
import { noDice } from '../../../rules/core/dice/dice';
import { valuesOf } from '../../../rules/core/gm/figures';
import { keyOf, type GmAction } from '../../../rules/core/gm/gm-rules';
import type { RollableTable } from '../../../rules/core/rollable/kind';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import type { Command } from '../../../rules/gm/game';
import { playOn } from '../../../store/open/history';
import { Button } from '../../../ui/controls/Button';
import { Checks } from '../../../ui/controls/Checks';
import { Field } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { Banner, Hint, Pairs } from '../../../ui/layout/Layout';
import { useIsOutOfReach } from '../../common/characters';
import { SheetTray } from '../../common/frame/trays';
import { atTable, type AtTable } from '../../common/table/session';
import { Unread } from '../../common/Unread';
import { RollTray, useFinish, useGmRules, useSheet } from '../bound';
import { useSquad } from '../squad/use-squad';
import { useTables } from '../tables/use-tables';
import { FigureControls } from './FigureControls';
import { TableLines } from './TableLines';
import { lineOf } from '../../../rules/gm/readings';

interface ActionFormProps<Subject> extends AtTable {
  command: Command<'act'>;
  gmAction: GmAction<Subject>;
  subject: Subject;
  /** The foe's name and line of figures, when the action is a foe's. */
  name?: string;
  line?: string;
  atOnce?: boolean;
  tables?: readonly RollableTable[] | null;
}

function ActionForm<Subject>({
  session,
  command: bare,
  gmAction,
  subject,
  name,
  line,
  atOnce,
  tables,
}: ActionFormProps<Subject>): ReactNode {
  const { game, timeline, sheet } = useSheet();
  const finish = useFinish();
  const squad = useSquad(session);
  const { inputs = {}, targets, label, hint } = gmAction;
  const [values, setValues] = useForm(valuesOf(inputs, gmAction.usual?.(subject, squad, sheet)));
  const [text, setText] = useState('');
  const [choice, setChoice] = useState<number>();
  const tableUse = gmAction.rollsOn?.(subject);
  const table = tableUse?.find(tables ?? []);
  const isForAll = targets === 'most' || targets === 'all' || squad.length === 1;
  const [picked, setPicked] = useState(targets && isForAll ? squad.map(keyOf) : []);
  const to = squad.filter((member) => picked.includes(keyOf(member)));
  const passedOver = squad.map(keyOf).filter((key) => !picked.includes(key));
  // What the GM rolls stays off the players' phones, unless the GM says otherwise.
  const command: Command = {
    ...bare,
    values,
    to,
    squad,
    passedOver,
    text,
    ...(table && { table, choice }),
    secret: true,
  };
  const [rolls] = useState(
    () => playOn(game, timeline, { ...command, anyway: true }, noDice).kind === 'needs-dice',
  );
  const lacksTarget = targets !== undefined && squad.length > 0 && to.length === 0;

  // With one target and no dice, each member gets a button that sends it.
  const isOneTap = targets === 'one' && !rolls && squad.length > 0;

  const title = name ?? label;
  const subtitle = name && label.replace('…', '').toLowerCase();
  const controls = (
    <>
      {line && <Hint>{line}</Hint>}
      {hint && <Hint>{hint}</Hint>}
      {gmAction.text && (
        <Field label={gmAction.text} maxLength={NAME_LENGTH} value={text} onChange={setText} />
      )}
      {targets && targets !== 'all' && !isOneTap && (
        <Checks
          caption={name ? 'At whom' : 'Who'}
          options={squad.map((member) => ({ value: keyOf(member), label: member.name }))}
          value={picked}
          onChange={(chosen) => setPicked(targets === 'one' ? chosen.slice(-1) : chosen)}
        />
      )}
      <FigureControls figures={inputs} values={values} onChange={setValues} />
      {tableUse && !tables && <Unread what="your book" />}
      {tableUse && tables && <TableLines lines={tableUse.lines(table)} picked={choice} onPick={setChoice} />}
    </>
  );
  if (rolls)
    return (
      <RollTray
        title={title}
        subtitle={subtitle}
        command={command}
        lack={lacksTarget ? 'Pick someone first.' : undefined}
        settles={lacksTarget}
        atOnce={atOnce}
      >
        {controls}
      </RollTray>
    );
  const footer = isOneTap ? (
    <Pairs>
      {squad.map((member) => (
        <Button key={keyOf(member)} tone="accent" onClick={() => finish({ ...command, to: [member] })}>
          At {member.name}
        </Button>
      ))}
    </Pairs>
  ) : (
    <Button look="primary" aria-disabled={lacksTarget} onClick={() => lacksTarget || finish(command)}>
      {lacksTarget ? 'Pick someone first' : (gmAction.action ?? 'Do it')}
    </Button>
  );
  return (
    <SheetTray title={title} subtitle={subtitle} footer={footer}>
      {controls}
    </SheetTray>
  );
}

/** Anything that the GM does by a game's rules, or has a foe do. Its controls follow from its `GmAction`. */
export const ActionTray = atTable(function ActionTray({
  session,
  id,
  foe: foeId,
  atOnce,
}: AtTable & { id: string; foe?: number; atOnce?: boolean }): ReactNode {
  const gmRules = useGmRules();
  const { foeActions, squadRequests, tools } = gmRules;
  const foe = useSheet().sheet.foes.find((each) => each.id === foeId);
  const [tables, isOutOfReach] = [useTables(), useIsOutOfReach()];
  const command: Command = { type: 'act', act: id, foe: foeId };
  const [own, foes] = [squadRequests[id] ?? tools[id], foeActions[id]];
  // A roll made before the book has been read would miss the foe's table.
  if (foe && foes?.rollsOn?.(foe) && !tables && !isOutOfReach)
    return (
      <SheetTray title={foe.name}>
        <Unread what="your book" />
      </SheetTray>
    );
  if (foe && foes)
    return (
      <ActionForm
        session={session}
        command={command}
        gmAction={foes}
        subject={foe}
        name={foe.name}
        line={lineOf(gmRules, foe)}
        atOnce={atOnce}
        tables={tables}
      />
    );
  if (own && foeId === undefined)
    return <ActionForm session={session} command={command} gmAction={own} subject={undefined} />;
  return (
    <SheetTray title="Never mind">
      <Banner role="status">That foe is gone.</Banner>
    </SheetTray>
  );
});
