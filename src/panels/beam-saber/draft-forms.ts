import * as kinds from '../../rules/beam-saber/importer/kinds';
import { draftForm, type DraftForms } from '../common/book/draft-form';
import { ABILITY } from './pilot/entries';
import { GEAR } from './pilot/Gear';
import { WOUNDS } from './pilot/Wounds';

export const DRAFT_FORMS: DraftForms = {
  'pilot gear': draftForm(kinds.PILOT_GEAR, GEAR.pilot),
  'vehicle gear': draftForm(kinds.VEHICLE_GEAR, GEAR.vehicle),
  abilities: draftForm(kinds.ABILITIES, ABILITY),
  'squad abilities': draftForm(kinds.SQUAD_ABILITIES, ABILITY),
  'pilot wounds': draftForm(kinds.HARM, WOUNDS.pilot),
  'vehicle wounds': draftForm(kinds.VEHICLE_DAMAGE, WOUNDS.vehicle),
};
