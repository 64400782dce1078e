import { useEffect, useState } from 'react';
import { useOpenCharacter } from '../open-character';

/** A break of this long ends a sitting. */
export const AWAY_MS = 12 * 60 * 60 * 1000;

/** The time when the player last came to the screen. A phone may keep the app open in the background for a week. */
export function useArrival(): number {
  const { now } = useOpenCharacter();
  const [arrival, setArrival] = useState(now);
  useEffect(() => {
    const update = (): void => setArrival(now());
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, [now]);
  return arrival;
}
