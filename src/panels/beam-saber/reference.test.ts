import { BEAM_SABER_REFERENCE } from '../../rules/beam-saber/text/reference';
import { testQuestions } from '../common/testing/questions';

testQuestions(BEAM_SABER_REFERENCE, [
  ['how do I heal', 'Healing and repair', 'Recover'],
  ['what happens when I die', 'Death'],
  ['can I push a roll', 'Pushing'],
  ['armour', 'Load and armor'],
  ['resisting', 'Resistance'],
  ['how do I repair my mech', 'Healing and repair', 'Fix'],
  ["patron's goal", 'Patron’s goal'],
  ['long term projects', 'Long-Term Project'],
  ['how do I help a teammate', 'Teamwork'],
  ['what is a collateral die', 'Collateral die'],
  ['how do I spend XP', 'Experience'],
  ['scarred', 'Stress and scars'],
]);
