import * as kinds from '../../rules/alien/importer/kinds';
import { WEAPONS as WEAPON_KIND } from '../../rules/alien/importer/weapon-kind';
import { draftForm, type DraftForms } from '../common/book/draft-form';
import { GEAR, INJURIES, SUPPLIES, TALENTS, WEAPONS } from './entries';

export const DRAFT_FORMS: DraftForms = {
  gear: draftForm(kinds.GEAR, GEAR),
  weapons: draftForm(WEAPON_KIND, WEAPONS),
  talents: draftForm(kinds.TALENTS, TALENTS),
  supplies: draftForm(kinds.SUPPLIES, SUPPLIES),
  injuries: draftForm(kinds.INJURIES, INJURIES),
};
