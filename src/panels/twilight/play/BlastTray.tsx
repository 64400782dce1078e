import type { ReactNode } from 'react';
import { MOST_DEVIATION } from '../../../rules/twilight/combat/blast';
import type { Command } from '../../../rules/twilight/game';
import { LETTERS } from '../../../rules/twilight/tables';
import { Toggle } from '../../../ui/controls/Button';
import { Segmented } from '../../../ui/controls/Segmented';
import { Wrap } from '../../../ui/layout/Layout';
import { useNumberedInjuries } from '../../common/book/use-book';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { CoverControls } from './AttackTray';

const POWER_OPTIONS = [1, 2, 3, 4].map((value) => ({ value, label: LETTERS[value] ?? '' }));
const HEX_OPTIONS = Array.from({ length: MOST_DEVIATION + 1 }, (_, value) => ({
  value,
  label: String(value),
}));

/** A blast that the character is caught in. A teammate's comes with no distance, since only the map has that. */
export function BlastTray({ given }: { given?: Command<'blast'> }): ReactNode {
  const { sheet } = useSheet();
  const [command, set] = useFightForm<Command<'blast'>>(given ?? { type: 'blast', power: 2 }, {
    cover: 'cover',
  });
  const book = useNumberedInjuries();
  const canDive = command.hexes === 0 && !sheet.conditions.includes('Prone');
  return (
    <RollTray
      title="Caught in a blast"
      subtitle={`blast ${LETTERS[command.power]}`}
      command={{ ...command, dives: canDive && command.dives, book }}
      action="Take it"
      lack={command.hexes === undefined ? 'Say how far from it you are.' : undefined}
      settles={command.hexes === undefined}
    >
      {!given && (
        <Segmented
          captioned
          label="Blast"
          options={POWER_OPTIONS}
          value={command.power}
          onChange={(power) => set({ power })}
        />
      )}
      <Segmented<number | undefined>
        captioned
        label="Hexes from it"
        options={HEX_OPTIONS}
        value={command.hexes}
        onChange={(hexes) => set({ hexes })}
      />
      {canDive && (
        <Wrap>
          <Toggle on={command.dives} onChange={(dives) => set({ dives })}>
            Dive from a hand grenade
          </Toggle>
        </Wrap>
      )}
      {Boolean(command.hexes) && (
        <CoverControls label="Your cover" cover={command.cover} onChange={(cover) => set({ cover })} />
      )}
    </RollTray>
  );
}
