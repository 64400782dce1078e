import '../ui/theme.css';
import './head-start';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { guardAgainstDoubleTaps } from '../ui/double-tap';
import { keepFieldAboveKeyboard } from '../ui/keyboard';
import { App } from './App';
import { listenForInstall } from './install';
import { reloadOnceIfDisconnected } from './recover-connection';
import { registerServiceWorker } from './service-worker';
import { applyTheme } from './theme';

applyTheme();
guardAgainstDoubleTaps();
keepFieldAboveKeyboard();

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
