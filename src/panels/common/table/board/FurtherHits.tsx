import type { ReactNode } from 'react';
import { noDice } from '../../../../rules/core/dice/dice';
import type { Command } from '../../../../rules/core/engine/game';
import { FURTHER_HIT, type Aimed, type KnownFoe } from '../../../../rules/core/table/to-gm';
import { playOn } from '../../../../store/open/history';
import type { Step } from '../../../../store/types';
import { Button } from '../../../../ui/controls/Button';
import { Section, Wrap } from '../../../../ui/layout/Layout';
import { useSheetState } from '../../open-character';
import { useTable, type AtTable } from '../session';

/** The GM's foes, as targets for a further hit. The rules say whether this roll has one to give, by playing it again. */
export function FurtherHits({
  session,
  step,
  onAmend,
}: AtTable & { step: Step; onAmend: (command: Command) => void }): ReactNode {
  const { game, timeline } = useSheetState();
  const foes = useTable(session, 'board')?.foes.filter(({ isOut }) => !isOut) ?? [];
  const command: (Command & Aimed) | null | undefined = step.command;
  const [first] = foes;
  if (!first || !command?.foe) return null;
  const { furtherAt = [] } = command;
  const alsoAt = ({ id, name }: KnownFoe): Command & Aimed => ({
    ...command,
    furtherAt: [...furtherAt, { id, name }],
  });
  const outcome = playOn(game, timeline, alsoAt(first), noDice, step.id);
  const events = outcome.kind === 'played' ? outcome.events : [];
  if (
    events.filter((event) => event.type === 'figure' && event.id === FURTHER_HIT).length <= furtherAt.length
  )
    return null;
  return (
    <Section title="In place of 1 damage, in the same hex">
      <Wrap>
        {foes.map((foe) => (
          <Button key={foe.id} look="chip" tone="accent" onClick={() => onAmend(alsoAt(foe))}>
            Further hit on {foe.name}
          </Button>
        ))}
      </Wrap>
    </Section>
  );
}
