import { stepped, type CounterReading } from '../core/counter';
import { playEntry, type EntryOptions } from '../core/entries';
import type { Moves } from '../core/moves';
import { isOneOf } from '../core/tables';
import { refuse } from '../core/turn';
import {
  BLANK_ENTRIES,
  hitCapacity,
  incapacityOf,
  LIMITS,
  stressCapacity,
  type Sheet,
  type Turn,
} from './sheet';
import { harm, setCondition } from './state';
import {
  ATTRIBUTES,
  CONDITION_RULES,
  NERVE,
  SKILLS,
  type Condition,
  type Rating,
  type Skill,
} from './tables';

// prettier-ignore
const PLAIN = {
  XP: 'xp', 'Temporary rads': 'rads', 'Permanent rads': 'permanentRads', Food: 'food', Water: 'water',
  'Hit capacity bonus': 'hitBonus', 'Stress capacity bonus': 'stressBonus',
} as const;
export type Counter = Rating | keyof typeof PLAIN | 'Damage' | 'Stress' | 'Shifts passed';

const RATINGS = [...ATTRIBUTES, ...NERVE, ...SKILLS] as const;

export function readCounter(sheet: Sheet, counter: Counter): CounterReading {
  if (isOneOf(RATINGS, counter))
    return { value: sheet.ratings[counter], ...(isOneOf(SKILLS, counter) ? LIMITS.skill : LIMITS.attribute) };
  if (counter === 'Damage') return { value: sheet.damage, min: 0, max: hitCapacity(sheet) };
  if (counter === 'Stress') return { value: sheet.stress, min: 0, max: stressCapacity(sheet) };
  if (counter === 'Shifts passed') return { value: sheet.travel.shifts, min: 0, max: Infinity };
  if (counter === 'XP') return { value: sheet.xp, min: 0, max: Infinity };
  return { value: sheet[PLAIN[counter]], ...(counter.endsWith('bonus') ? LIMITS.bonus : LIMITS.rounds) };
}

function adjust(turn: Turn, counter: Counter, by: number): void {
  const { sheet } = turn;
  const value = stepped(counter, readCounter(sheet, counter), by);
  turn.title = counter;
  if (isOneOf(RATINGS, counter)) {
    sheet.ratings[counter] = value;
  } else if (counter === 'Damage' || counter === 'Stress') {
    const obstacle =
      by < 0 && sheet.conditions.find((condition) => CONDITION_RULES[condition].stops.includes(counter));
    if (obstacle) turn.forbid(`${obstacle}: ${counter.toLowerCase()} does not heal.`);
    harm(turn, counter, by);
  } else if (counter === 'Shifts passed') {
    sheet.travel.shifts = value;
  } else {
    sheet[PLAIN[counter]] = value;
  }
}

/** Keeps what depends on other values within them, and drops saves that nothing calls for any more. */
export function tidy(sheet: Sheet): void {
  sheet.damage = Math.min(sheet.damage, hitCapacity(sheet));
  sheet.stress = Math.min(sheet.stress, stressCapacity(sheet));
  if (!incapacityOf(sheet) || !sheet.conditions.some((each) => each === sheet.collapsedFrom))
    sheet.collapsedFrom = null;
  sheet.owed = sheet.owed.filter(
    ({ injury }) =>
      !sheet.dead && (injury === null || sheet.injuries.some(({ id, limit }) => id === injury && limit)),
  );
}

export const handMoves = {
  adjust(turn, { counter, by }: { counter: Counter; by: number }) {
    turn.title = 'Set by hand';
    adjust(turn, counter, by);
  },
  entry(turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
    // A smaller magazine holds fewer rounds.
    if (command.edit && !('loaded' in command.edit))
      for (const weapon of sheet.weapons) weapon.loaded = Math.min(weapon.loaded, weapon.magazine);
  },
  flag(turn, { flag, on }: { flag: 'backpackOn' | 'dead'; on: boolean }) {
    turn.title = 'Set by hand';
    turn.sheet[flag] = on;
  },
  condition(turn, { condition, on }: { condition: Condition; on: boolean }) {
    turn.title = 'Set by hand';
    setCondition(turn.sheet, condition, on);
  },
  mark(turn, command: { skill: Skill; on: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    sheet.marks = SKILLS.filter((skill) =>
      skill === command.skill ? command.on : sheet.marks.includes(skill),
    );
  },
  travel(turn, { to }: { to: Partial<Pick<Sheet['travel'], 'terrain' | 'season'>> }) {
    turn.title = 'Set by hand';
    Object.assign(turn.sheet.travel, to);
  },
  waive(turn) {
    turn.title = 'Waived';
    if (!turn.sheet.owed.shift()) refuse('Nothing is owed.');
  },
} satisfies Moves<Sheet>;
