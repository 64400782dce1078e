import { dequal } from 'dequal/lite';
import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { sum } from '../../../../rules/core/sheet/numbers';
import type { Aimed } from '../../../../rules/core/table/to-gm';
import { Segmented } from '../../../../ui/controls/Segmented';
import { Select } from '../../../../ui/controls/Select';
import { Banner } from '../../../../ui/layout/Layout';
import { atTable, useTable, type AtTable } from '../session';

/** About how many letters fit in one row on a phone, and how many each option's padding is worth. */
const LETTERS_IN_A_ROW = 48;
const PADDING = 2;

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

  const options = [
    ...foes.map(({ id, name }) => ({ value: id, label: name })),
    { value: null, label: 'Other' },
  ];
  const choice = {
    label: 'Target',
    options,
    value: current?.id ?? null,
    onChange: (id: number | null) => onChange(foes.find((foe) => foe.id === id) ?? null),
  };
  // A second row of foes would push the tray's last controls out of view.
  const fitsOneRow = sum(options.map(({ label }) => label.length + PADDING)) <= LETTERS_IN_A_ROW;
  return (
    <>
      {fitsOneRow ? <Segmented {...choice} /> : <Select bare {...choice} />}
      {warning}
    </>
  );
});
