import type { ReactNode } from 'react';
import { offeredDice, type RollOptions } from '../../../rules/beam-saber/moves/rolls/modifiers';
import { Wrap } from '../../../ui/layout/Layout';
import { ModifierStepper, ModifierToggles } from '../../common/entries/ModifierControls';
import { useSheet } from '../bound';

interface DiceControlsProps {
  /** The names that this roll goes by. */
  names: readonly string[];
  options: RollOptions;
  set: (change: RollOptions) => void;
  /** The roll's own chips. */
  children?: ReactNode;
  /** What those chips unfold. */
  details?: ReactNode;
}

/** The dice that upgrades, abilities and gear offer, and the GM's own. */
export function DiceControls({ names, options, set, children, details }: DiceControlsProps): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      <Wrap>
        {children}
        <ModifierToggles
          offered={offeredDice(sheet, names, options.toggled)}
          toggled={options.toggled}
          onChange={(toggled) => set({ toggled })}
        />
      </Wrap>
      {details}
      <ModifierStepper value={options.modifier} onChange={(modifier) => set({ modifier })} />
    </>
  );
}
