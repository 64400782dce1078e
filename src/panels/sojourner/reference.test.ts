import { SOJOURNER_REFERENCE } from '../../rules/sojourner/text/reference';
import { testQuestions } from '../common/testing/questions';

testQuestions(SOJOURNER_REFERENCE, [
  ['how do I heal', 'Healing'],
  ['what happens when I die', 'Dead', 'Dying'],
  ['death', 'Dead', 'Dying'],
  ['armour', 'Blocking'],
  ['grappling', 'Grappled'],
  ['how do I dodge', 'Dodge'],
  ['hiding', 'Hide', 'Hidden'],
  ['stabilise', 'Dying', 'Stable'],
  ['what does edge do', 'Edge'],
  ['how far can I jump', 'Long jump'],
  ['counter-attack', 'Counterattack'],
  ['encumbrance', 'Encumbered'],
  ['analyse', 'Analyze'],
]);
