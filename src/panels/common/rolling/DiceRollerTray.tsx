import type { ReactNode } from 'react';
import { FREE_COUNT, FREE_SIDES, type FreeRollOptions } from '../../../rules/core/dice/free-roll';
import type { CommonCommand } from '../../../rules/core/engine/common-moves';
import { signed } from '../../../rules/core/sheet/numbers';
import { Amount } from '../../../ui/controls/Amount';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { useMemory } from '../memory';
import { useOpenCharacter } from '../open-character';
import { RollTray } from './RollTray';

const FIRST: FreeRollOptions = { sides: 6, count: 1, modifier: 0 };
const DICE = optionsOf(FREE_SIDES, (sides) => `D${sides}`);

export function DiceRollerTray(): ReactNode {
  const [options = FIRST, remember] = useMemory('freeRoll');
  // The GM's rolls start private. The menu opens this tray too, so it goes by the sheet and not by a prop.
  const isGm = useOpenCharacter().game.id === 'gm';
  const command: CommonCommand = { type: 'freeRoll', ...options, ...(isGm && { secret: true }) };
  const set = (change: Partial<FreeRollOptions>): void => remember({ ...options, ...change });
  return (
    <RollTray<CommonCommand> title="Dice roller" command={command}>
      <Segmented label="Die" options={DICE} value={command.sides} onChange={(sides) => set({ sides })} />
      <Amount label="Dice" {...FREE_COUNT} value={command.count} onChange={(count) => set({ count })} />
      <Stepper
        label="Modifier"
        min={-20}
        max={20}
        value={command.modifier}
        text={signed(command.modifier)}
        onChange={(modifier) => set({ modifier })}
      />
    </RollTray>
  );
}
