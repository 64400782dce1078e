import * as v from 'valibot';
import type { BookEntry } from '../../rules/core/book/entries';
import type { FoundrySystem } from '../../rules/core/importer/foundry';
import { quoted } from '../../rules/core/importer/read-entry';
import { kindOf, withoutWear, type GameImporter } from '../../rules/core/book/kind';
import { noDice } from '../../rules/core/dice/dice';
import type { Game } from '../../rules/core/engine/game';
import { NOTE_LENGTH, problemIn } from '../../rules/core/sheet/fields';
import { plural } from '../../rules/core/sheet/numbers';
import { ImportRefusal } from '../refusal';
import { Document, exportSchema, type Export } from './document';

export interface GameWithImporter {
  game: Game;
  importer: GameImporter;
}

export interface BroughtCharacter {
  sheet: unknown;
  entries: BookEntry[];
  /** With the leftovers at their end. */
  notes: string;
}

/** `leftovers` have no place on a sheet, and are kept in the notes. */
export type FromFoundry = GameWithImporter & { leftovers: string[] } & (
    { character: BroughtCharacter } | { entry: BookEntry }
  );

const MOST_ITEMS = 500;
const KINDS = new Map([
  ['creature', 'a creature'],
  ['spacecraft', 'a spacecraft'],
  ['vehicles', 'a vehicle'],
  ['territory', 'a territory'],
  ['unit', 'a military unit'],
  ['party', 'a party'],
]);

const stats = v.object({
  _stats: v.object({ systemId: v.string(), systemVersion: v.optional(v.unknown()) }),
});
const flags = v.object({
  flags: v.object({ exportSource: v.object({ system: v.string(), systemVersion: v.optional(v.unknown()) }) }),
});

function sourceOf(data: unknown): { system: string; systemVersion?: unknown } | null {
  if (v.is(stats, data)) return { ...data._stats, system: data._stats.systemId };
  return v.is(flags, data) ? data.flags.exportSource : null;
}

export function isFoundry(data: unknown): boolean {
  return v.is(exportSchema, data) || sourceOf(data) !== null;
}

function itemsOf(actor: Document, { items = [] }: Export): Document[] {
  if (!Array.isArray(items)) actor.refuse('Its items are not a list.');
  const all: unknown[] = items;
  if (all.length > MOST_ITEMS) actor.refuse(`It has more than ${MOST_ITEMS} items.`);
  if (all.some((item) => typeof item === 'string'))
    actor.refuse('It only has the ids of its items, as a database dump does. Use Export Data on the actor.');
  const sound = all.filter((item) => v.is(exportSchema, item));
  if (sound.length < all.length)
    actor.leave(`${plural(all.length - sound.length, 'item')} could not be read.`);
  return sound.map((item) => new Document(item, actor.version));
}

function characterOf(
  actor: Document,
  { game, importer }: GameWithImporter,
  system: FoundrySystem,
): { character: BroughtCharacter; leftovers: string[] } {
  const { sheet: bare, entries, notes } = system.character(actor);
  const problem = problemIn(game.schema, bare);
  if (problem) actor.refuse(`A sheet cannot hold its ${problem}.`);
  let sheet = bare;
  for (const { shelf, fields } of entries) {
    const command = kindOf(importer, shelf)?.copyOf(fields)?.command({ anyway: true });
    const outcome = command && game.play(sheet, command, noDice);
    if (outcome?.kind === 'played') sheet = outcome.sheet;
    else
      actor.refuse(
        `${quoted(fields.name)} does not fit on a sheet. ${outcome?.kind === 'refused' ? outcome.reason : ''}`,
      );
  }
  const leftovers = [
    ...actor.leftovers(system.derived),
    ...actor.items.flatMap((item) => {
      const lines = item.leftovers(system.derived);
      const title = system.entry(item) ? item.name : `${item.name} (${item.type})`;
      if (lines.length > 0) return `${title}: ${lines.join('; ')}`;
      return title === item.name ? [] : title;
    }),
  ];
  const kept = leftovers.length > 0 && ['From Foundry, with no place on the sheet:', ...leftovers].join('\n');
  return { character: { sheet, entries, notes: [notes, kept].filter(Boolean).join('\n\n') }, leftovers };
}

function entryOf(
  item: Document,
  { importer }: GameWithImporter,
  system: FoundrySystem,
): { entry: BookEntry; leftovers: string[] } {
  const found = system.entry(item);
  const shelf = found && kindOf(importer, found.shelf);
  if (!found || !shelf)
    throw new ImportRefusal(
      `${item.name} is ${KINDS.get(item.type) ?? `of the type ${quoted(item.type)}`} in Foundry. Dogtag takes characters, and items for the book.`,
    );
  const leftovers = [...item.leftovers(system.derived), ...item.items.map(({ name }) => `Carries: ${name}`)];
  const note = [found.fields.note, ...leftovers].filter(Boolean).join('\n');
  if (note.length > NOTE_LENGTH)
    item.refuse(
      `Its text is longer than the ${NOTE_LENGTH.toLocaleString('en')} characters that an entry holds.`,
    );
  const fields = { ...withoutWear(shelf, found.fields), note };
  if (!shelf.copyOf(fields)) item.refuse('Its figures do not fit on a sheet.');
  return { entry: { shelf: shelf.id, fields }, leftovers };
}

/** Reads an exported actor or item. Throws an `ImportRefusal` that names the cause. */
export function readFoundry(data: unknown, games: readonly GameWithImporter[]): FromFoundry {
  const source = sourceOf(data);
  if (!source)
    throw new ImportRefusal(
      'This looks like a Foundry file, but does not say which game it is for. Use Export Data on the actor or the item.',
    );
  const found = games.find(({ importer }) => importer.foundry?.id === source.system);
  const system = found?.importer.foundry;
  if (!found || !system)
    throw new ImportRefusal(
      `This is from another Foundry system, ${quoted(source.system)}. Dogtag reads Alien (alienrpg) and Twilight: 2000 (t2k4e).`,
    );
  if (!v.is(exportSchema, data))
    throw new ImportRefusal('This Foundry file is neither an actor nor an item.');

  const document = new Document(data, Number.parseInt(String(source.systemVersion), 10) || null);
  document.items = itemsOf(document, data);
  const read = system.characters.includes(document.type) ? characterOf : entryOf;
  return { ...found, ...read(document, found, system) };
}
