import { faultIn } from '../rules/core/fields';
import { sum } from '../rules/core/numbers';
import { backupOf, filed, filedEntry, type Backup, type FiledCharacter } from '../transfer/format';
import type { Advance } from '../storage/batches';
import { unsettledChanges } from '../storage/journal';
import { upgrade } from '../storage/migrate';
import { readWhole } from '../storage/read-whole';
import { recordSchema, type Teammate, type WholeCharacter } from '../storage/records';
import { readTeammates } from '../storage/teammates';
import { withUnsaved } from './log';
import { withProgress } from './progress';
import { refreshRoster, useRoster } from './roster-store';
import { sessions, type GameLoader, type Session } from './sessions';
import { mapInSlices } from './slices';

const READING = 'Gathering the logs';

/** A character as the player has seen it: what is stored, under whatever is only in memory or the journal. */
async function wholeOf(
  id: string,
  advance: Advance,
  session: Session | undefined = sessions.get(id),
): Promise<WholeCharacter | null> {
  const stored = await readWhole(id, advance).catch(() => null);
  const unsaved = session?.saver.unsaved ?? unsettledChanges().filter(({ record }) => record.id === id);
  const current = session?.store.getState().timeline.record ?? unsaved.at(-1)?.record ?? stored?.record;
  if (!current) return null;
  const { notes, portrait } = session?.papers.getState() ?? stored ?? { notes: '', portrait: null };
  const log = withUnsaved(stored?.log.toReversed() ?? [], unsaved).toReversed();
  return {
    record: { ...current, updatedAt: Math.max(current.updatedAt, stored?.record.updatedAt ?? 0) },
    log,
    notes,
    portrait,
  };
}

async function fileInSlices({ log, ...rest }: WholeCharacter): Promise<FiledCharacter> {
  return { ...filed({ ...rest, log: [] }), log: await mapInSlices(log, filedEntry) };
}

export async function backupOfSession(session: Session): Promise<Backup> {
  const { id, revision } = session.store.getState().timeline.record;
  const whole = await withProgress(READING, revision, (advance) => wholeOf(id, advance, session));
  return backupOf(whole ? [await fileInSlices(whole)] : []);
}

/** Exactly what is stored, unchecked, for a character that this version cannot open. */
export async function rawBackup(id: string): Promise<Backup> {
  const whole = await readWhole(id);
  if (!whole) throw new Error('The character is not in storage.');
  return backupOf([{ ...whole.record, notes: whole.notes, portrait: whole.portrait, log: whole.log }]);
}

/** One unreadable character would make the whole file unimportable, so those are left out, and counted. */
export async function backupOfAll(loadGame: GameLoader): Promise<{ backup: Backup; leftOut: number }> {
  await refreshRoster();
  const listed = (useRoster.getState().entries ?? []).filter(({ binned }) => !binned);
  // While storage cannot be read, the roster lacks characters that are open and unchanged.
  const unlisted = [...sessions.keys()].filter(
    (id) => !useRoster.getState().entries?.some((entry) => entry.id === id),
  );
  const ids = [...listed.map(({ id }) => id), ...unlisted].toSorted();

  const characters: FiledCharacter[] = [];
  await withProgress(READING, sum(listed.map(({ record }) => record?.revision ?? 0)), async (advance) => {
    for (const id of ids) {
      const whole = await wholeOf(id, advance);
      const game = whole && !faultIn(recordSchema, whole.record) && (await loadGame(whole.record.game));
      if (game && !('problem' in upgrade(game, whole.record))) characters.push(await fileInSlices(whole));
    }
  });
  return {
    backup: backupOf(characters, await readTeammates().catch(() => [])),
    leftOut: ids.length - characters.length,
  };
}

/** What a link can carry: the character without its log or portrait, or only its card. */
export function sharedCopies({ store, papers }: Session): { whole: Backup; card: Backup } {
  const { record } = store.getState().timeline;
  const teammate: Teammate = { id: record.id, game: record.game, at: Date.now(), summary: record.summary };
  const character = filed({ record, log: [], notes: papers.getState().notes, portrait: null });
  return { whole: { ...backupOf([character]), sharedAt: teammate.at }, card: backupOf([], [teammate]) };
}
