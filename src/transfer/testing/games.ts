import { GAMES, loadGame } from '../../app/games';
import { shelfOf } from '../../rules/core/book/shelf';

export const games = await Promise.all(
  GAMES.map(async ({ id }) => {
    const game = await loadGame(id);
    return { game, bringing: await game.bringing() };
  }),
);

export const gameNamed = (id) => games.find(({ game }) => game.id === id);
export const shelf = (game, id) => shelfOf(gameNamed(game).bringing, id);
