import { useEffect, useState } from 'react';
import { useCharacters, useStatus } from '../../panels/common/characters';
import type { GameModule } from '../../panels/common/game-module';
import type { Characters } from '../../store/characters';
import type { Unopenable } from '../../store/open/in-play';
import type { OpenCharacter } from '../../store/open/open-character';
import { listingOf, type GameListing } from '../games';
import { sheetPath } from '../../panels/common/routes';
import { preferences } from '../../store/preferences';

export type Problem = Unopenable['problem'] | 'unloaded';
export type Opening =
  { character: OpenCharacter; listing: GameListing; module: GameModule } | { problem: Problem };

type Asked = ReturnType<Characters['open']>;

async function withItsGame(asked: Asked): Promise<Opening> {
  const character = await asked;
  if ('problem' in character) return character;
  const listing = listingOf(character.store.getState().game.id);
  return listing ? { character, listing, module: await listing.load() } : { problem: 'too new' };
}

const open = (asked: Asked): Promise<Opening> => withItsGame(asked).catch(() => ({ problem: 'unloaded' }));

/** Storage that hangs must not keep the notices off the screen. */
const LONGEST_WAIT_MS = 1500;

/** The last sheet, from when start-up has opened it until its route has. */
let early: { id: string; opening: Opening } | undefined;

/** Opens the last sheet, if that is where the page is going, so that React's first render can draw all of it. */
export async function openLastSheet(characters: Characters): Promise<void> {
  const id = preferences.get('last sheet');
  if (!id || !['', '#/', `#${sheetPath(id)}`].includes(location.hash)) return;
  history.replaceState(history.state, '', `#${sheetPath(id)}`);
  // The game is asked for along with the character. A failure shows when the character needs it.
  listingOf(preferences.get('last game') ?? '')
    ?.load()
    .catch(() => undefined);
  const opened = open(characters.openEarly(id)).then((opening) => {
    early = { id, opening };
    setTimeout(() => {
      early = undefined;
      characters.close(id);
    }, LONGEST_WAIT_MS);
  });
  await Promise.race([opened, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

/** Opens a character with its game, for as long as the component is on screen. Null while that is under way. */
export function useOpening(id: string): Opening | null {
  const characters = useCharacters();
  const [opening, setOpening] = useState(early?.id === id ? early.opening : null);
  const [attempt, setAttempt] = useState(0);
  // A character that failed to open while storage was stalled is opened again once storage answers.
  const isStalled = useStatus(({ problem }) => problem === 'stalled');
  if (opening && 'problem' in opening && opening.problem === 'stalled' && !isStalled) {
    setOpening(null);
    setAttempt(attempt + 1);
  }
  useEffect(() => {
    early = undefined;
    const isSame = (a: Opening | null, b: Opening): boolean =>
      a !== null && 'character' in a && 'character' in b && a.character === b.character;
    void open(characters.open(id)).then((found) =>
      setOpening((known) => (isSame(known, found) ? known : found)),
    );
    return () => characters.close(id);
    // oxlint-disable-next-line react/exhaustive-deps -- each attempt opens it again
  }, [characters, id, attempt]);
  return opening;
}
