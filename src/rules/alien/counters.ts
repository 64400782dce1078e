import { rowsFor } from '../core/dice/tables';
import { refuse } from '../core/engine/turn';
import { plainCounter, UNLIMITED, type Counter, type Counters } from '../core/sheet/counters';
import { suffer } from './moves/harm/harm';
import { healthOf, LIMITS, maxHealth, playsAsAndroid, resolveOf, type Sheet } from './sheet';
import { ATTRIBUTES, SKILLS } from './tables';

const TAPPED = 'set by hand';

/** Tapped to 0, it owes the critical injury, and tapping back cancels that. */
function health(sheet: Sheet): Counter<Sheet> {
  return {
    value: healthOf(sheet),
    min: 0,
    max: maxHealth(sheet),
    underflows: true,
    set(turn, value, by) {
      if (by < 0) {
        suffer(turn, -by);
        const owed = sheet.owed.at(-1);
        if (value === 0 && owed) owed.about = TAPPED;
        return;
      }
      if (sheet.dead) refuse('This character is dead.');
      sheet.damage -= by;
      sheet.owed = sheet.owed.filter(({ what, about }) => what !== 'injury' || about !== TAPPED);
    },
  };
}

export const counters = {
  Health: health,
  Stress: (sheet) => ({
    value: sheet.stress,
    ...LIMITS.stress,
    set(turn, value, by) {
      if (by > 0 && (playsAsAndroid(sheet) || healthOf(sheet) === 0))
        turn.forbid('Androids and the broken gain no stress.');
      sheet.stress = value;
    },
  }),
  Resolve(sheet) {
    const natural = resolveOf(sheet) - sheet.resolveBonus;
    return {
      value: resolveOf(sheet),
      min: Math.max(0, natural + LIMITS.bonus.min),
      max: natural + LIMITS.bonus.max,
      set: (_turn, _value, by) => void (sheet.resolveBonus += by),
    };
  },
  XP: (sheet) => plainCounter(sheet, 'xp', UNLIMITED),
  'Story points': (sheet) => plainCounter(sheet, 'storyPoints', LIMITS.storyPoints),
  Radiation: (sheet) => plainCounter(sheet, 'radiation', LIMITS.radiation),
  'Health bonus': (sheet) => plainCounter(sheet, 'healthBonus', LIMITS.bonus),
  ...rowsFor(ATTRIBUTES, (rating) => (sheet: Sheet) => plainCounter(sheet.ratings, rating, LIMITS.attribute)),
  ...rowsFor(SKILLS, (rating) => (sheet: Sheet) => plainCounter(sheet.ratings, rating, LIMITS.skill)),
} satisfies Counters<Sheet>;
