import type { Moves } from '../../core/engine/moves';
import { playEntry, type EntryOptions } from '../../core/sheet/entries';
import { markWritten } from '../../year-zero/injuries';
import { BLANK_ENTRIES, loadOf, type Sheet, type Turn } from '../sheet';
import { type Panic, type Response } from '../tables';
import { die } from './harm';

function editEntry(turn: Turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>): void {
  const { sheet } = turn;
  const before = loadOf(sheet).carried;
  playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
  if (command.list === 'injuries') markWritten(sheet.injuries, command.id);
  const { carried, most } = loadOf(sheet);
  if (carried > most && carried > before) turn.forbid('Nobody carries more than four times their Strength.');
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
} satisfies Moves<Sheet>;
