import type { ReactNode } from 'react';
import { previewChanges } from '../../../rules/core/engine/preview';
import type { KeptSquad } from '../../../table/squad/schemas';
import { Button } from '../../../ui/controls/Button';
import { Hint, Section, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useSheetState } from '../open-character';
import { Events } from '../rolling/Events';
import { atTable, useReceivers, useTable, type AtTable } from './session';

export const JoinShared = atTable(function JoinShared({
  session,
  name,
  squad,
}: AtTable & { name: string; squad: KeptSquad }): ReactNode {
  const { game, sheet } = useSheetState();
  const { close } = useTrays();
  const noun = useTable(session, 'squad')?.noun;
  const actions = session.squad;
  if (!actions) return null;
  const footer = (
    <Button look="primary" onClick={() => actions.join(squad).kind === 'change' && close()}>
      Join the {noun}
    </Button>
  );
  return (
    <SheetTray title={name || `The table’s ${noun}`} footer={footer}>
      <Hint>
        It takes the place of the {noun} on your sheet, and from then on everyone’s changes to it reach you.
        All else stays your own.
      </Hint>
      <Events heading="This will change" events={previewChanges(game, sheet, actions.joinCommand(squad))} />
    </SheetTray>
  );
});

/** Who keeps the squad that the table shares, and the ways to change that. */
export function SharedSection({ session }: AtTable): ReactNode {
  const { id: owner, summary } = useSheetState().timeline.record;
  const { open } = useTrays();
  const teammates = useReceivers(session);
  const squad = useTable(session, 'squad');
  const actions = session.squad;
  if (!squad || !actions) return null;
  const { noun, share, offered } = squad;

  if (!share) {
    return (
      <Section title={`The ${noun}`}>
        <Hint>One phone keeps the {noun}, and everyone’s changes to it add up.</Hint>
        {offered ? (
          <Button onClick={() => open(<JoinShared {...offered} />)}>Join the table’s {noun}</Button>
        ) : (
          <Button onClick={() => actions.start()}>Share my {noun}</Button>
        )}
      </Section>
    );
  }
  const keeperName = teammates.find(({ id }) => id === share.keeper)?.card.name ?? 'A teammate who has left';
  return (
    <Section title={`The ${noun}`} aside="shared">
      <Hint>
        {share.isKeeper
          ? 'Your phone keeps it, so the others’ changes meet there.'
          : `${keeperName} keeps it.`}
        {!share.isInStep && ' Some of your changes have yet to reach that phone.'}
      </Hint>
      <Wrap>
        {share.isKeeper ? (
          share.members.map(({ id, name }) => (
            <Button key={id} look="chip" onClick={() => actions.handTo(id, name)}>
              Hand it to {name}
            </Button>
          ))
        ) : (
          <Button look="chip" onClick={() => actions.handTo(owner, summary.name)}>
            Keep it on my phone
          </Button>
        )}
        <Button look="chip" onClick={() => actions.stop()}>
          Stop sharing
        </Button>
      </Wrap>
    </Section>
  );
}
