import '../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startStorage } from '../store/sessions';
import { guardAgainstDoubleTaps } from '../ui/double-tap';
import { keepFieldAboveKeyboard } from '../ui/keyboard';
import { App } from './App';
import { listenForInstall } from './install';
import { headStart } from './opening';
import { reloadOnceIfDisconnected } from './recover-connection';
import { registerServiceWorker } from './service-worker';
import { applyTheme } from './theme';

applyTheme();
guardAgainstDoubleTaps();
keepFieldAboveKeyboard();
startStorage();
headStart();
listenForInstall();
document.addEventListener('visibilitychange', reloadOnceIfDisconnected);
addEventListener('load', () => void registerServiceWorker());

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
