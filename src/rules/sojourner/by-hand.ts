import { stepped, type CounterReading } from '../core/counter';
import { entryWithId, playEntry, type EntryOptions } from '../core/entries';
import type { Moves } from '../core/moves';
import { isOneOf } from '../core/tables';
import { refuse } from '../core/turn';
import { addEffect, effectOn, endEffect } from './effects';
import { requireAlive, suffer } from './harm';
import { burdenOf, freeHands } from './items';
import { BLANK_ENTRIES, LIMITS, skillNames, type Sheet, type TableSettings, type Turn } from './sheet';
import { mostStress, airless, has, isUnconscious, isVitalityFull, setStatus } from './statuses';
import {
  HARMS,
  SKILLS,
  TRACKS,
  type EffectName,
  type Harm,
  type HeldStatus,
  type Skill,
  type TrackName,
} from './tables';

export const TALLIES = ['Luck', 'Fortune', 'Money', 'Experience'] as const;
export type Counter = Skill | Harm | TrackName | (typeof TALLIES)[number] | 'Base Speed';

export function readCounter(sheet: Sheet, counter: Counter): CounterReading {
  if (isOneOf(SKILLS, counter)) return { value: sheet.boosts[counter], ...LIMITS.boosts };
  if (counter === 'Base Speed') return { value: sheet.speed, ...LIMITS.figure };
  const value = sheet[counter];
  if (isOneOf(TRACKS, counter)) return { value, min: sheet.creating ? 0 : 1, max: LIMITS.track.max };
  if (isOneOf(TALLIES, counter)) return { value, ...LIMITS.tally };
  // Damage and Stress have the room that Blight and Fatigue leave them.
  const room = {
    Damage: sheet.Vitality - sheet.Blight,
    Blight: sheet.Vitality,
    Stress: mostStress(sheet),
    Fatigue: sheet.Stamina,
  };
  return { value, min: 0, max: room[counter] };
}

/** Harm tapped up follows the rules for taking it. */
function addHarm(turn: Turn, harm: Harm, by: number): void {
  const { sheet } = turn;
  requireAlive(sheet);
  if (harm === 'Stress' && has(sheet, 'Vulnerable')) refuse('You are vulnerable, and take no more Stress.');
  if (harm !== 'Damage') stepped(harm, readCounter(sheet, harm), by);
  suffer(turn, harm, by);
}

function adjust(turn: Turn, counter: Counter, by: number): void {
  const { sheet } = turn;
  turn.title = counter;
  if (isOneOf(HARMS, counter) && by > 0) return addHarm(turn, counter, by);

  const value = stepped(counter, readCounter(sheet, counter), by);
  const status = counter === 'Stress' && airless(sheet);
  if (status) turn.forbid(`No Stress can be removed while you are ${status.toLowerCase()}.`);
  if (isOneOf(SKILLS, counter)) sheet.boosts[counter] = value;
  else sheet[counter === 'Base Speed' ? 'speed' : counter] = value;
  sheet.examples = sheet.examples.filter((each) => each !== counter);
  if (isOneOf(HARMS, counter) && sheet.fight && has(sheet, 'Dying') && !isVitalityFull(sheet)) {
    turn.note('You stop dying as your turn ends, if there is still room in Vitality.');
  }
}

function editEntry(turn: Turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>): void {
  const { sheet } = turn;
  const before = { burden: burdenOf(sheet).burden, hands: freeHands(sheet) };
  playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
  const names = skillNames(sheet);
  if (new Set(names).size < names.length) refuse('There is already a skill of that name.');
  const { burden, most } = burdenOf(sheet);
  if (burden > most && burden > before.burden)
    turn.forbid(`You cannot carry more than ${most} Burden, twice your Might die.`);
  if (freeHands(sheet) < Math.min(0, before.hands)) turn.forbid('Your hands are full.');
}

function buy(turn: Turn, id: number): void {
  const { sheet } = turn;
  const { name, price } = entryWithId(sheet.items, id);
  if (price > sheet.Money) refuse(`${name} costs ${price}, and you have ${sheet.Money} Money.`);
  turn.title = `Pay for ${name}`;
  sheet.Money -= price;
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
  buy(turn, { id }: { id: number }) {
    turn.title = 'Set by hand';
    buy(turn, id);
  },
  set(turn, { change }: { change: Partial<Pick<Sheet, 'size' | 'physical' | 'hiddenFrom' | 'examples'>> }) {
    turn.title = 'Set by hand';
    Object.assign(turn.sheet, structuredClone(change));
  },
  setTable(turn, { change }: { change: Partial<TableSettings> }) {
    turn.title = 'Table setting';
    Object.assign(turn.sheet.table, change);
  },
  setStatus(turn, { on, status }: { status: HeldStatus; on: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    if (!on && ['Prone', 'Blinded'].includes(status) && isUnconscious(sheet)) {
      refuse(`The unconscious are always ${status.toLowerCase()}.`);
    }
    setStatus(sheet, status, on);
  },
  setDown(turn, { down }: { down: Sheet['down'] }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    if (isVitalityFull(sheet) !== (down !== null))
      refuse('That follows from Damage and Blight. Change them first.');
    sheet.down = down;
  },
  setEffect(turn, { on, effect }: { effect: EffectName; on: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    if (on) return addEffect(sheet, effect);
    if (!effectOn(sheet, effect)) refuse('That has already ended.');
    endEffect(sheet, effect);
  },
} satisfies Moves<Sheet>;
