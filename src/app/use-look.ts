import { useLayoutEffect } from 'react';

/** Dresses the page in a game's look. It is set on the root, so that it reaches the edges of the screen. */
export function useLook(game: string | undefined): void {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    if (game) dataset.game = game;
    else delete dataset.game;
    return () => void delete dataset.game;
  }, [game]);
}
