import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import {
  ANY_ROLL,
  isStanding,
  LOAD_LIMIT,
  MODIFIER_LIMITS,
  type OwnModifier,
} from '../../../rules/core/sheet/entries';
import { Button, Toggle } from '../../../ui/controls/Button';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Pairs, Stack, Wrap } from '../../../ui/layout/Layout';
import { Figure } from './Figure';

interface ModifiersFormProps {
  modifiers: readonly OwnModifier[];
  ratings: readonly string[];
  onChange: (modifiers: OwnModifier[]) => void;
}

export function ModifiersForm({ modifiers, ratings, onChange }: ModifiersFormProps): ReactNode {
  return (
    <>
      {modifiers.map((modifier, index) => {
        const nth = index > 0 ? ` ${index + 1}` : '';
        const targets = optionsOf([...new Set([ANY_ROLL, ...ratings, LOAD_LIMIT, modifier.on])]);
        const set = (change: Partial<OwnModifier>): void =>
          onChange(modifiers.with(index, { ...modifier, ...change }));
        return (
          <Stack key={index}>
            <Pairs>
              <Select
                label={`Modifier${nth} on`}
                options={targets}
                value={modifier.on}
                onChange={(on) => set({ on })}
              />
              <Figure
                label={`Amount${nth}`}
                limits={MODIFIER_LIMITS}
                value={modifier.amount}
                onChange={(amount) => set({ amount })}
              />
            </Pairs>
            <Wrap>
              {!isStanding(modifier.on) && (
                <Toggle on={modifier.always} onChange={(always) => set({ always })}>
                  Applies unless switched off
                </Toggle>
              )}
              <Button
                look="chip"
                aria-label={`Remove modifier${nth}`}
                onClick={() => onChange(modifiers.toSpliced(index, 1))}
              >
                Remove
              </Button>
            </Wrap>
          </Stack>
        );
      })}
      <Wrap>
        <Button
          look="chip"
          icon={Plus}
          onClick={() => onChange([...modifiers, { on: ANY_ROLL, amount: 1, always: false }])}
        >
          Add a modifier
        </Button>
      </Wrap>
    </>
  );
}
