import type { ReactNode } from 'react';
import { previewChanges } from '../../../rules/core/engine/preview';
import type { Agreed } from '../../../table/protocol/seat';
import { Button } from '../../../ui/controls/Button';
import { Hint, Section, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useSheetState } from '../open-character';
import { Events } from '../rolling/Events';
import { seated, useAddressees, useTableState, useTable, type AtTable } from './session';

export const JoinShared = seated(function JoinShared({
  session: { shared },
  agreed,
}: AtTable & { agreed: Agreed }): ReactNode {
  const { game, sheet } = useSheetState();
  const { close } = useTrays();
  if (!shared) return null;
  const { noun } = shared.rules;
  const footer = (
    <Button look="primary" onClick={() => shared.join(agreed).kind === 'change' && close()}>
      Join the {noun}
    </Button>
  );
  return (
    <SheetTray title={shared.rules.nameOf(agreed.part) || `The table’s ${noun}`} footer={footer}>
      <Hint>
        It takes the place of the {noun} on your sheet, and from then on everyone’s changes to it reach you.
        All else stays your own.
      </Hint>
      <Events heading="This will change" events={previewChanges(game, sheet, shared.joining(agreed))} />
    </SheetTray>
  );
});

/** Who keeps the thing that the table shares, and the ways to change that. */
export function SharedSection({ session }: AtTable): ReactNode {
  const { owner } = useTableState();
  const { name } = useSheetState().timeline.record.summary;
  const { open } = useTrays();
  const teammates = useAddressees(session);
  const offered = useTable(session, 'offered');
  const sharers = useTable(session, 'sharers');
  const { shared } = session;
  if (!shared) return null;
  const {
    current,
    rules: { noun },
  } = shared;

  if (!current) {
    return (
      <Section title={`The ${noun}`}>
        <Hint>One phone keeps the {noun}, and everyone’s changes to it add up.</Hint>
        {offered ? (
          <Button onClick={() => open(<JoinShared agreed={offered} />)}>Join the table’s {noun}</Button>
        ) : (
          <Button onClick={() => shared.start()}>Share my {noun}</Button>
        )}
      </Section>
    );
  }
  const { keeper, applied } = current.agreed;
  const waiting = current.outbox.filter(({ number }) => number > (applied[owner] ?? 0)).length;
  const keeperName = teammates.find(({ id }) => id === keeper)?.summary.name ?? 'A teammate who has left';
  return (
    <Section title={`The ${noun}`} aside="shared">
      <Hint>
        {keeper === owner
          ? 'Your phone keeps it, so the others’ changes meet there.'
          : `${keeperName} keeps it.`}
        {waiting > 0 && ' Some of your changes have yet to reach that phone.'}
      </Hint>
      <Wrap>
        {keeper === owner ? (
          sharers.map(({ id, name: theirs }) => (
            <Button key={id} look="chip" onClick={() => shared.handTo(id, theirs)}>
              Hand it to {theirs}
            </Button>
          ))
        ) : (
          <Button look="chip" onClick={() => shared.handTo(owner, name)}>
            Keep it on my phone
          </Button>
        )}
        <Button look="chip" onClick={() => shared.stop()}>
          Stop sharing
        </Button>
      </Wrap>
    </Section>
  );
}
