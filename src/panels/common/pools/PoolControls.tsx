import { useState, type ReactNode } from 'react';
import { MODIFIER_LIMITS, type EntryModifier } from '../../../rules/core/entries';
import { signed } from '../../../rules/core/numbers';
import { Button, Toggle } from '../../../ui/Button';
import { Stepper } from '../../../ui/Counter';
import { Wrap } from '../../../ui/Layout';
import { MOST_HELPERS } from '../../../rules/core/pool';

export interface PoolOptions {
  modifier?: number;
  helpers?: number;
  situations?: string[];
  toggled?: string[];
  against?: number;
  passive?: boolean;
}

interface PoolControlsProps {
  options: PoolOptions;
  set: (change: PoolOptions) => void;
  /** The modifiers of the player's own entries that fit this roll. */
  entries: readonly EntryModifier[];
  situations?: readonly { name: string; amount: number }[];
  /** This roll's own toggles, and its rarer controls. */
  toggles?: ReactNode;
  more?: ReactNode;
}

const SITUATIONS_IN_VIEW = 2;

export function flipped<T>(list: readonly T[] | undefined, item: T): T[] {
  return list?.includes(item) ? list.filter((each) => each !== item) : [...(list ?? []), item];
}

/** The choices that every roll for successes has. The rarer ones stay folded away. */
export function PoolControls({
  options,
  set,
  entries,
  situations = [],
  toggles,
  more,
}: PoolControlsProps): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <>
      <Wrap>
        {entries.map(({ key, source, amount, on }) => (
          <Toggle key={key} on={on} onChange={() => set({ toggled: flipped(options.toggled, key) })}>
            {source} {signed(amount)}
          </Toggle>
        ))}
        {situations.slice(0, unfolded ? undefined : SITUATIONS_IN_VIEW).map(({ name, amount }) => (
          <Toggle
            key={name}
            on={options.situations?.includes(name)}
            onChange={() => set({ situations: flipped(options.situations, name) })}
          >
            {name} {signed(amount)}
          </Toggle>
        ))}
        {toggles}
        {unfolded ? (
          <Toggle on={options.passive} onChange={(passive) => set({ passive })}>
            Passive roll
          </Toggle>
        ) : (
          <Button look="chip" onClick={() => setUnfolded(true)}>
            Help and more…
          </Button>
        )}
      </Wrap>
      <Stepper
        label="Modifier"
        {...MODIFIER_LIMITS}
        value={options.modifier}
        text={signed(options.modifier ?? 0)}
        onChange={(modifier) => set({ modifier })}
      />
      {unfolded && (
        <>
          <Stepper
            label="Helpers"
            min={0}
            max={MOST_HELPERS}
            value={options.helpers}
            onChange={(helpers) => set({ helpers })}
          />
          <Stepper
            label="Opposing successes"
            min={0}
            max={9}
            value={options.against}
            onChange={(against) => set({ against })}
          />
          {more}
        </>
      )}
    </>
  );
}
