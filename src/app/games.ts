import type { GameModule } from '../panels/common/game-module';
import type { Game } from '../rules/core/engine/game';
import { GAME_IDS, type PerGame } from '../rules/core/game-ids';

export interface GameListing {
  id: string;
  title: string;
  blurb: string;
  /** The game's own word for "characters", if it has one. */
  characters?: string;
  load(): Promise<GameModule>;
}

const LISTINGS: PerGame<Omit<GameListing, 'id'>> = {
  psiops: {
    title: 'PSIOPS',
    blurb: 'Psionic special forces in a secret Cold War.',
    characters: 'operatives',
    load: async () => (await import('../panels/psiops')).psiopsModule,
  },
  alien: {
    title: 'Alien',
    blurb: 'Evolved Edition',
    load: async () => (await import('../panels/alien')).alienModule,
  },
  twilight: {
    title: 'Twilight: 2000',
    blurb: '4th edition',
    load: async () => (await import('../panels/twilight')).twilightModule,
  },
  'beam-saber': {
    title: 'Beam Saber',
    blurb: 'Pilot, mech and squad',
    characters: 'pilots',
    load: async () => (await import('../panels/beam-saber')).beamSaberModule,
  },
  sojourner: {
    title: 'SOJOURNER',
    blurb: 'Tactical Mode',
    load: async () => (await import('../panels/sojourner')).sojournerModule,
  },
};

export const GAMES: readonly GameListing[] = GAME_IDS.map((id) => ({ id, ...LISTINGS[id] }));

/** The GM's screen is stored and opened like a character, but is not offered as a game. */
export const GM_SCREEN: GameListing = {
  id: 'gm',
  title: 'GM’s screen',
  blurb: '',
  load: async () => (await import('../panels/gm')).gmModule,
};

export function listingOf(id: string | undefined): GameListing | undefined {
  return [...GAMES, GM_SCREEN].find((listing) => listing.id === id);
}

export async function loadGame(id: string): Promise<Game | null> {
  return (await listingOf(id)?.load())?.game ?? null;
}
