import * as v from 'valibot';
import type { ShownModifier } from '../engine/events';
import type { Reading } from '../engine/readings';
import { editsOnly, refuse, type Turn } from '../engine/turn';
import type { Fact } from '../text/printout';
import { count, description, list, shortText, whole } from './fields';
import { signed, sum } from './numbers';

// Lists that the player writes: talents, gear, injuries. Games that ship no catalogues are made of these.

export const MODIFIER_LIMITS = { min: -9, max: 9 } as const;
export const ANY_ROLL = 'Any roll';

/** What a modifier is on if it changes how much can be carried, and no roll. */
export const LOAD_LIMIT = 'Load limit';
/** What an Alien modifier is on if it changes that score, and no roll. */
export const SCORES = ['Health', 'Resolve'] as const;
/** A modifier on one of these counts for as long as its entry does, since there is no roll to switch it off for. */
export const isStanding = (on: string): boolean => on === LOAD_LIMIT || SCORES.some((score) => score === on);
export const QUANTITY = { min: 0, max: 999 } as const;

const modifierSchema = v.object({
  /** An attribute, a skill, `ANY_ROLL`, `LOAD_LIMIT` or one of `SCORES`. */
  on: shortText,
  amount: whole(MODIFIER_LIMITS),
  /** It applies unless switched off for a roll. Otherwise the tray only offers it. */
  always: v.boolean(),
});
export type OwnModifier = v.InferOutput<typeof modifierSchema>;

export const entryFields = {
  id: count,
  name: shortText,
  note: description,
  /** With none left, it does nothing. */
  quantity: whole(QUANTITY),
  modifiers: list(modifierSchema, 100, 'modifiers'),
};
export type Entry = v.InferOutput<v.ObjectSchema<typeof entryFields, undefined>>;

export function entriesOf<T extends Entry>(entry: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(
    list(entry, 1000, 'entries in this list'),
    v.check(
      (entries) => new Set(entries.map(({ id }) => id)).size === entries.length,
      'Two entries have the same id',
    ),
  );
}

export interface EntryOptions<List extends string = string> {
  list: List;
  /** Null adds one. */
  id: number | null;
  /** Null removes it. The game's schema checks the fields. */
  edit: object | null;
  /** Moves it up or down its list. */
  by?: -1 | 1;
}

export function entryWithId<T extends Entry>(entries: readonly T[], id: number): T {
  return entries.find((entry) => entry.id === id) ?? refuse('That is no longer on the sheet.');
}

/** What every new entry starts with. */
export const blankEntry = (): Omit<Entry, 'id' | 'name'> => ({ note: '', quantity: 1, modifiers: [] });

export function addEntry<Fields extends { name: string }>(entries: Entry[], fields: Fields): Entry & Fields {
  const entry = {
    ...blankEntry(),
    ...structuredClone(fields),
    id: Math.max(0, ...entries.map(({ id }) => id)) + 1,
  };
  entries.push(entry);
  return entry;
}

function moveEntry(turn: Turn<unknown>, entries: Entry[], entry: Entry, by: number): void {
  const from = entries.indexOf(entry);
  if (!entries[from + by]) refuse(`${entry.name} is already ${by < 0 ? 'first' : 'last'}.`);
  turn.title = `Move ${entry.name} ${by < 0 ? 'up' : 'down'}`;
  entries.splice(from + by, 0, ...entries.splice(from, 1));
}

/** Whether a command changes only an entry's name, its note or these other fields of free text. */
export function isRewording({ id, edit, by }: Omit<EntryOptions, 'list'>, ...textFields: string[]): boolean {
  return id !== null && !by && editsOnly(edit, 'name', 'note', ...textFields);
}

/** `blank` has the list's own fields, as a new entry starts with them. Gives the entry. */
export function playEntry(
  turn: Turn<unknown>,
  entries: Entry[],
  blank: object,
  { id, edit, by }: EntryOptions,
): Entry {
  const entry = id === null ? addEntry(entries, { ...blank, name: '' }) : entryWithId(entries, id);
  if (edit) Object.assign(entry, structuredClone(edit));
  else entries.splice(entries.indexOf(entry), 1);
  entry.name = entry.name.trim() || refuse('Give it a name first.');
  const verb = id === null ? 'Add' : 'Edit';
  turn.title = `${edit ? verb : 'Remove'} ${entry.name}`;
  turn.wording = isRewording({ id, edit, by });
  turn.otherwise = { label: entry.name, to: by ? 'moved' : 'edited' };
  if (by) moveEntry(turn, entries, entry, by);
  return entry;
}

