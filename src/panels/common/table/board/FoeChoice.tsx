import { dequal } from 'dequal/lite';
import { useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import type { Aimed } from '../../../../rules/core/table/to-gm';
import { Segmented } from '../../../../ui/controls/Segmented';
import { Select } from '../../../../ui/controls/Select';
import { Hint } from '../../../../ui/layout/Layout';
import { seated, useTable, type AtTable } from '../sitting';

const MOST_IN_A_ROW = 4;

interface FoeChoiceProps {
  /** Null is some other target. Undefined has yet to be chosen, and becomes the first foe. */
  value: Aimed['foe'];
  onChange: (foe: Aimed['foe']) => void;
}

/** The GM's foes, as targets. It keeps the chosen one as the table now shows it. */
export const FoeChoice = seated(function FoeChoice({
  sitting,
  value,
  onChange,
}: AtTable & FoeChoiceProps): ReactNode {
  const foes = useTable(sitting, 'board')?.foes.filter(({ isOut }) => !isOut) ?? [];
  const current = value === null ? null : (foes.find(({ id }) => id === value?.id) ?? foes[0]);
  const isStale = !dequal(current, value);
  const refresh = useEffectEvent(() => onChange(current));
  useLayoutEffect(() => void (isStale && refresh()), [isStale, current]);
  if (foes.length === 0) return null;

  const Control = foes.length > MOST_IN_A_ROW ? Select : Segmented;
  const facts = [current?.guard?.text, current?.harm].filter(Boolean).join(' · ');
  return (
    <>
      <Control
        label="Target"
        options={[
          ...foes.map(({ id, name }) => ({ value: id, label: name })),
          { value: null, label: 'Other' },
        ]}
        value={current?.id ?? null}
        onChange={(id: number | null) => onChange(foes.find((foe) => foe.id === id) ?? null)}
      />
      {current && <Hint>{facts ? `${current.name}: ${facts}.` : 'The GM keeps its figures hidden.'}</Hint>}
    </>
  );
});
