import { rowsFor } from '../core/dice/tables';
import { refuse } from '../core/engine/turn';
import { plainCounter, type Counter, type Counters } from '../core/sheet/counters';
import { requireAlive, suffer } from './moves/harm';
import { airless, has, isVitalityFull, mostStress } from './moves/statuses';
import { LIMITS, type Sheet } from './sheet';
import { SKILLS, TALLIES, TRACKS, type Harm } from './tables';

/** A figure that was only an example is the player's own once they have set it. */
function exampleCounter(sheet: Sheet, name: string, counter: Counter<Sheet>): Counter<Sheet> {
  return {
    ...counter,
    set(turn, value, by) {
      counter.set(turn, value, by);
      sheet.examples = sheet.examples.filter((each) => each !== name);
    },
  };
}

/** Harm tapped up follows the rules for taking it. `max` is the room that there is for it. */
function harmCounter(sheet: Sheet, harm: Harm, max: number): Counter<Sheet> {
  return {
    value: sheet[harm],
    min: 0,
    max,
    // The rules say what becomes of these two when there is no room.
    overflows: harm === 'Damage' || harm === 'Stress',
    set(turn, value, by) {
      if (by > 0) {
        requireAlive(sheet);
        if (harm === 'Stress' && has(sheet, 'Vulnerable'))
          refuse('You are vulnerable, and take no more Stress.');
        return suffer(turn, harm, by);
      }
      const status = harm === 'Stress' && airless(sheet);
      if (status) turn.forbid(`No Stress can be removed while you are ${status.toLowerCase()}.`);
      sheet[harm] = value;
      if (sheet.fight && has(sheet, 'Dying') && !isVitalityFull(sheet))
        turn.note('You stop dying as your turn ends, if there is still room in Vitality.');
    },
  };
}

export const counters = {
  Damage: (sheet) => harmCounter(sheet, 'Damage', sheet.Vitality - sheet.Blight),
  Blight: (sheet) => harmCounter(sheet, 'Blight', sheet.Vitality),
  Stress: (sheet) => harmCounter(sheet, 'Stress', mostStress(sheet)),
  Fatigue: (sheet) => harmCounter(sheet, 'Fatigue', sheet.Stamina),
  'Base Speed': (sheet) => exampleCounter(sheet, 'Base Speed', plainCounter(sheet, 'speed', LIMITS.figure)),
  ...rowsFor(
    TRACKS,
    (track) => (sheet: Sheet) =>
      exampleCounter(
        sheet,
        track,
        plainCounter(sheet, track, { min: sheet.creating ? 0 : 1, max: LIMITS.track.max }),
      ),
  ),
  ...rowsFor(
    TALLIES,
    (tally) => (sheet: Sheet) => exampleCounter(sheet, tally, plainCounter(sheet, tally, LIMITS.tally)),
  ),
  ...rowsFor(
    SKILLS,
    (skill) => (sheet: Sheet) =>
      exampleCounter(sheet, skill, plainCounter(sheet.boosts, skill, LIMITS.boosts)),
  ),
} satisfies Counters<Sheet>;
