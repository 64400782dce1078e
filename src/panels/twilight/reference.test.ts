import { TWILIGHT_REFERENCE } from '../../rules/twilight/text/reference';
import { testQuestions } from '../common/testing/questions';

testQuestions(TWILIGHT_REFERENCE, [
  ['suppression', 'Suppressed', 'Coolness under fire'],
  ['how do I heal', 'Healing'],
  ['what happens when I die', 'Injuries and death'],
  ['can I push a roll', 'Pushing'],
  ['can I reroll', 'Pushing'],
  ['levelling up', 'Experience'],
  ['armour', 'Damage and armor'],
  ['reloading', 'Reloading and jams'],
  ['my gun is jammed', 'Reloading and jams'],
  ['how much can I carry', 'Encumbrance'],
  ['hypothermia', 'Hypothermic'],
  ['line-of-sight', 'Line of sight'],
  ['how do I repair my rifle', 'Reliability'],
  ['foraging', 'Shift tasks'],
  ['ammunition', 'Ammo dice'],
]);
