import { dequal } from 'dequal/lite';
import { useState, type ReactNode } from 'react';
import { noDice } from '../../../rules/core/dice/dice';
import { valuesOf, type Figures, type Values } from '../../../rules/core/gm/figures';
import { keyOf } from '../../../rules/core/gm/gm-rules';
import { foeKey, groupName, type Foe } from '../../../rules/core/gm/sheet';
import { gm, type Command } from '../../../rules/gm/game';
import { ATTACK, type Strike } from '../../../rules/gm/moves/actions';
import { Button } from '../../../ui/controls/Button';
import { Checks } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { Hint, Pairs } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { DoneTray, SheetTray } from '../../common/frame/trays';
import { atTable, type AtTable } from '../../common/table/session';
import { Unread } from '../../common/Unread';
import { FigureControls } from '../actions/FigureControls';
import { TableLines } from '../actions/TableLines';
import { RollTray, useFinish, useGmRules, useSheet } from '../bound';
import { useSquad } from '../squad/use-squad';
import { useTables } from '../tables/use-tables';

const HOLDS = 'holds';

/** What the controls show: the figures that all the attackers have, and the plain value of any in which they differ. */
function sharedValues(inputs: Figures, all: readonly Values[], setForAll: Values): Values {
  const agreed = Object.entries(all[0] ?? setForAll).filter(([id, value]) =>
    all.every((each) => each[id] === value),
  );
  return valuesOf(inputs, Object.fromEntries(agreed));
}

/** In words, the figures in which one attacker differs from the controls. */
function ownFigures(inputs: Figures, own: Values, shared: Values): string[] {
  return Object.entries(inputs)
    .filter(([id]) => own[id] !== shared[id])
    .map(([id, { label, isFlag }]) => (isFlag ? label : `${label} ${own[id]}`));
}

/** A group's attacks as one step. Its foes share out the chosen targets, and a tap on one gives it another. */
export const GroupAttackTray = atTable(function GroupAttackTray({
  session,
  band,
}: AtTable & { band: number }): ReactNode {
  const [{ sheet }, { outAs, foeActions }, squad, finish] = [
    useSheet(),
    useGmRules(),
    useSquad(session),
    useFinish(),
  ];
  const tables = useTables();
  const action = foeActions[ATTACK];
  const group = sheet.foes.filter((foe) => foe.band === band);
  const standing = group.filter((foe) => !outAs(foe));
  const [first] = group;
  const inputs = action?.inputs ?? {};
  // Each foe has its own usual figures, until the GM sets one for them all.
  const [setForAll, setValues] = useForm<Values>({});
  const valuesFor = (foe: Foe): Values =>
    valuesOf(inputs, { ...action?.usual?.(foe, squad, sheet), ...setForAll });
  const [picked, setPicked] = useState(squad.length === 1 ? squad.map(keyOf) : []);
  const outcomeOf = (foe: Foe): string =>
    gm.play(sheet, { type: 'act', act: ATTACK, foe: foe.id, values: valuesFor(foe) }, noDice).kind;
  const [rolls] = useState(() => standing.some((foe) => outcomeOf(foe) === 'needs-dice'));
  // By foe: the key of a target that the GM has set for it, or that it holds back.
  const [orders, setOrders] = useState<Record<number, string>>(() => {
    const spent = standing.filter(
      (foe) => sheet.fight?.acted?.includes(foeKey(foe.id)) || outcomeOf(foe) === 'refused',
    );
    return spent.length < standing.length ? Object.fromEntries(spent.map(({ id }) => [id, HOLDS])) : {};
  });
  if (!first || !action) return <DoneTray title="Never mind">Those foes are gone.</DoneTray>;

  const sharing = standing.filter(({ id }) => !orders[id]);
  const orderOf = (foe: Foe): string | undefined =>
    orders[foe.id] ?? picked[sharing.indexOf(foe) % picked.length];
  const targetOf = (foe: Foe): Strike['at'] => squad.find((member) => keyOf(member) === orderOf(foe));
  const attackers = standing.filter((foe) => orderOf(foe) !== HOLDS);
  const shared = sharedValues(inputs, attackers.map(valuesFor), setForAll);
  const strikes = attackers.map((foe) => ({
    foe: foe.id,
    at: targetOf(foe),
    values: valuesFor(foe),
    table: action.rollsOn?.(foe)?.find(tables ?? []),
  }));
  const tableUses = standing.flatMap((foe) => action.rollsOn?.(foe) ?? []);
  const lines = tableUses.map((use) => use.lines(use.find(tables ?? [])));
  function cycle(foe: Foe): void {
    const choices = [...(squad.length > 0 ? squad.map(keyOf) : ['']), HOLDS];
    const settled = standing.map((each) => [each.id, orderOf(each) ?? '']);
    const next = choices[(choices.indexOf(orderOf(foe) ?? '') + 1) % choices.length];
    setOrders({ ...Object.fromEntries(settled), [foe.id]: next });
  }
  function pick(keys: string[]): void {
    setPicked(keys);
    setOrders(Object.fromEntries(Object.entries(orders).filter(([, order]) => order === HOLDS)));
  }
  const wordsFor = (foe: Foe): string => {
    if (orderOf(foe) === HOLDS) return 'holds back';
    const target = targetOf(foe);
    return [target ? `at ${target.name}` : 'attacks', ...ownFigures(inputs, valuesFor(foe), shared)].join(
      ' · ',
    );
  };

  const lacksTarget = squad.length > 0 && strikes.some(({ at }) => !at);
  const command: Command = { type: 'groupAttack', strikes, squad, secret: true };
  const heading = {
    title: groupName(group),
    subtitle: action.label.replace('…', '').toLowerCase(),
  };
  const controls = (
    <>
      <Checks
        caption="At whom"
        options={squad.map((member) => ({ value: keyOf(member), label: member.name }))}
        value={picked}
        onChange={pick}
      />
      <Hint>They share out the targets. Tap one to change its target, or to hold it back.</Hint>
      <Pairs>
        {standing.map((foe) => (
          <Row key={foe.id} title={foe.name} detail={wordsFor(foe)} onClick={() => cycle(foe)} />
        ))}
      </Pairs>
      <FigureControls figures={inputs} values={shared} onChange={setValues} />
      {tableUses.length > 0 && !tables && <Unread what="your book" />}
      {tables && (
        <TableLines
          lines={lines
            .filter((each, index) => lines.findIndex((other) => dequal(each, other)) === index)
            .flat()}
        />
      )}
    </>
  );
  if (rolls)
    return (
      <RollTray
        {...heading}
        command={command}
        lack={lacksTarget ? 'Pick someone first.' : undefined}
        settles={lacksTarget}
      >
        {controls}
      </RollTray>
    );
  const footer = (
    <Button look="primary" aria-disabled={lacksTarget} onClick={() => lacksTarget || finish(command)}>
      {lacksTarget ? 'Pick someone first' : (action.action ?? 'Attack')}
    </Button>
  );
  return (
    <SheetTray {...heading} footer={footer}>
      {controls}
    </SheetTray>
  );
});
