import type { ReactNode } from 'react';
import { WEAPON_KINDS, type WeaponKind } from '../../../rules/year-zero/weapons';
import { Segmented } from '../../../ui/controls/Segmented';
import type { EntryKind } from '../entries/kind';

const KINDS = WEAPON_KINDS.map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));

/** A weapon is added by its kind. */
export const WEAPON_STARTS: EntryKind<never>['starts'] = KINDS.map(({ value, label }) => ({
  label,
  edit: { kind: value },
}));

export function KindChoice(bound: { value: WeaponKind; onChange: (kind: WeaponKind) => void }): ReactNode {
  return <Segmented label="Kind" options={KINDS} {...bound} />;
}
