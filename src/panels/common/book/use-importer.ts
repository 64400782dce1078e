import { useEffect, useState } from 'react';
import type { GameImporter } from '../../../rules/core/importer/game-importer';
import type { Game } from '../../../rules/core/engine/game';

/** Null until it has loaded. */
export function useImporter(game: Game): GameImporter | null {
  const [{ importer, error }, setLoaded] = useState<{ importer?: GameImporter; error?: unknown }>({});
  useEffect(() => {
    game.importer().then(
      (loaded) => setLoaded({ importer: loaded }),
      (reason: unknown) => setLoaded({ error: reason }),
    );
  }, [game]);
  if (error) throw error;
  return importer ?? null;
}