export function countedName({ name, quantity }: Pick<Entry, 'name' | 'quantity'>): string {
  return quantity === 1 ? name : `${name} ×${quantity}`;
}

export function entryReadings(kind: string, entries: readonly Entry[]): Reading[] {
  return entries.flatMap(({ id, name, quantity }): Reading[] => [
    { id: `${kind} ${id}`, label: kind, value: name, gone: `${name} removed` },
    { id: `${kind} ${id} quantity`, label: name, value: quantity, tone: 'good' },
  ]);
}

export interface Modifier {
  source: string;
  amount: number;
  topic?: string;
}

export interface EntryModifier extends Modifier {
  key: string;
  on: boolean;
  /** It comes from something that the player wrote in, and not from the moment. */
  own?: true;
}

/** The entries' modifiers that fit a roll of these ratings. `toggled` holds the keys that the player has switched. */
export function entryModifiers(
  lists: Record<string, readonly Entry[]>,
  ratings: readonly string[],
  toggled: readonly string[] = [],
): EntryModifier[] {
  return Object.entries(lists).flatMap(([kind, entries]) =>
    entries.flatMap(({ id, name, quantity, modifiers }) =>
      modifiers.flatMap(({ on, amount, always }, index) => {
        if (quantity === 0 || ![ANY_ROLL, ...ratings].includes(on)) return [];
        // Format 1's commands know an entry's first modifier by the entry alone.
        const key = `${kind} ${id}${index ? ` ${index}` : ''}`;
        return {
          key,
          source: name,
          amount,
          topic: 'Your own entries',
          own: true as const,
          on: always !== toggled.includes(key),
        };
      }),
    ),
  );
}

/** The entry with its modifiers, or only those on one rating, switched off until the player asks for them. */
export function onRequest<T extends Entry>(entry: T, on?: string): T {
  const modifiers = entry.modifiers.map((each) =>
    each.on === (on ?? each.on) ? { ...each, always: false } : each,
  );
  return { ...entry, modifiers };
}

/** What these entries add to a score or a limit. Two of one thing add no more than one. */
export function standingBonus(entries: readonly Entry[], target: string): number {
  const modifiers = entries.flatMap((entry) => (entry.quantity > 0 ? entry.modifiers : []));
  return sum(modifiers.map(({ on, amount }) => (on === target ? amount : 0)));
}

/** In the game's own units of weight. */
export const loadBonus = (entries: readonly Entry[]): number => standingBonus(entries, LOAD_LIMIT);

export function modifierText({ on, amount }: OwnModifier): string {
  return `${signed(amount)} on ${on}`;
}

export function showModifier({ source, amount, topic = 'Modifiers' }: Modifier): ShownModifier {
  return { source, effect: signed(amount), topic };
}

/** Weights are kept in quarters, so that they add up exactly. */
export const QUARTERS = { min: 0, max: 400 } as const;

export function weightText(quarters: number): string {
  return `${Math.floor(quarters / 4) || (quarters ? '' : '0')}${['', '¼', '½', '¾'][quarters % 4]}`;
}

const NOTE_IN_A_ROW = 200;

/** As much of a note as a row of a list shows. The entry's own tray has the whole. */
export function noteStart(note: string): string {
  return note.length > NOTE_IN_A_ROW ? `${note.slice(0, NOTE_IN_A_ROW).trimEnd()}…` : note;
}

/** An entry in one line: its own figures, its modifiers and the start of its note. */
export function entryDetail(
  { modifiers, note }: Pick<Entry, 'modifiers' | 'note'>,
  figures: readonly Fact[],
): string {
  return [...figures, ...modifiers.map(modifierText), noteStart(note)].filter(Boolean).join(' · ');
}
