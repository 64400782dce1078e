import { rowsFor } from '../core/dice/tables';
import { refuse } from '../core/engine/turn';
import { plainCounter, UNLIMITED, type Counters } from '../core/sheet/counters';
import { signed } from '../core/sheet/numbers';
import { relieveStress } from './moves/condition/stress';
import { gainStress } from './moves/condition/stress-offer';
import { heal, loseHp, settleMaxHp } from './moves/condition/wounds';
import { LIMITS, maxHp, type Sheet } from './sheet';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from './tables/attributes';

/** The − and + buttons follow the rules: 0 HP owes a wound roll, 6 stress a check, and tapping back cancels it. */
export const counters = {
  hp: (sheet) => ({
    label: 'HP',
    value: sheet.hp,
    min: 0,
    max: maxHp(sheet),
    underflows: true,
    set(turn, _, by) {
      if (sheet.state === 'dead') {
        turn.forbid('This operative is dead.');
        sheet.state = 'active';
      }
      if (by > 0) heal(sheet, by);
      else loseHp(turn, -by, true);
    },
  }),
  momentum: (sheet) => ({ label: 'Momentum', ...plainCounter(sheet, 'momentum', UNLIMITED) }),
  stress: (sheet) => ({
    label: 'Stress',
    value: sheet.stress,
    ...LIMITS.stress,
    // At the maximum, gaining more stress calls for another stress check.
    overflows: sheet.stress === LIMITS.stress.max && !sheet.owed.stress && sheet.state !== 'dead',
    set(turn, _, by) {
      if (by > 0) return gainStress(turn, by);
      sheet.owed.stress = false;
      relieveStress(sheet, -by);
    },
  }),
  fatigue: (sheet) => ({ label: 'Fatigue', ...plainCounter(sheet, 'fatigue', LIMITS.fatigue) }),
  injuries: (sheet) => ({
    label: 'Injuries',
    value: sheet.injuries,
    min: 0,
    max: sheet.baseHp,
    set(turn, value, by) {
      sheet.injuries = value;
      if (sheet.mission) sheet.mission.injuries = Math.max(0, sheet.mission.injuries + by);
      settleMaxHp(turn);
    },
  }),
  baseHp: (sheet) => ({
    label: 'Uninjured maximum',
    value: sheet.baseHp,
    min: Math.max(LIMITS.baseHp.min, sheet.injuries),
    max: LIMITS.baseHp.max,
    set(turn, value) {
      sheet.baseHp = value;
      settleMaxHp(turn);
    },
  }),
  armorAdjustment: (sheet) => ({
    label: 'Armor adjustment',
    text: signed(sheet.armorAdjustment.amount),
    ...plainCounter(sheet.armorAdjustment, 'amount', LIMITS.armorAdjustment),
  }),
  swarm: (sheet) => ({ label: 'Swarm', ...plainCounter(sheet, 'swarm', LIMITS.swarm) }),
  round: ({ battle }) => ({
    label: 'Round',
    value: battle?.round ?? 1,
    min: 1,
    max: Infinity,
    set: (_, value) => void ((battle ?? refuse('No battle is on.')).round = value),
  }),
  ...rowsFor(ATTRIBUTES, (attribute) => (sheet: Sheet) => ({
    label: ATTRIBUTE_NAMES[attribute],
    text: signed(sheet.attributes[attribute]),
    ...plainCounter(sheet.attributes, attribute, LIMITS.attribute),
  })),
} satisfies Counters<Sheet>;
