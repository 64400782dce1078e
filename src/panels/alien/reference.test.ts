import { ALIEN_REFERENCE } from '../../rules/alien/text/reference';
import { testQuestions } from '../common/testing/questions';

testQuestions(
  ALIEN_REFERENCE,
  [
    ['how do I heal', 'Healing'],
    ['what happens when I die', 'Injuries and death'],
    ['dying', 'Injuries and death'],
    ['can I push a roll', 'Pushing'],
    ['what if I fall', 'Falling'],
    ['how do I hide', 'Hiding'],
    ['motion tracker', 'Motion tracker'],
    ['pushed', 'Pushing'],
    ['armour', 'Armor'],
    ['panicking', 'Panic'],
    ['how much can I carry', 'Overloaded'],
    ['reloading', 'Actions', 'Supplies'],
    ['how do I get rid of stress', 'Gaining and shedding stress'],
    ['how do I spend XP?', 'Experience'],
  ],
  [
    ['who goes first', 'Initiative'],
    ['full-auto', 'Attacks'],
  ],
);
