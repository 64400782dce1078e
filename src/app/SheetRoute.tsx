import { useEffect, useState, type ReactNode } from 'react';
import type { GameModule } from '../panels/common/game-module';
import { sharedTrays } from '../panels/common/later';
import { SessionContext } from '../panels/common/session';
import { preferences } from '../storage/local';
import { isBinned } from '../storage/roster';
import { openCharacter, type Session } from '../store/sessions';
import { preloadSoon } from '../ui/on-demand';
import { GameAccent } from './GameAccent';
import { listingOf, loadGame, type GameListing } from './games';
import { askToPersist } from './install';
import { later, PrintPage } from './later';
import { ToRoster } from './roster/Roster';
import { tell } from './roster/roster-message';
import { holdScreenAwake } from './wake-lock';

const PROBLEMS = {
  missing: 'That character is not on this device, so here are the ones that are.',
  unreachable: 'That character cannot be read while storage is out of reach.',
  binned: 'That character is in the bin. Restore it to open it.',
  damaged: 'That character’s data is damaged, so it was left untouched.',
  'too new': 'That character was saved by a newer Dogtag, and was left untouched. Update to open it.',
  unloaded: 'The game could not be loaded. Open Dogtag once with a connection, and it will work without one.',
} as const;

type Opening =
  { session: Session; listing: GameListing; module: GameModule } | { problem: keyof typeof PROBLEMS };

let persistence: Promise<boolean> | undefined;

async function open(id: string): Promise<Opening> {
  const [session, binned] = await Promise.all([openCharacter(id, loadGame), isBinned(id).catch(() => false)]);
  if ('problem' in session) return session;
  const listing = listingOf(session.store.getState().game.id);
  if (binned || !listing) return { problem: binned ? 'binned' : 'too new' };
  // Asked only once there is something to keep, since some browsers put the question to the player.
  persistence ??= askToPersist();
  return { session, listing, module: await listing.load() };
}

export function SheetRoute({ id, print }: { id: string; print?: boolean }): ReactNode {
  const [opening, setOpening] = useState<Opening | null>(null);

  useEffect(() => {
    void open(id)
      .catch((): Opening => ({ problem: 'unloaded' }))
      .then((result) => {
        tell(null);
        if (!('problem' in result)) preferences.put('last sheet', id);
        else if (result.problem !== 'unreachable' && preferences.get('last sheet') === id)
          preferences.remove('last sheet');
        setOpening(result);
      });
  }, [id]);

  // Making a backup must not depend on a cache that may get cleared along with the characters.
  useEffect(() => (opening ? preloadSoon(later, sharedTrays) : undefined), [opening]);

  useEffect(() => (print ? undefined : holdScreenAwake()), [print]);

  if (!opening) return null;
  if ('problem' in opening) {
    const { problem } = opening;
    const exportRaw = async (): Promise<void> => (await later.load()).exportRaw(id);
    const unreadable = problem === 'damaged' || problem === 'too new';
    return (
      <ToRoster
        message={PROBLEMS[problem]}
        action={unreadable ? { label: 'Export raw', run: exportRaw } : undefined}
      />
    );
  }
  const { session, listing, module } = opening;
  return (
    <SessionContext value={session}>
      <GameAccent listing={listing}>{print ? <PrintPage module={module} /> : <module.Screen />}</GameAccent>
    </SessionContext>
  );
}
