import { useState, type ReactNode } from 'react';
import type { EntryModifier } from '../../../rules/core/sheet/entries';
import { signed } from '../../../rules/core/sheet/numbers';
import { MOST_HELPERS, type PoolOptions, type Situation } from '../../../rules/year-zero/pool';
import { Amount } from '../../../ui/controls/Amount';
import { Button, Toggle } from '../../../ui/controls/Button';
import { flipped } from '../../../ui/controls/form';
import { Wrap } from '../../../ui/layout/Layout';
import { ModifierStepper, ModifierToggles } from '../entries/ModifierControls';

export interface PoolControlsProps {
  options: PoolOptions;
  set: (change: PoolOptions) => void;
  /** The modifiers of the player's own entries that fit this roll. */
  entries: readonly EntryModifier[];
  situations?: readonly Situation[];
  /** This roll's own toggles, and its rarer controls. */
  toggles?: ReactNode;
  more?: ReactNode;
  /** Something among the rarer controls is already on. */
  startsUnfolded?: boolean;
  /** Helpers are among the rarer controls, as they are for an attack. */
  seldomHelped?: boolean;
}

const SITUATIONS_IN_VIEW = 2;

/** The choices that every roll for successes has. The rarer ones stay folded away. */
export function PoolControls({
  options,
  set,
  entries,
  situations = [],
  toggles,
  more,
  startsUnfolded = false,
  seldomHelped,
}: PoolControlsProps): ReactNode {
  const [unfolded, setUnfolded] = useState(
    startsUnfolded || Boolean(options.against || (seldomHelped && options.helpers)),
  );
  const [onAtFirst] = useState(options.situations);
  const inView = situations.filter(
    ({ id }, index) => unfolded || index < SITUATIONS_IN_VIEW || onAtFirst?.includes(id),
  );
  return (
    <>
      <Wrap>
        <ModifierToggles
          offered={entries}
          toggled={options.toggled}
          onChange={(toggled) => set({ toggled })}
        />
        {inView.map(({ id, label = id, amount }) => (
          <Toggle
            key={id}
            on={options.situations?.includes(id)}
            onChange={() => set({ situations: flipped(options.situations, id) })}
          >
            {label} {signed(amount)}
          </Toggle>
        ))}
        {toggles}
        {unfolded ? (
          <Toggle on={options.passive} onChange={(passive) => set({ passive })}>
            Passive roll
          </Toggle>
        ) : (
          <Button look="chip" onClick={() => setUnfolded(true)}>
            More…
          </Button>
        )}
      </Wrap>
      {(unfolded || !seldomHelped) && (
        <Amount
          label="Helpers"
          min={0}
          max={MOST_HELPERS}
          value={options.helpers}
          onChange={(helpers) => set({ helpers })}
        />
      )}
      <ModifierStepper value={options.modifier} onChange={(modifier) => set({ modifier })} />
      {unfolded && (
        <>
          <Amount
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
