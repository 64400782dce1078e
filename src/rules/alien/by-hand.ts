import { stepped, type CounterReading } from '../core/counter';
import { playEntry, type EntryOptions } from '../core/entries';
import type { Moves } from '../core/moves';
import { isOneOf } from '../core/tables';
import { refuse } from '../core/turn';
import { die, isDeadly, suffer } from './harm';
import {
  BLANK_ENTRIES,
  healthOf,
  LIMITS,
  loadOf,
  maxHealth,
  resolveOf,
  type Sheet,
  type Turn,
} from './sheet';
import { ATTRIBUTES, SKILLS, type Panic, type Rating, type Response } from './tables';

const PLAIN = {
  Stress: 'stress',
  XP: 'xp',
  'Story points': 'storyPoints',
  Radiation: 'radiation',
  'Health bonus': 'healthBonus',
} as const;
export type Counter = Rating | keyof typeof PLAIN | 'Health' | 'Resolve';

export function readCounter(sheet: Sheet, counter: Counter): CounterReading {
  if (isOneOf(ATTRIBUTES, counter)) return { value: sheet.ratings[counter], ...LIMITS.attribute };
  if (isOneOf(SKILLS, counter)) return { value: sheet.ratings[counter], ...LIMITS.skill };
  if (counter === 'Health') return { value: healthOf(sheet), min: 0, max: maxHealth(sheet) };
  if (counter === 'Resolve') {
    const natural = resolveOf(sheet) - sheet.resolveBonus;
    return {
      value: resolveOf(sheet),
      min: Math.max(0, natural + LIMITS.bonus.min),
      max: natural + LIMITS.bonus.max,
    };
  }
  const limits = { ...LIMITS, xp: { min: 0, max: Infinity }, healthBonus: LIMITS.bonus };
  return { value: sheet[PLAIN[counter]], ...limits[PLAIN[counter]] };
}

const TAPPED = 'set by hand';

/** Health tapped to 0 owes the critical injury, and tapping back cancels it. */
function adjust(turn: Turn, counter: Counter, by: number): void {
  const { sheet } = turn;
  const value = stepped(counter, readCounter(sheet, counter), by);
  turn.title = counter;
  if (isOneOf(ATTRIBUTES, counter) || isOneOf(SKILLS, counter)) {
    sheet.ratings[counter] = value;
  } else if (counter === 'Resolve') {
    sheet.resolveBonus += by;
  } else if (counter !== 'Health') {
    if (counter === 'Stress' && by > 0 && (sheet.android || healthOf(sheet) === 0))
      turn.forbid('Androids and the broken gain no stress.');
    sheet[PLAIN[counter]] = value;
  } else if (by < 0) {
    suffer(turn, -by);
    const debt = sheet.owed.at(-1);
    if (value === 0 && debt) debt.about = TAPPED;
  } else {
    if (sheet.dead) refuse('This character is dead.');
    sheet.damage -= by;
    sheet.owed = sheet.owed.filter(({ what, about }) => what !== 'injury' || about !== TAPPED);
  }
  sheet.damage = sheet.dead ? maxHealth(sheet) : Math.min(sheet.damage, maxHealth(sheet));
}

function editEntry(turn: Turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>): void {
  const { sheet } = turn;
  const before = loadOf(sheet).carried;
  playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
  const { carried, most } = loadOf(sheet);
  if (carried > most && carried > before) turn.forbid('Nobody carries more than four times their Strength.');
}

/** Drops what is owed for an injury or a supply that no longer calls for it. */
export function forgetStaleDebts(sheet: Sheet): void {
  sheet.owed = sheet.owed.filter(({ what, about }) => {
    if (sheet.dead || about === null) return !sheet.dead;
    if (what === 'death') return sheet.injuries.some((injury) => injury.id === about && isDeadly(injury));
    return what !== 'supply' || sheet.supplies.some(({ id, rating }) => id === about && rating > 0);
  });
}

export const handMoves = {
  adjust(turn, { counter, by }: { counter: Counter; by: number }) {
    turn.title = 'Set by hand';
    adjust(turn, counter, by);
  },
  entry(turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>) {
    turn.title = 'Set by hand';
    editEntry(turn, command);
  },
  alias(turn, { result, name }: { result: Response | Panic; name: string }) {
    turn.title = 'Set by hand';
    turn.sheet.aliases[result] = name.trim();
  },
  flag(turn, { flag, on }: { flag: 'android' | 'fatigued' | 'dead'; on: boolean }) {
    turn.title = 'Set by hand';
    if (flag === 'dead' && on) return die(turn, 'So the table rules.');
    turn.sheet[flag] = on;
  },
  waive(turn) {
    turn.title = 'Waived';
    if (!turn.sheet.owed.shift()) refuse('Nothing is owed.');
  },
} satisfies Moves<Sheet>;
