import { dequal } from 'dequal/lite';
import { addWhole } from '../storage/add-whole';
import { filed, type Backup, type FiledCharacter } from '../transfer/format';
import { ImportRefusal } from '../transfer/refusal';
import { writing } from '../storage/database';
import { upgrade, versionOf } from '../storage/migrate';
import { tellOtherTabs } from '../storage/other-tabs';
import { readWhole } from '../storage/read-whole';
import { newId, type CharacterRecord, type Teammate, type WholeCharacter } from '../storage/records';
import { erase, isBinned, setBinned } from '../storage/roster';
import { putTeammate } from '../storage/teammates';
import { entriesIn } from './backup-file';
import { withProgress } from './progress';
import { refreshRoster } from './roster-store';
import { flush } from './save-queue';
import { refreshSession, type GameLoader } from './sessions';
import { mapInSlices } from './slices';

export interface Arrival {
  incoming: WholeCharacter;
  /** `binned` is identical to a character in the bin, which then comes back out. */
  standing: 'new' | 'identical' | 'binned' | 'differs';
  /** The stored copy that it differs from. */
  stored?: CharacterRecord;
}

export interface ImportPlan {
  arrivals: Arrival[];
  teammates: Teammate[];
}

export type Resolution = 'keep both' | 'replace';

/** Checks a character's sheet with its game, and brings it up to today's format. */
export async function unfile(
  character: FiledCharacter,
  index: number,
  loadGame: GameLoader,
): Promise<WholeCharacter> {
  const { notes, portrait, log, ...fields } = character;
  const game = await loadGame(character.game);
  if (!game) {
    throw new ImportRefusal(
      `characters.${index}.game is “${character.game.slice(0, 40)}”, which this version of Dogtag does not have. Update the app, then import it.`,
    );
  }
  const result = upgrade(game, character);
  if ('problem' in result) {
    if (result.problem === 'damaged')
      throw new ImportRefusal(`This backup is invalid in characters.${index}.sheet, at ${result.detail}.`);
    throw new ImportRefusal(
      `characters.${index}.version is from a newer version of Dogtag. Update the app, then import it.`,
    );
  }
  const { sheet } = result;
  const record = {
    ...fields,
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
    portrait,
    log: await mapInSlices(log, (entry, position) => ({ ...entry, revision: position + 1 })),
  };
}

/** As a file would hold it, which has no `undefined`. */
const asFiled = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** The time alone makes no difference. `partial` is for a link, which has no log or portrait to compare. */
async function isSame(
  stored: WholeCharacter,
  incoming: WholeCharacter,
  partial: boolean,
  loadGame: GameLoader,
): Promise<boolean> {
  const upgraded = await unfile(filed({ ...stored, log: [] }), 0, loadGame).catch(() => null);
  const content = (character: WholeCharacter): unknown =>
    asFiled({ ...filed({ ...character, log: [] }), updatedAt: 0, ...(partial && { portrait: null }) });
  if (!upgraded || !dequal(content(upgraded), content(incoming))) return false;
  if (partial) return true;
  if (stored.log.length !== incoming.log.length) return false;
  const alike = await mapInSlices(stored.log, (entry, index) =>
    dequal(asFiled({ ...entry, revision: index + 1 }), incoming.log[index]),
  );
  return alike.every(Boolean);
}

/** Checks everything, and stores nothing. */
export async function planImport(
  backup: Backup,
  loadGame: GameLoader,
  partial: boolean = false,
): Promise<ImportPlan> {
  const characters: WholeCharacter[] = [];
  for (const [index, character] of backup.characters.entries())
    characters.push(await unfile(character, index, loadGame));
  await flush();
  const arrivals: Arrival[] = [];
  await withProgress('Comparing', entriesIn(characters), async (advance) => {
    for (const incoming of characters) {
      const { id } = incoming.record;
      const [stored, binned] = await Promise.all([readWhole(id, advance), isBinned(id)]);
      if (stored && (await isSame(stored, incoming, partial, loadGame)))
        arrivals.push({ incoming, standing: binned ? 'binned' : 'identical' });
      else if (stored && !binned) arrivals.push({ incoming, standing: 'differs', stored: stored.record });
      else arrivals.push({ incoming, standing: 'new' });
    }
  });
  return { arrivals, teammates: backup.teammates };
}

/** Frees an id by moving its character to the bin under a new one. */
async function retire(id: string): Promise<void> {
  const old = await readWhole(id);
  if (!old) return;
  const record = { ...old.record, id: newId() };
  await addWhole({ ...old, record });
  await setBinned(record.id, true);
  await erase(id);
}

/** All of it or none, in one transaction. A copy that differs is kept beside the stored one unless told to replace it. */
export async function applyImport(
  { arrivals, teammates }: ImportPlan,
  resolutions: Record<string, Resolution> = {},
): Promise<void> {
  await flush();
  const rows = entriesIn(
    arrivals.flatMap(({ standing, incoming }) =>
      standing === 'new' || standing === 'differs' ? incoming : [],
    ),
  );
  await withProgress('Importing', rows, (advance) =>
    writing(async () => {
      for (const { incoming, standing } of arrivals) {
        const { record } = incoming;
        if (standing === 'identical') continue;
        if (standing === 'binned') {
          await setBinned(record.id, false);
        } else if (standing === 'differs' && resolutions[record.id] !== 'replace') {
          await addWhole({ ...incoming, record: { ...record, id: newId(), copy: 'Imported' } }, advance);
        } else {
          await retire(record.id);
          await addWhole(incoming, advance);
        }
      }
      for (const teammate of teammates) await putTeammate(teammate);
    }),
  );
  for (const { incoming } of arrivals) {
    refreshSession(incoming.record.id);
    tellOtherTabs(incoming.record.id);
  }
  await refreshRoster();
}
