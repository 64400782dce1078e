import type { GameModule } from '../panels/common/game-module';
import type { Game } from '../rules/core/game';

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
];

export function listingOf(id: string | undefined): GameListing | undefined {
  return GAMES.find((listing) => listing.id === id);
}

export async function loadGame(id: string): Promise<Game | null> {
  return (await listingOf(id)?.load())?.game ?? null;
}
