import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/sheet/numbers';
import { successesNeeded, type HoldOrShove } from '../../../rules/twilight/combat/close';
import type { Command } from '../../../rules/twilight/game';
import { offeredModifiers, ratingsFor, type RollOptions } from '../../../rules/twilight/moves/skill-roll';
import { CLOSE_SITUATIONS } from '../../../rules/twilight/tables';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { ModifierStepper, ModifierToggles } from '../../common/entries/ModifierControls';
import { Target } from '../../common/rolling/Target';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { PoolControls } from '../../common/year-zero/PoolControls';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';

/** An aimed or a diving blow is a way to deal damage, which these do not. */
const SITUATIONS = CLOSE_SITUATIONS.filter(({ once }) => !once);

export function StruggleTray({ name }: { name: HoldOrShove }): ReactNode {
  const { sheet } = useSheet();
  const [command, set] = useFightForm<Command<'struggle'>>({ type: 'struggle', name }, { foe: 'foe' });
  return (
    <RollTray title={name} subtitle="Close Combat" foe={command.foe} command={command}>
      <Target value={command.foe} onChange={(foe) => set({ foe })} />
      <PoolControls
        options={command}
        set={set}
        entries={offeredModifiers(sheet, ratingsFor('Close Combat'), { ...command, weapon: null })}
        situations={SITUATIONS}
        seldomHelped
      />
    </RollTray>
  );
}

type Blocking = RollOptions & { blocks?: boolean };

/** The choice to block a close attack, and the modifiers of the roll if it is taken. */
export function BlockControls({
  options,
  set,
}: {
  options: Blocking;
  set: (change: Blocking) => void;
}): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      <Wrap>
        <Toggle on={options.blocks} onChange={(blocks) => set({ blocks })}>
          Block it
        </Toggle>
        {options.blocks && (
          <ModifierToggles
            offered={offeredModifiers(sheet, ratingsFor('Close Combat'), options)}
            toggled={options.toggled}
            onChange={(toggled) => set({ toggled })}
          />
        )}
      </Wrap>
      {options.blocks && (
        <ModifierStepper value={options.modifier} onChange={(modifier) => set({ modifier })} />
      )}
    </>
  );
}

/** Answers a foe's shove, disarm or grapple. */
export function WithstandTray({ given }: { given: Command<'withstand'> }): ReactNode {
  const [command, set] = useForm(given);
  const needed = successesNeeded(given.name, given.strength, useSheet().sheet.ratings.Strength);
  return (
    <RollTray
      title={`Against a ${given.name.toLowerCase()}`}
      command={command}
      action={command.blocks ? 'Roll' : 'Take it'}
    >
      <Hint>
        They have {plural(given.successes, 'success', 'successes')}, and need {needed}. A block is a fast
        action, and each of its successes cancels one.
      </Hint>
      <BlockControls options={command} set={set} />
    </RollTray>
  );
}
