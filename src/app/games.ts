import type { GameModule } from '../panels/common/game-module';
import type { Game } from '../rules/core/engine/game';

export interface GameListing {
  id: string;
  title: string;
  blurb: string;
  /** For the light theme and the dark. */
  accent: [light: string, dark: string];
  load(): Promise<GameModule>;
}

export const GAMES: readonly GameListing[] = [
  {
    id: 'psiops',
    title: 'PSIOPS',
    blurb: 'Psionic special forces in a secret Cold War.',
    accent: ['#08646f', '#6fd6e3'],
    load: async () => (await import('../panels/psiops')).psiopsModule,
  },
  {
    id: 'alien',
    title: 'Alien',
    blurb: 'For the Evolved Edition. Unofficial, and you need the book.',
    accent: ['#24559c', '#9cc0ff'],
    load: async () => (await import('../panels/alien')).alienModule,
  },
  {
    id: 'twilight',
    title: 'Twilight: 2000',
    blurb: 'For the 4th edition. Unofficial, and you need the book.',
    accent: ['#6b4a8c', '#cdb2f0'],
    load: async () => (await import('../panels/twilight')).twilightModule,
  },
  {
    id: 'beam-saber',
    title: 'Beam Saber',
    blurb: 'Mech pilots in an endless war. Unofficial, and you need the book.',
    accent: ['#9c2768', '#f5a3d0'],
    load: async () => (await import('../panels/beam-saber')).beamSaberModule,
  },
  {
    id: 'sojourner',
    title: 'SOJOURNER',
    blurb: 'For Tactical Mode. Unofficial, and you need the rules.',
    accent: ['#0d6b4d', '#8fe0c0'],
    load: async () => (await import('../panels/sojourner')).sojournerModule,
  },
];

export function listingOf(id: string | undefined): GameListing | undefined {
  return GAMES.find((listing) => listing.id === id);
}

export async function loadGame(id: string): Promise<Game | null> {
  return (await listingOf(id)?.load())?.game ?? null;
}
