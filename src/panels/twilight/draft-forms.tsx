import type { ReactNode } from 'react';
import * as kinds from '../../rules/twilight/importer/kinds';
import { WEAPONS as WEAPON_KIND, withMagazinesAsRounds } from '../../rules/twilight/importer/weapon-kind';
import { draftForm, type DraftFormProps, type DraftForms } from '../common/book/draft-form';
import { GEAR, INJURIES, SPECIALTIES, VEHICLES, WEAPONS } from './entries';

const WeaponFigures = draftForm(WEAPON_KIND, WEAPONS);

/** The form has only spare rounds, so it shows imported magazines among those, and setting them takes the place of both. */
function WeaponForm({ fields, onChange }: DraftFormProps): ReactNode {
  const weapon = WEAPON_KIND.copyOf(fields)?.entry;
  const mags = Number(fields.mags ?? 0);
  if (!weapon || mags === 0) return <WeaponFigures fields={fields} onChange={onChange} />;
  return (
    <WeaponFigures
      fields={{ ...fields, spare: withMagazinesAsRounds({ ...weapon, mags }).spare }}
      onChange={(change) => onChange('spare' in change ? { ...change, mags: 0 } : change)}
    />
  );
}

export const DRAFT_FORMS: DraftForms = {
  gear: draftForm(kinds.GEAR, GEAR),
  weapons: WeaponForm,
  specialties: draftForm(kinds.SPECIALTIES, SPECIALTIES),
  vehicles: draftForm(kinds.VEHICLES, VEHICLES),
  injuries: draftForm(kinds.INJURIES, INJURIES),
};
