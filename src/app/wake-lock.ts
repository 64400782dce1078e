import { preferences } from '../storage/local';

export const staysAwake = (): boolean => preferences.get('screen') !== 'may sleep';

export function setStaysAwake(on: boolean): void {
  preferences.put('screen', on ? 'stays awake' : 'may sleep');
}

/** Keeps the screen on until the returned function is called. The browser may refuse, to save a low battery. */
export function holdScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // The browser lets go whenever the page is hidden.
  function request(): void {
    release();
    if (!document.hidden && staysAwake()) lock = navigator.wakeLock?.request().catch(() => null);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
