import { useEffect, useState, type ReactNode } from 'react';
import type { GameModule } from '../panels/common/game-module';
import { SessionContext } from '../panels/common/session';
import { preferences } from '../storage/local';
import { isBinned } from '../storage/roster';
import { openCharacter, type Session } from '../store/sessions';
import { GameAccent } from './GameAccent';
import { listingOf, loadGame, type GameListing } from './games';
import { ToRoster } from './roster/Roster';
import { tell } from './roster/roster-message';

const PROBLEMS = {
  missing: 'That character is not on this device, so here are the ones that are.',
  binned: 'That character is in the bin. Restore it to open it.',
  damaged: 'That character’s data is damaged, so it was left untouched.',
  'too new': 'That character was saved by a newer Dogtag, and was left untouched. Update to open it.',
  unloaded: 'The game could not be loaded. Open Dogtag once with a connection, and it will work without one.',
} as const;

type Opening =
  { session: Session; listing: GameListing; module: GameModule } | { problem: keyof typeof PROBLEMS };

async function open(id: string): Promise<Opening> {
  const [session, binned] = await Promise.all([openCharacter(id, loadGame), isBinned(id).catch(() => false)]);
  if ('problem' in session) return session;
  const listing = listingOf(session.store.getState().game.id);
  if (binned || !listing) return { problem: binned ? 'binned' : 'too new' };
  return { session, listing, module: await listing.load() };
}

export function SheetRoute({ id }: { id: string }): ReactNode {
  const [opening, setOpening] = useState<Opening | null>(null);

  useEffect(() => {
    void open(id)
      .catch((): Opening => ({ problem: 'unloaded' }))
      .then((result) => {
        tell(null);
        if (!('problem' in result)) preferences.put('last sheet', id);
        else if (preferences.get('last sheet') === id) preferences.remove('last sheet');
        setOpening(result);
      });
  }, [id]);

  if (!opening) return null;
  if ('problem' in opening) return <ToRoster message={PROBLEMS[opening.problem]} />;
  const { session, listing, module } = opening;
  return (
    <SessionContext value={session}>
      <GameAccent listing={listing}>
        <module.Screen />
      </GameAccent>
    </SessionContext>
  );
}
