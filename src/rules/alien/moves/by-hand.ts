import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { playEntry, type EntryOptions } from '../../core/sheet/entries';
import { markWritten } from '../../year-zero/injuries';
import { BLANK_ENTRIES, loadOf, maxHealth, type Sheet, type Turn } from '../sheet';
import { type Panic, type Response } from '../tables';
import { die, isDeadly } from './harm';

function editEntry(turn: Turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>): void {
  const { sheet } = turn;
  const before = loadOf(sheet).carried;
  playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
  if (command.list === 'injuries') markWritten(sheet.injuries, command.id);
  const { carried, most } = loadOf(sheet);
  if (carried > most && carried > before) turn.forbid('Nobody carries more than four times their Strength.');
}

/** Keeps damage within Health, and drops what is owed for an injury or a supply that no longer calls for it. */
export function tidy(sheet: Sheet): void {
  sheet.damage = sheet.dead ? maxHealth(sheet) : Math.min(sheet.damage, maxHealth(sheet));
  sheet.owed = sheet.owed.filter(({ what, about }) => {
    if (sheet.dead || about === null) return !sheet.dead;
    if (what === 'death') return sheet.injuries.some((injury) => injury.id === about && isDeadly(injury));
    return what !== 'supply' || sheet.supplies.some(({ id, rating }) => id === about && rating > 0);
  });
}

export const handMoves = {
  entry: editEntry,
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
