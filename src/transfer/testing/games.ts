import { GAMES, loadGame } from '../../app/games';
import { kindOf } from '../../rules/core/book/kind';

export const games = await Promise.all(
  GAMES.map(async ({ id }) => {
    const game = await loadGame(id);
    return { game, importer: await game.importer() };
  }),
);

export const gameNamed = (id) => games.find(({ game }) => game.id === id);
export const kind = (game, id) => kindOf(gameNamed(game).importer, id);
