import { preferences } from '../../store/preferences';

export const staysAwake = (): boolean => preferences.get('screen') !== 'may sleep';

export function setStaysAwake(on: boolean): void {
  preferences.put('screen', on ? 'stays awake' : 'may sleep');
}

/** Keeps the screen on until the returned function is called. The browser may refuse, to save a low battery. */
export function holdScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  /** It is held, or has been asked for. */
  let wanted = false;

  function letGo(): null {
    wanted = false;
    return null;
  }

  function request(): void {
    if (wanted || document.hidden || !navigator.wakeLock || !staysAwake()) return;
    wanted = true;
    lock = navigator.wakeLock.request().then((held) => {
      held.addEventListener('release', letGo);
      return held;
    }, letGo);
  }

  // The browser lets go whenever the page is hidden, and WebKit grants it only just after a tap.
  const listening = new AbortController();
  for (const type of ['visibilitychange', 'click'])
    document.addEventListener(type, request, { capture: true, signal: listening.signal });
  request();
  return () => {
    listening.abort();
    void lock.then((held) => held?.release());
  };
}
