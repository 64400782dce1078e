import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { problemIn, NAME_LENGTH } from '../../rules/core/sheet/fields';
import { upgrade, versionOf } from '../../storage/migrate';
import {
  newId,
  PARTS,
  recordSchema,
  type Book,
  type CharacterRecord,
  type DatedNote,
  type LogEntry,
  type Part,
  type Picture,
  type Teammate,
  type WholeCharacter,
} from '../../storage/records';
import { portableTableState } from '../../storage/table-state';
import { toBackupCharacter } from '../../transfer/to-backup';
import type { Backup, BackupCharacter } from '../../transfer/format';
import { ImportRefusal } from '../../transfer/refusal';
import { mapInSlices } from '../../transfer/slices';
import { entriesIn } from '../../transfer/write';
import type { Whole } from '../assemble';
import { checkBook } from '../books/check-book';
import type { Core } from '../core';
import type { GameLoader } from '../device';
import { pictureIdOf } from '../pictures';
import { withProgress } from '../status';
import { isTooNew } from '../too-new';
import type { Reader, ReadResult } from '../whole';
import { withPrivateThings } from './private-things';

export type Difference = 'sheet' | Part;

export interface Arrival {
  incoming: WholeCharacter;
  /** What did not come with it. A character that it replaces keeps those parts. */
  lacks: Part[];
  /** The same character is here already, with nothing to tell them apart. */
  identical: boolean;
  /** What does tell them apart. */
  differences: Difference[];
  /** The copy on the roster that it differs from. The player has to choose between them. */
  rival?: CharacterRecord | 'damaged';
}

export interface ImportPlan {
  arrivals: Arrival[];
  teammates: Teammate[];
  books: Book[];
  pictures?: Picture[];
  /** Why each of the file's other characters cannot be imported. */
  refusals: string[];
  /** It is a shared sheet, and not a backup. */
  shared: boolean;
  /** It was shared without its private things, so it has been given those of the copy that is here. */
  withoutPrivate?: boolean;
}

/** Whose a shared sheet is: the player's own from another device, or someone else's, to play as a new character. */
export type Ownership = 'mine' | 'copy';

const named = v.object({ name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(NAME_LENGTH)) });
const sheetOf = ({ sheet }: BackupCharacter): string =>
  v.is(named, sheet) ? `The sheet of ${sheet.name}` : 'A sheet';

/** Checks a character's sheet with its game, and brings it up to today's format. */
export async function checkCharacter(
  character: BackupCharacter,
  index: number,
  loadGame: GameLoader,
): Promise<WholeCharacter> {
  const { notes, datedNotes = [], portrait, log, lacks: _lacks, ...fields } = character;
  const game = await loadGame(character.game);
  if (!game) {
    throw new ImportRefusal(
      `characters.${index}.game is “${character.game.slice(0, 40)}”, which this version of Dogtag does not have. Update the app, then import it.`,
    );
  }
  const result = upgrade(game, character);
  if ('problem' in result) {
    if (result.problem === 'damaged')
      throw new ImportRefusal(
        `${sheetOf(character)} is damaged, and cannot be read (characters.${index}.sheet, at ${result.detail}).`,
      );
    throw new ImportRefusal(
      `characters.${index}.version is from a newer version of Dogtag. Update the app, then import it.`,
    );
  }
  const { sheet } = result;
  const record = {
    ...fields,
    ...(fields.table !== undefined && { table: portableTableState(fields.table) }),
    copy: undefined,
    sheet,
    version: versionOf(game),
    revision: log.length,
    head: newId(),
    summary: game.summarize(sheet),
  };
  return {
    record,
    notes,
    datedNotes,
    portrait,
    log: await mapInSlices(log, (entry, position) => ({ ...entry, revision: position + 1 })),
  };
}

/** The value as it would come back from a JSON file, which drops `undefined`. */
const asFiled = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

async function isSameLog(here: LogEntry[], incoming: LogEntry[], partial: boolean): Promise<boolean> {
  if (partial) {
    const ids = new Set(here.map(({ id }) => id));
    return incoming.every(({ id }) => ids.has(id));
  }
  if (here.length !== incoming.length) return false;
  const alike = await mapInSlices(here, (entry, index) =>
    dequal(asFiled({ ...entry, revision: index + 1 }), incoming[index]),
  );
  return alike.every(Boolean);
}

/** Dated notes are stored with the notes, but a shared sheet leaves them out along with the log. */
export const mayLackDatedNotes = (lacks: Part[]): boolean => lacks.includes('notes') || lacks.includes('log');

function hasAll(holder: DatedNote[], notes: DatedNote[]): boolean {
  const texts = new Map(holder.map(({ id, text }) => [id, text]));
  return notes.every(({ id, text }) => texts.get(id) === text);
}

