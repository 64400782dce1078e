// Runs before React's own code does, so that the last sheet's game and character are on their way meanwhile.
import { sheetPath } from '../../panels/common/routes';
import { createCharacters, type Characters } from '../../store/characters';
import { thisBrowser } from '../../store/device';
import { preferences } from '../../store/preferences';
import { listingOf, loadGame } from '../games';

/** By then the sheet's route has opened the character for itself. */
const HAND_OVER_MS = 2000;

function start(): Characters {
  const store = createCharacters(thisBrowser(loadGame));
  const id = preferences.get('last sheet');
  if (id && ['', '#/', `#${sheetPath(id)}`].includes(location.hash)) {
    history.replaceState(history.state, '', `#${sheetPath(id)}`);
    // The sheet's route asks again, and reports any failure.
    void Promise.allSettled([listingOf(preferences.get('last game') ?? '')?.load(), store.open(id)]).then(
      () => setTimeout(() => store.close(id), HAND_OVER_MS),
    );
  }
  return store;
}

/** The page's one store, which only main.tsx imports. In a browser that is too old, index.html has removed the root. */
export const characters: Characters | null = document.getElementById('root') && start();
