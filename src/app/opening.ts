import type { GameModule } from '../panels/common/game-module';
import { preferences } from '../storage/local';
import { isBinned } from '../storage/roster';
import { openCharacter, type Session, type Unopenable } from '../store/sessions';
import { listingOf, loadGame, type GameListing } from './games';
import { askToPersist } from './install';

export type Problem = Unopenable['problem'] | 'binned' | 'unloaded';
export type Opening = { session: Session; listing: GameListing; module: GameModule } | { problem: Problem };

let persistence: Promise<boolean> | undefined;

async function read(id: string): Promise<Opening> {
  const [session, binned] = await Promise.all([openCharacter(id, loadGame), isBinned(id).catch(() => false)]);
  if ('problem' in session) return session;
  const listing = listingOf(session.store.getState().game.id);
  if (binned || !listing) return { problem: binned ? 'binned' : 'too new' };
  // Asked only once there is something to keep, since some browsers put the question to the player.
  persistence ??= askToPersist();
  return { session, listing, module: await listing.load() };
}

/** Opens a character with its game, and remembers it for the next start. */
export async function openSheet(id: string): Promise<Opening> {
  const opening = await read(id).catch((): Opening => ({ problem: 'unloaded' }));
  if (!('problem' in opening)) {
    preferences.put('last sheet', id);
    preferences.put('last game', opening.listing.id);
  } else if (opening.problem !== 'unreachable' && preferences.get('last sheet') === id) {
    preferences.remove('last sheet');
  }
  return opening;
}
