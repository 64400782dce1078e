import * as v from 'valibot';
import type { StoreApi } from 'zustand';
import type { Dice } from '../rules/core/dice/dice';
import type { Game } from '../rules/core/engine/game';
import { claimLocal, localMap } from '../storage/local';
import type { Wanted } from '../storage/read';
import { openWriteAhead } from '../storage/write-ahead/write-ahead';
import type { Whole } from './assemble';
import { makeBackup, type MadeBackup } from './backups/export';
import type { Importer } from './backups/importer';
import { createLedger, type Ledger } from './backups/ledger';
import type { Shares } from './backups/shares';
import type { BookKeeper } from './books/books';
import { missionEditsIn } from './books/mission-edits';
import type { Missions } from './books/missions';
import type { Core } from './core';
import type { Device } from './device';
import { createLastCopy } from './last-copy';
import { onRequest } from './on-request';
import { InPlay, type Unopenable } from './open/in-play';
import type { OpenCharacter } from './open/open-character';
import type { Pictures } from './pictures';
import { createRoster, type Roster } from './roster/roster';
import { createTeammates, type Teammates } from './roster/teammates';
import { createSafeCopy, type SafeCopy } from './safe-copy/state';
import { createSaveQueue } from './save-queue';
import { createStatus, NEWER_DATA, tell, type Status } from './status';
import { createStorageAccess } from './storage-access';
import { today } from './today';
import { createReader, type Reader } from './whole';

/** The one owner of a tab's characters. Whatever changes one through it is saved, and other tabs are told. */
export interface Characters {
  /** Each call is matched by one to `close`, whatever it gives. It rejects if the game's code cannot be loaded. */
  open(id: string): Promise<OpenCharacter | Unopenable>;
  /** The same for start-up, which need not wait for storage. A later `open` does, and has the last word. */
  openEarly: Characters['open'];
  close(id: string): void;
  /** These two give the new character's id. */
  create(game: Game, sheet: unknown): string;
  quickStart(game: Game, blank?: unknown, takenNames?: string[]): string;
  /** A character from disk, the write-ahead store and memory, with what could not be read of it. */
  whole(id: string, wanted?: Wanted): Promise<Whole | null>;
  /** Calls back when any tab has changed what is stored. Returns the function that stops that. */
  subscribe(listener: () => void): () => void;

  dice: Dice;
  status: StoreApi<Status>;
  roster: Roster;
  teammates: Teammates;
  backups: Pick<Ledger, 'suggested' | 'postpone' | 'lastBackup'> & {
    make(id?: string): Promise<MadeBackup>;
    raw(id: string): Promise<Blob>;
    shares(id: string): Promise<Shares>;
  };
  safeCopy: SafeCopy;
  books: Reader['books'];
  /** The code of these is not needed to start, so it is loaded on request. */
  importer(): Promise<Importer>;
  bookKeeper(): Promise<BookKeeper>;
  missions(): Promise<Missions>;
  pictures(): Promise<Pictures>;
  loadGame: Device['loadGame'];

  /** Resolves once storage has done the reading and saving that is under way, or has failed at it. */
  caughtUp(): Promise<void>;
  /** Waits for saving to finish or fail, and gives whether the next page would have all that is on this one. */
  survivesReload(): Promise<boolean>;
  /** A page that is out of sight misses messages, and must not reopen the database. */
  setInSight(inSight: boolean): void;
  /** Ends all saving and retrying, as closing the page does. */
  stop(): void;
}

