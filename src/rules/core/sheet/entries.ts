import * as v from 'valibot';
import type { ShownModifier } from '../engine/events';
import type { Reading } from '../engine/readings';
import { refuse, type Turn } from '../engine/turn';
import type { PrintedLine } from '../text/printout';
import { count, list, longText, shortText, whole } from './fields';
import { signed } from './numbers';

// Lists that the player writes: talents, gear, injuries. Games that ship no catalogues are made of these.

export const MODIFIER_LIMITS = { min: -9, max: 9 } as const;
export const ANY_ROLL = 'Any roll';

export const entryFields = {
  id: count,
  name: shortText,
  note: longText,
  modifier: v.nullable(
    v.object({
      /** An attribute, a skill, or `ANY_ROLL`. */
      on: shortText,
      amount: whole(MODIFIER_LIMITS),
      /** It applies unless switched off for a roll. Otherwise the tray only offers it. */
      always: v.boolean(),
    }),
  ),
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

export function addEntry<Fields extends { name: string }>(entries: Entry[], fields: Fields): Entry & Fields {
  const entry = {
    note: '',
    modifier: null,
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

/** `blank` has the list's own fields, as a new entry starts with them. */
export function playEntry(
  turn: Turn<unknown>,
  entries: Entry[],
  blank: object,
  { id, edit, by }: EntryOptions,
): void {
  const entry = id === null ? addEntry(entries, { ...blank, name: '' }) : entryWithId(entries, id);
  if (edit) Object.assign(entry, structuredClone(edit));
  else entries.splice(entries.indexOf(entry), 1);
  entry.name = entry.name.trim() || refuse('Give it a name first.');
  turn.title = id !== null && edit ? `Edit ${entry.name}` : entry.name;
  if (by) moveEntry(turn, entries, entry, by);
}

export function entryReadings(kind: string, entries: readonly Entry[]): Reading[] {
  return entries.map(({ id, name }) => ({
    id: `${kind} ${id}`,
    label: kind,
    value: name,
    gone: `${name} removed`,
  }));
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
    entries.flatMap(({ id, name, modifier }) => {
      if (!modifier || ![ANY_ROLL, ...ratings].includes(modifier.on)) return [];
      const key = `${kind} ${id}`;
      return {
        key,
        source: name,
        amount: modifier.amount,
        topic: 'Your own entries',
        own: true as const,
        on: modifier.always !== toggled.includes(key),
      };
    }),
  );
}

/** The entry with its modifier switched off until the player asks for it. */
export function onRequest<T extends Entry>(entry: T): T {
  return { ...entry, modifier: entry.modifier && { ...entry.modifier, always: false } };
}

export function showModifier({ source, amount, topic = 'Modifiers' }: Modifier): ShownModifier {
  return { source, effect: signed(amount), topic };
}

/** Weights are kept in quarters, so that they add up exactly. */
export const QUARTERS = { min: 0, max: 400 } as const;

export function weightText(quarters: number): string {
  return `${Math.floor(quarters / 4) || (quarters ? '' : '0')}${['', '¼', '½', '¾'][quarters % 4]}`;
}

/** An entry in one line: its own figures, its modifier and its note. */
export function entryLine<T extends Entry>(
  entry: T,
  figures: (entry: T) => (string | false | null)[],
): Required<PrintedLine> {
  const { name, modifier, note } = entry;
  return {
    label: name,
    text: [...figures(entry), modifier && `${signed(modifier.amount)} on ${modifier.on}`, note]
      .filter(Boolean)
      .join(' · '),
  };
}
