import { useEffect, useState } from 'react';
import type { Bringing } from '../../../rules/core/book/shelf';
import type { Game } from '../../../rules/core/engine/game';

/** Null until it has loaded. */
export function useBringing(game: Game): Bringing | null {
  const [{ bringing, error }, setLoaded] = useState<{ bringing?: Bringing; error?: unknown }>({});
  useEffect(() => {
    game.bringing().then(
      (loaded) => setLoaded({ bringing: loaded }),
      (reason: unknown) => setLoaded({ error: reason }),
    );
  }, [game]);
  if (error) throw error;
  return bringing ?? null;
}
