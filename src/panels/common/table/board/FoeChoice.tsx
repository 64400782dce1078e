import { dequal } from 'dequal/lite';
import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import type { Aimed } from '../../../../rules/core/table/to-gm';
import { Segmented } from '../../../../ui/controls/Segmented';
import { Select } from '../../../../ui/controls/Select';
import { Banner, Hint } from '../../../../ui/layout/Layout';
import { atTable, useTable, type AtTable } from '../session';

const MOST_IN_VIEW = 9;
const LONGEST_NAME = 24;

interface FoeChoiceProps {
  /** Null is some other target. Undefined has yet to be chosen, and becomes the first foe. */
  value: Aimed['foe'];
  onChange: (foe: Aimed['foe']) => void;
}

/** The GM's foes, as targets. It keeps the chosen one as the table now shows it. */
export const FoeChoice = atTable(function FoeChoice({
  session,
  value,
  onChange,
}: AtTable & FoeChoiceProps): ReactNode {
  const foes = useTable(session, 'board')?.foes.filter(({ isOut }) => !isOut) ?? [];
  const [isNew, setNew] = useState(true);
  const [fallen, setFallen] = useState<string>();
  const chosen = foes.find(({ id }) => id === value?.id);
  // A foe that falls while the tray is open gives way to no other unasked.
  const current = chosen ?? (value === undefined || (value && isNew) ? foes[0] : null);
  const isStale = !dequal(current, value);
  const refresh = useEffectEvent(() => {
    if (value && current === null) setFallen(value.name);
    if (isStale) onChange(current);
    setNew(false);
  });
  useLayoutEffect(() => refresh(), [isStale, current]);
  const warning = !current && fallen && (
    <Banner role="alert">{`${fallen} is out of the fight. Pick a target.`}</Banner>
  );
  if (foes.length === 0) return warning;

  const Control =
    foes.length > MOST_IN_VIEW || foes.some(({ name }) => name.length > LONGEST_NAME) ? Select : Segmented;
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
      {warning}
      {current && <Hint>{facts ? `${current.name}: ${facts}.` : 'The GM keeps its figures hidden.'}</Hint>}
    </>
  );
});
