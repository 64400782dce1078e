import type { Moves } from '../../core/engine/moves';
import { editsOnly, refuse } from '../../core/engine/turn';
import { entryWithId, isRewording, playEntry, type EntryOptions } from '../../core/sheet/entries';
import { BLANK_ENTRIES, skillNames, type Sheet, type TableSettings, type Turn } from '../sheet';
import { type EffectName, type HeldStatus } from '../tables';
import { addEffect, effectOn, endEffect } from './effects';
import { burdenOf, freeHands } from './items';
import { isUnconscious, isVitalityFull, setStatus } from './statuses';

function editEntry(turn: Turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>): void {
  const { sheet } = turn;
  const before = { burden: burdenOf(sheet).burden, hands: freeHands(sheet) };
  playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
  turn.wording ||= isRewording(command, 'boon');
  const names = skillNames(sheet);
  if (new Set(names).size < names.length) refuse('There is already a skill of that name.');
  const { burden, most } = burdenOf(sheet);
  if (burden > most && burden > before.burden) turn.forbid(`You cannot carry more than ${most} Burden.`);
  if (freeHands(sheet) < Math.min(0, before.hands)) turn.forbid('Your hands are full.');
}

function buy(turn: Turn, id: number): void {
  const { sheet } = turn;
  const item = entryWithId(sheet.items, id);
  const { name, price } = item;
  if (price > sheet.Money) refuse(`${name} costs ${price}, and you have ${sheet.Money} Money.`);
  turn.title = `Pay for ${name}`;
  if (item.paid) turn.forbid(`You have already paid for ${name}.`);
  item.paid = true;
  turn.otherwise = { label: name, to: 'paid for' };
  sheet.Money -= price;
  turn.note(`You pay ${price} Money for ${name}, and have ${sheet.Money} left.`);
}

export const handMoves = {
  entry: editEntry,
  buy(turn, { id }: { id: number }) {
    buy(turn, id);
  },
  set(turn, { change }: { change: Partial<Pick<Sheet, 'size' | 'physical' | 'hiddenFrom' | 'examples'>> }) {
    turn.title = 'Set by hand';
    turn.otherwise = { label: change.physical ? 'Physical skills' : 'Example figures', to: 'changed' };
    turn.wording = editsOnly(change, 'hiddenFrom');
    Object.assign(turn.sheet, structuredClone(change));
  },
  setTable(turn, { change }: { change: Partial<TableSettings> }) {
    turn.title = 'Table setting';
    Object.assign(turn.sheet.table, change);
  },
  /** The player has seen the settings and the example figures, and keeps them as they now are. */
  acceptSetUp(turn) {
    turn.title = 'Set up';
    turn.sheet.table.asked = true;
    turn.sheet.examples = [];
    turn.otherwise = { label: 'Your settings', to: 'kept' };
  },
  setStatus(turn, { on, status }: { status: HeldStatus; on: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    if (!on && ['Prone', 'Blinded'].includes(status) && isUnconscious(sheet)) {
      refuse(`The unconscious are always ${status.toLowerCase()}.`);
    }
    turn.otherwise = { label: status, to: on ? 'now' : 'ends' };
    setStatus(sheet, status, on);
  },
  setDown(turn, { down }: { down: Sheet['down'] }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    if (isVitalityFull(sheet) !== (down !== null))
      refuse('That follows from Damage and Blight. Change them first.');
    sheet.down = down;
    turn.otherwise = { label: 'State', to: down ?? 'up' };
  },
  setEffect(turn, { on, effect }: { effect: EffectName; on: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    turn.otherwise = { label: effect, to: on ? 'starts afresh' : 'ends' };
    if (on) return addEffect(sheet, effect);
    if (!effectOn(sheet, effect)) refuse('That has already ended.');
    endEffect(sheet, effect);
  },
} satisfies Moves<Sheet>;