/** The time alone makes no difference, and neither does a part that did not come. */
async function differencesOf(
  here: WholeCharacter,
  incoming: WholeCharacter,
  lacks: Part[],
  loadGame: GameLoader,
): Promise<Difference[]> {
  const upgraded = await checkCharacter(await toBackupCharacter({ ...here, log: [] }), 0, loadGame).catch(
    () => null,
  );
  const sheet = async ({ record }: WholeCharacter): Promise<unknown> =>
    asFiled({
      ...(await toBackupCharacter({ record, log: [], notes: '', datedNotes: [], portrait: null })),
      updatedAt: 0,
      lastPlayed: undefined,
    });
  const same: Record<Difference, boolean> = {
    sheet: upgraded !== null && dequal(await sheet(upgraded), await sheet(incoming)),
    log: await isSameLog(here.log, incoming.log, lacks.includes('log')),
    notes:
      (here.notes === incoming.notes || (lacks.includes('notes') && !incoming.notes)) &&
      hasAll(here.datedNotes, incoming.datedNotes) &&
      (mayLackDatedNotes(lacks) || hasAll(incoming.datedNotes, here.datedNotes)),
    portrait: here.portrait === incoming.portrait || lacks.includes('portrait'),
  };
  return (['sheet', ...PARTS] as const).filter((part) => !same[part]);
}

/**
 * The id that a shared sheet takes here. It is one character with the same id on the roster, with an earlier copy of
 * it, or, if it is the player's own, with its original. Otherwise a copy gets an id of its own, or two players' cards would overwrite each other.
 */
function identityFor(
  everyone: Whole[],
  { id, copyOf }: CharacterRecord,
  ownership: Ownership,
): Pick<CharacterRecord, 'id' | 'copyOf'> {
  const kept = everyone.flatMap(({ record, binned }) => (binned ? [] : record));
  const known =
    kept.find((record) => record.id === id) ??
    kept.find((record) => (ownership === 'mine' ? record.id === copyOf : record.copyOf === id));
  if (known) return { id: known.id, copyOf: known.copyOf };
  return ownership === 'mine' ? { id, copyOf } : { id: newId(), copyOf: id };
}

function reached<Found>(reading: ReadResult<Found>): Found {
  if (!reading.reached) throw new ImportRefusal('Storage cannot be reached, so nothing can be imported now.');
  return reading.found;
}

/** Checks everything, and stores nothing. `ownership` is given for a shared sheet. */
export async function planImport(
  core: Core,
  reader: Reader,
  backup: Backup,
  ownership?: Ownership,
): Promise<ImportPlan> {
  const shared = ownership !== undefined || backup.sharedAt !== undefined;
  const { teammates, withoutPrivate } = backup;
  const plan: ImportPlan = { arrivals: [], teammates, books: [], refusals: [], shared, withoutPrivate };
  // A picture under another's id would take its place in every handout that names it.
  plan.pictures = backup.pictures?.filter(({ id, image }) => id === pictureIdOf(image));
  if (plan.pictures?.length !== backup.pictures?.length)
    throw new ImportRefusal('One of this file’s pictures has been changed, so it cannot be read.');
  for (const book of backup.books ?? []) plan.books.push(await checkBook(book, core.loadGame));
  const everyone = reached(await reader.everyone());
  await withProgress(core.status, 'Comparing', entriesIn(backup.characters), async (advance) => {
    for (const [index, character] of backup.characters.entries()) {
      const incoming = await checkCharacter(character, index, core.loadGame).catch((error: unknown) => {
        if (!(error instanceof ImportRefusal)) throw error;
        plan.refusals.push(error.message);
      });
      if (!incoming) continue;
      if (ownership) Object.assign(incoming.record, identityFor(everyone, incoming.record, ownership));
      // A shared sheet never has a log or a portrait, and having no notes does not mean that they were erased.
      const lacks = PARTS.filter(
        (part) => character.lacks?.includes(part) || (shared && (part !== 'notes' || !character.notes)),
      );

      const { id } = incoming.record;
      const isHere = everyone.some(({ record }) => record.id === id);
      const here = isHere ? reached(await reader.whole(id, { log: true, advance })) : null;
      // Replacing it would copy it to the bin without whatever this version does not know of it.
      if (here && (await isTooNew(here.record, core.loadGame))) {
        plan.refusals.push(
          `${sheetOf(character)} is already here, saved by a newer Dogtag. Reload to update, then import it.`,
        );
        continue;
      }
      if (here?.isStored && here.lacks.includes('log')) {
        plan.refusals.push(
          `${sheetOf(character)} is here, and its journal is still coming from your safe copy. Import it once that is up to date.`,
        );
        continue;
      }
      if (here && withoutPrivate)
        incoming.record = await withPrivateThings(incoming.record, here.record, core.loadGame);
      const differences = here ? await differencesOf(here, incoming, lacks, core.loadGame) : [];
      const identical = here !== null && differences.length === 0;
      const rival = here && (problemIn(recordSchema, here.record) ? 'damaged' : here.record);
      plan.arrivals.push({
        incoming,
        lacks,
        identical,
        differences,
        rival: rival && !identical && !here.binned ? rival : undefined,
      });
    }
  });
  return plan;
}
