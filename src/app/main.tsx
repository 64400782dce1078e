import '../ui/theme.css';
import { StrictMode } from 'react';
import { CharactersContext } from '../panels/common/characters';
import { createCharacters } from '../store/characters';
import { painted, thisBrowser } from '../store/device';
import { holdBackgroundDownloads } from '../ui/browser/background-downloads';
import { guardAgainstDoubleTaps } from '../ui/browser/double-tap';
import { watchHistory } from '../ui/browser/history';
import { keepFieldAboveKeyboard } from '../ui/browser/keyboard';
import { App } from './App';
import { listenForInstall, openWaitingInvite } from './pwa/install';
import { reloadOnceIfDisconnected } from './pwa/reloading';
import { registerServiceWorker } from './pwa/service-worker';
import { applyTheme } from './settings/theme';
import { loadGame } from './games';
import { putFirstScreenFirst } from './startup/first-visit';
import { openLastSheet } from './startup/opening';
import { Staying, StayingContext } from './table/staying/staying';
import { answerTapsPromptly } from '../ui/browser/prompt-taps';

async function run(root: HTMLElement): Promise<void> {
  const store = createCharacters(thisBrowser(loadGame));
  const staying = new Staying(store);
  openWaitingInvite();
  const ready = Promise.all([import('./startup/react-dom'), openLastSheet(store)]);
  applyTheme();
  watchHistory();
  guardAgainstDoubleTaps();
  answerTapsPromptly();
  keepFieldAboveKeyboard();
  listenForInstall();

  document.addEventListener('visibilitychange', () => {
    store.setInSight(!document.hidden);
    void reloadOnceIfDisconnected(store);
  });
  // Captured, so that it comes before Dexie closes the database for the back-forward cache.
  addEventListener('pagehide', () => store.setInSight(false), { capture: true });

  const [{ createRoot }] = await ready;
  createRoot(root).render(
    <StrictMode>
      <CharactersContext value={store}>
        <StayingContext value={staying}>
          <App />
        </StayingContext>
      </CharactersContext>
    </StrictMode>,
  );
  // Not on `load`, which WebKit can fire before this module has run.
  await painted();
  putFirstScreenFirst(store);
  // The open sheet's storage goes before all other code, which would only make Saved wait.
  const saved = store.caughtUp().then(painted);
  holdBackgroundDownloads(saved);
  void registerServiceWorker(store);
  await saved;
  void staying.resume();
  store.safeCopy.resume();
}

// In a browser that is too old, index.html has removed the root.
const root = document.getElementById('root');
// Whatever takes a stack trace makes V8 parse each function on the stack again, and this one is the whole chunk.
if (root) queueMicrotask(() => void run(root));
