import { use, useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import { MODIFIER_LIMITS, type EntryModifier } from '../../../rules/core/sheet/entries';
import { signed } from '../../../rules/core/sheet/numbers';
import { Toggle } from '../../../ui/controls/Button';
import { flipped } from '../../../ui/controls/form';
import { Stepper } from '../../../ui/controls/Stepper';
import { RollTitleContext } from '../rolling/roll-title';
import { useLeftOn } from './left-on';

interface ModifierTogglesProps<M> {
  offered: readonly M[];
  /** The keys of those that the player has switched. */
  toggled: readonly string[] | undefined;
  onChange: (toggled: string[]) => void;
  label?: (modifier: M) => string;
}

/** One of the player's own stays as they switched it, the next time that they make this roll. */
export function ModifierToggles<M extends EntryModifier>({
  offered,
  toggled,
  onChange,
  label,
}: ModifierTogglesProps<M>): ReactNode {
  const title = use(RollTitleContext);
  const { toggledFor, remember } = useLeftOn();

  const restore = useEffectEvent(() => {
    const earlier = toggledFor(title, offered);
    if (toggled === undefined && earlier.length > 0) onChange(earlier);
  });
  useLayoutEffect(() => restore(), []);

  function toggle(modifier: M): void {
    if (modifier.own) remember(title, modifier, !modifier.on);
    onChange(flipped(toggled, modifier.key));
  }

  return offered.map((modifier) => (
    <Toggle key={modifier.key} on={modifier.on} onChange={() => toggle(modifier)}>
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
