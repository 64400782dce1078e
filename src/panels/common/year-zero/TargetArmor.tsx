import type { ReactNode } from 'react';
import type { Aimed } from '../../../rules/core/table/to-gm';
import { Amount } from '../../../ui/controls/Amount';

interface TargetArmorProps {
  limits: { min: number; max: number };
  attack: Aimed & { targetArmor?: number };
  set: (change: { targetArmor: number }) => void;
}

/** A foe of the GM's has its own armor, so none is asked for. */
export function TargetArmor({ limits, attack, set }: TargetArmorProps): ReactNode {
  if (attack.foe) return null;
  return (
    <Amount
      label="Target’s armor"
      {...limits}
      value={attack.targetArmor}
      onChange={(targetArmor) => set({ targetArmor })}
    />
  );
}
