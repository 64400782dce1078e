import { faultIn } from '../rules/core/fields';
import { backupOf, filed, type Backup, type FiledCharacter } from '../storage/backup/format';
import { unsettledChanges } from '../storage/journal';
import { upgrade } from '../storage/migrate';
import { recordSchema, type Teammate } from '../storage/records';
import { readWhole, type WholeCharacter } from '../storage/roster';
import { readTeammates } from '../storage/teammates';
import { withUnsaved } from './log';
import { refreshRoster, useRoster } from './roster-store';
import { sessions, type GameLoader, type Session } from './sessions';

/** A character as the player has seen it: what is stored, under whatever is only in memory or the journal. */
async function wholeOf(
  id: string,
  session: Session | undefined = sessions.get(id),
): Promise<WholeCharacter | null> {
  const stored = await readWhole(id).catch(() => null);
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

export async function backupOfSession(session: Session): Promise<Backup> {
  const whole = await wholeOf(session.store.getState().id, session);
  return backupOf(whole ? [filed(whole)] : []);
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
  const listed = (useRoster.getState().entries ?? []).filter(({ binned }) => !binned).map(({ id }) => id);
  // While storage cannot be read, the roster lacks characters that are open and unchanged.
  const unlisted = [...sessions.keys()].filter(
    (id) => !useRoster.getState().entries?.some((entry) => entry.id === id),
  );
  const ids = [...listed, ...unlisted].toSorted();

  const characters: FiledCharacter[] = [];
  for (const id of ids) {
    const whole = await wholeOf(id);
    const game = whole && !faultIn(recordSchema, whole.record) && (await loadGame(whole.record.game));
    if (game && !('problem' in upgrade(game, whole.record))) characters.push(filed(whole));
  }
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
