import { dequal } from 'dequal/lite';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import type { HandCard, Sheet } from '../../core/gm/sheet';
import { stepped } from '../../core/sheet/counters';

// The cards of characters whose phones are not at the table.

function cardWithId({ cards }: Sheet, id: number): HandCard {
  return cards.find((card) => card.id === id) ?? refuse('That card is gone.');
}

export const cardMoves = {
  /** With a null `id` it adds one. */
  card(turn, { id, card }: { id: number | null; card: Omit<HandCard, 'id'> }) {
    const { sheet } = turn;
    const name = card.name.trim() || refuse('Give them a name first.');
    const vitals = card.vitals.map(({ label, value, max }) => ({
      label,
      value: Math.min(value, max ?? value),
      max,
    }));
    turn.title = `${name}’s card`;
    turn.otherwise = { label: turn.title, to: 'edited' };
    turn.wording = id !== null && dequal(vitals, cardWithId(sheet, id).vitals);
    if (id === null) sheet.cards.push({ id: sheet.nextId++, name, note: card.note, vitals });
    else Object.assign(cardWithId(sheet, id), { name, note: card.note, vitals });
  },
  stepCard(turn, { id, vital: index, by }: { id: number; vital: number; by: number }) {
    const card = cardWithId(turn.sheet, id);
    const vital = card.vitals[index] ?? refuse('There is no such number.');
    turn.title = `${card.name} ${vital.label}`;
    vital.value = stepped(turn, turn.title, { value: vital.value, min: 0, max: vital.max ?? Infinity }, by);
  },
  removeCard(turn, { id }: { id: number }) {
    const { sheet } = turn;
    turn.title = `Remove ${cardWithId(sheet, id).name}’s card`;
    sheet.cards = sheet.cards.filter((card) => card.id !== id);
  },
} satisfies Moves<Sheet>;
