import type { ReactNode } from 'react';
import { MODIFIER_LIMITS, type EntryModifier } from '../../../rules/core/sheet/entries';
import { signed } from '../../../rules/core/sheet/numbers';
import { Toggle } from '../../../ui/controls/Button';
import { flipped } from '../../../ui/controls/form';
import { Stepper } from '../../../ui/controls/Stepper';

interface ModifierTogglesProps<M> {
  offered: readonly M[];
  /** The keys of those that the player has switched. */
  toggled: readonly string[] | undefined;
  onChange: (toggled: string[]) => void;
  label?: (modifier: M) => string;
}

export function ModifierToggles<M extends EntryModifier>({
  offered,
  toggled,
  onChange,
  label,
}: ModifierTogglesProps<M>): ReactNode {
  return offered.map((modifier) => (
    <Toggle key={modifier.key} on={modifier.on} onChange={() => onChange(flipped(toggled, modifier.key))}>
      {label?.(modifier) ?? `${modifier.source} ${signed(modifier.amount)}`}
    </Toggle>
  ));
}

export function ModifierStepper({
  label = 'Modifier',
  value = 0,
  onChange,
}: {
  label?: string;
  value: number | undefined;
  onChange: (value: number) => void;
}): ReactNode {
  return (
    <Stepper label={label} {...MODIFIER_LIMITS} value={value} text={signed(value)} onChange={onChange} />
  );
}
