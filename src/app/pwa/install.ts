import { create } from 'zustand';
import { isIosTab } from '../../ui/browser/platform';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPrompt;
  }
}

/** The browser's own prompt, while it has one to give. */
export const useInstallPrompt = create<{ prompt: InstallPrompt | null }>(() => ({ prompt: null }));

export function listenForInstall(): void {
  addEventListener('beforeinstallprompt', (prompt) => {
    prompt.preventDefault();
    useInstallPrompt.setState({ prompt });
  });
  addEventListener('appinstalled', () => useInstallPrompt.setState({ prompt: null }));
}

/** Where there is no prompt to give, the player still has something to be told. */
export function needsInstallAdvice(): boolean {
  return isIosTab() || !isSecureContext;
}

/** Asks the browser not to evict our storage. Plain http has no way to ask. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
