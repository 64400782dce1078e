import * as kinds from '../../rules/sojourner/importer/kinds';
import { draftForm, type DraftForms } from '../common/book/draft-form';
import { ABILITIES, ITEMS, OWN_SKILLS } from './entries';

export const DRAFT_FORMS: DraftForms = {
  items: draftForm(kinds.ITEMS, ITEMS),
  abilities: draftForm(kinds.ABILITIES, ABILITIES),
  skills: draftForm(kinds.OWN_SKILLS, OWN_SKILLS),
};
