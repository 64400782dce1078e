import { dequal } from 'dequal/lite';
import { filed, type Backup, type FiledCharacter } from '../storage/backup/format';
import { ImportRefusal } from '../storage/backup/refusal';
import { writing } from '../storage/database';
import { upgrade, versionOf } from '../storage/migrate';
import { tellOtherTabs } from '../storage/other-tabs';
import { newId, type CharacterRecord, type Teammate } from '../storage/records';
import { addWhole, isBinned, readWhole, retire, setBinned, type WholeCharacter } from '../storage/roster';
import { putTeammate } from '../storage/teammates';
import { refreshRoster } from './roster-store';
import { flush } from './save-queue';
import { refreshSession, type GameLoader } from './sessions';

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
    log: log.map((entry, position) => ({ ...entry, revision: position + 1 })),
  };
}

/** As a file would hold it, which has no `undefined`. The time alone makes no difference. */
function content(character: WholeCharacter, partial: boolean): unknown {
  const unshared = partial && { log: [], portrait: null };
  return JSON.parse(JSON.stringify({ ...filed(character), updatedAt: 0, ...unshared }));
}

async function arrivalOf(incoming: WholeCharacter, partial: boolean, loadGame: GameLoader): Promise<Arrival> {
  const { id } = incoming.record;
  const [stored, binned] = await Promise.all([readWhole(id), isBinned(id)]);
  if (!stored) return { incoming, standing: 'new' };

  const comparable = await unfile(filed(stored), 0, loadGame).catch(() => null);
  if (comparable && dequal(content(comparable, partial), content(incoming, partial))) {
    return { incoming, standing: binned ? 'binned' : 'identical' };
  }
  return binned ? { incoming, standing: 'new' } : { incoming, standing: 'differs', stored: stored.record };
}

/** Checks everything, and stores nothing. `partial` is for a link, which has no log or portrait to compare. */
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
  for (const character of characters) arrivals.push(await arrivalOf(character, partial, loadGame));
  return { arrivals, teammates: backup.teammates };
}

/** All of it or none, in one transaction. A copy that differs is kept beside the stored one unless told to replace it. */
export async function applyImport(
  { arrivals, teammates }: ImportPlan,
  resolutions: Record<string, Resolution> = {},
): Promise<void> {
  await flush();
  await writing(async () => {
    for (const { incoming, standing } of arrivals) {
      const { record } = incoming;
      if (standing === 'identical') continue;
      if (standing === 'binned') {
        await setBinned(record.id, false);
      } else if (standing === 'differs' && resolutions[record.id] !== 'replace') {
        await addWhole({ ...incoming, record: { ...record, id: newId(), copy: 'Imported' } });
      } else {
        await retire(record.id);
        await addWhole(incoming);
      }
    }
    for (const teammate of teammates) await putTeammate(teammate);
  });
  for (const { incoming } of arrivals) {
    refreshSession(incoming.record.id);
    tellOtherTabs(incoming.record.id);
  }
  await refreshRoster();
}
