import { alien } from '../../alien/game';
import { beamSaber } from '../../beam-saber/game';
import { gm } from '../../gm/game';
import { psiops } from '../../psiops/game';
import { sojourner } from '../../sojourner/game';
import { twilight } from '../../twilight/game';
import { everyGame } from './every-game';

export const GAMES = everyGame([psiops, alien, twilight, beamSaber, sojourner], ({ id }) => id);

/** The rules without their panels, which need a browser. */
export const loadGame = async (id) => [...GAMES, gm].find((game) => game.id === id) ?? null;
