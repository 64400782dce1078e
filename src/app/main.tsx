import '../ui/theme.css';
import { characters } from './startup/head-start';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { CharactersContext } from '../panels/common/characters';
import type { Characters } from '../store/characters';
import { guardAgainstDoubleTaps } from '../ui/browser/double-tap';
import { watchHistory } from '../ui/browser/history';
import { keepFieldAboveKeyboard } from '../ui/browser/keyboard';
import { App } from './App';
import { listenForInstall } from './pwa/install';
import { reloadOnceIfDisconnected } from './pwa/reloading';
import { registerServiceWorker } from './pwa/service-worker';
import { applyTheme } from './settings/theme';

function run(store: Characters, root: HTMLElement): void {
  applyTheme();
  watchHistory();
  guardAgainstDoubleTaps();
  keepFieldAboveKeyboard();
  listenForInstall();

  document.addEventListener('visibilitychange', () => {
    store.setInSight(!document.hidden);
    void reloadOnceIfDisconnected(store);
  });
  // Captured, so that it comes before Dexie closes the database for the back-forward cache.
  addEventListener('pagehide', () => store.setInSight(false), { capture: true });
  addEventListener('load', () => void registerServiceWorker(store));

  createRoot(root).render(
    <StrictMode>
      <CharactersContext value={store}>
        <App />
      </CharactersContext>
    </StrictMode>,
  );
}

const root = document.getElementById('root');
if (characters && root) run(characters, root);
