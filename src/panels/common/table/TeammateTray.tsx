import { Gift, QrCode } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { countedName } from '../../../rules/core/sheet/entries';
import type { Giveable, TableCommand } from '../../../rules/core/table/rules';
import type { Addressee } from '../../../store/table/requests';
import type { TableSession } from '../../../store/table/session';
import { Button } from '../../../ui/controls/Button';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useOpenCharacter, useSheetState } from '../open-character';
import { Card } from './Card';
import { CodeTray, useCodeIfNeeded } from './requests/CodeTray';
import { addressOf, ANYONE, seated, useAddressees, useTable, type AtTable } from './session';
import { Waiting } from './requests/Waiting';
import { useGameParts } from '../game-parts';

/** Plays a move for a teammate. The tray then closes, or turns into the code that carries it. */
function useAct(
  session: TableSession,
  to: Addressee,
): [act: (command: Command) => void, overrule: ReactNode] {
  const { store } = useOpenCharacter();
  const { close } = useTrays();
  const codeIfNeeded = useCodeIfNeeded(session, 'replace');
  const [refused, setRefused] = useState<Command | null>(null);
  function act(command: Command): void {
    const result = session.requests.act(command, to);
    setRefused(result.kind === 'refused' && result.overrulable ? command : null);
    if (result.kind !== 'change' || codeIfNeeded(to)) return;
    close();
    store.setState({ notice: { text: `Sent to ${to.name}. It waits for their answer.`, quiet: true } });
  }
  const overrule = refused && (
    <Button tone="warn" onClick={() => act({ ...refused, anyway: true })}>
      Do it anyway
    </Button>
  );
  return [act, overrule];
}

const GiveTray = seated(function GiveTray({ session, to }: AtTable & { to: Addressee }): ReactNode {
  const { sheet } = useSheetState();
  const [act, overrule] = useAct(session, to);
  const [picked, setPicked] = useState<(Giveable & { count: number }) | null>(null);
  const things = session.rules.giveable(sheet);
  function give({ list, id }: Giveable, count: number): void {
    const command: TableCommand = { type: 'give', list, id, count };
    act(command);
  }
  const footer = picked && (
    <>
      <Stepper
        label={`How many ${picked.name}`}
        min={1}
        max={picked.quantity}
        value={picked.count}
        onChange={(count) => setPicked({ ...picked, count })}
      />
      <Button look="primary" onClick={() => give(picked, picked.count)}>
        Give
      </Button>
    </>
  );
  return (
    <SheetTray title={`Give to ${to.id ? to.name : 'a teammate'}`} footer={overrule ?? footer}>
      <Hint>
        {things.length > 0
          ? 'It leaves your sheet now, and comes back if they decline.'
          : 'You have nothing to give.'}
      </Hint>
      {things
        .toSorted((a, b) => a.list.localeCompare(b.list) || a.name.localeCompare(b.name))
        .map((thing) => (
          <Row
            key={`${thing.list} ${thing.id}`}
            verb="Give"
            title={countedName(thing)}
            onClick={() => (thing.quantity > 1 ? setPicked({ ...thing, count: 1 }) : give(thing, 1))}
          />
        ))}
    </SheetTray>
  );
});

/** A teammate's card, and what can be done for them. With a null id, it is for whoever is shown the code. */
export const TeammateTray = seated(function TeammateTray({
  session,
  id,
}: AtTable & { id: string | null }): ReactNode {
  const { sheet } = useSheetState();
  const { now } = useOpenCharacter();
  const { open, replace, close } = useTrays();
  const { ForTeammate } = useGameParts();
  const addressee = useAddressees(session).find((each) => each.id === id);
  const atTable = useTable(session, 'seated').find((each) => each.id === id);
  const teammate = atTable ?? addressee;
  const to = teammate ? addressOf(teammate) : ANYONE;
  const [act, overrule] = useAct(session, to);
  const canAsk = id === null || addressee !== undefined;

  return (
    <SheetTray title={id === null ? 'For a teammate' : 'Teammate'} footer={overrule}>
      {teammate && <Card teammate={teammate} now={now()} />}
      <Waiting session={session} to={id} />
      {canAsk &&
        session.rules
          .favours(sheet, teammate?.summary)
          .map(({ label, detail, command }, index) => (
            <Row key={index} title={label} detail={detail} onClick={() => act(command)} />
          ))}
      {canAsk && <Row icon={Gift} title="Give something" onClick={() => replace(<GiveTray to={to} />)} />}
      {canAsk && ForTeammate && <ForTeammate teammate={teammate?.summary} />}
      {!teammate?.isLive && (
        <Row
          icon={QrCode}
          title="Show my code"
          detail="For when no relay reaches them."
          onClick={() => open(<CodeTray to={to} />)}
        />
      )}
      {atTable && !atTable.isLive && (
        <Button
          onClick={() => {
            session.dismiss(atTable.id);
            close();
          }}
        >
          Put this card away
        </Button>
      )}
    </SheetTray>
  );
});