export function createCharacters(device: Device): Characters {
  const { channel } = device;
  const status = createStatus();
  const listeners = new Set<() => void>();
  const notify = (): void => listeners.forEach((listener) => listener());
  const watchers: Core['watchers'] = new Set();
  function spread(id?: string): void {
    watchers.forEach((watcher) => watcher(id));
    notify();
  }
  let inSight = true;

  const { database, ...restOfDevice } = device;
  const storage = createStorageAccess(database, {
    // During a problem, it is the retries that close the connection.
    onClose: () => inSight && !status.getState().problem && refreshAll(),
    onTooNew: () => tell(status, [NEWER_DATA]),
  });

  const ledger = createLedger(device);
  const core: Core = {
    ...restOfDevice,
    storage,
    status,
    ledger,
    watchers,
    memories: localMap(device.local, 'memory', v.record(v.string(), v.unknown())),
    lastCopy: createLastCopy(device.local),
    writeAhead: openWriteAhead(device.local),
    queue: createSaveQueue({ painted: device.painted, storage }, status, () => inPlay.sweep()),
    announce(id) {
      channel.send({ id, erased: false });
      spread(id);
    },
    changed(id, erased = false) {
      core.lastCopy.forget(id);
      inPlay.refresh(id);
      channel.send({ id, erased });
      spread(id);
    },
  };
  const reader = createReader(core, () => inPlay.savers(), notify);
  const inPlay: InPlay = new InPlay(core, reader);

  async function finishMissionEdits(): Promise<string[]> {
    if (missionEditsIn(device.local).keys().length === 0) return [];
    return onRequest().then(
      ({ createMissions }) => createMissions(core).finishEdits(),
      () => ['It may lack your latest changes to a mission.'],
    );
  }

  function refreshAll(): void {
    inPlay.refresh();
    spread();
  }
  channel.listen(({ id, erased }) => {
    inPlay.refresh(id, erased);
    spread(id);
  });
  storage.obstacle.subscribe((obstacle) => (obstacle ? inPlay.writeAhead() : refreshAll()));
  if (!claimLocal(device.local)) storage.obstacle.setState('outdated');
  // A backup changes no character, but does change what the roster says of them.
  ledger.suggested.subscribe(notify);
  inPlay.recoverLeftovers();

  return {
    open: (id) => inPlay.open(id),
    openEarly: (id) => inPlay.openEarly(id),
    close: (id) => inPlay.close(id),
    create: (game, sheet) => inPlay.create(game, sheet, []),
    dice: device.dice,
    loadGame: device.loadGame,
    // The finished character is where its history starts, so Undo does not lead back into creation.
    quickStart(game, blank = game.blank(), takenNames) {
      const command = { ...game.quickStart(today(device.now())), takenNames };
      const outcome = game.play(blank, command, device.dice);
      if (outcome.kind !== 'played') throw new Error(`Quick start failed: ${JSON.stringify(outcome)}`);
      return inPlay.create(
        game,
        outcome.sheet,
        outcome.events.filter(({ type }) => type !== 'change'),
      );
    },
    whole: async (id, wanted = { log: true }) => (await reader.whole(id, wanted)).found,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    status,
    roster: createRoster(core, reader, inPlay),
    teammates: createTeammates(core, reader),
    backups: {
      suggested: ledger.suggested,
      postpone: ledger.postpone,
      lastBackup: ledger.lastBackup,
      async make(id) {
        await inPlay.finishDrafts();
        return makeBackup(core, reader, await finishMissionEdits(), id);
      },
      raw: async (id) => (await onRequest()).makeRawExport(core, id),
      shares: async (id) => (await onRequest()).makeShares(core, reader, id),
    },
    safeCopy: createSafeCopy(core),
    books: reader.books,
    bookKeeper: async () => (await onRequest()).createBookKeeper(core),
    missions: async () => (await onRequest()).createMissions(core),
    pictures: async () => (await onRequest()).createPictures(core),
    importer: async () => (await onRequest()).createImporter(core, reader, (id) => inPlay.putBack(id)),

    caughtUp: core.queue.flush,
    async survivesReload() {
      await core.queue.flush();
      return inPlay.survivesReload();
    },
    setInSight(now) {
      inSight = now;
      if (inSight) refreshAll();
    },
    stop: core.queue.stop,
  };
}
