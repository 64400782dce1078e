import { forGame, type PerGame } from '../../rules/core/game-ids';
import type { Example } from '../../rules/core/gm/example';
import type { Comparison } from '../../rules/core/text/comparison';
import type { Printout } from '../../rules/core/text/printout';
import type { ReferenceArticle } from '../../rules/core/text/reference';
import { DEFAULT_HOUSE_RULES } from '../../rules/psiops/house-rules';
import type { DraftForms } from '../common/book/draft-form';

// The GM's screen takes the look of whichever game it runs.
import.meta.glob('../*/look.css', { eager: true });

/** What lays out a player's sheet for the GM: whole, and as a column of the grid. */
export type Layouts = [{ printout(sheet: unknown): Printout }, { comparison(sheet: unknown): Comparison }];

/** What the GM's screen needs of a game besides its GM's rules. Each part loads when it is first used. */
interface GmParts {
  reference(): Promise<ReferenceArticle[]>;
  draftForms(): Promise<{ DRAFT_FORMS: DraftForms }>;
  layouts(): Promise<Layouts>;
  lootKinds: string[];
  example?: () => Promise<Example>;
}

const GM_PARTS: PerGame<GmParts> = {
  psiops: {
    reference: async () =>
      (await import('../../rules/psiops/text/reference')).psiopsReference(DEFAULT_HOUSE_RULES),
    draftForms: () => import('../psiops/draft-forms'),
    layouts: () =>
      Promise.all([import('../../rules/psiops/text/printout'), import('../../rules/psiops/text/comparison')]),
    lootKinds: ['items'],
    example: async () => (await import('../../rules/psiops/example')).example,
  },
  alien: {
    reference: async () => (await import('../../rules/alien/text/reference')).ALIEN_REFERENCE,
    draftForms: () => import('../alien/draft-forms'),
    layouts: () =>
      Promise.all([import('../../rules/alien/text/printout'), import('../../rules/alien/text/comparison')]),
    lootKinds: ['gear', 'weapons', 'supplies'],
  },
  twilight: {
    reference: async () => (await import('../../rules/twilight/text/reference')).TWILIGHT_REFERENCE,
    draftForms: () => import('../twilight/draft-forms'),
    layouts: () =>
      Promise.all([
        import('../../rules/twilight/text/printout'),
        import('../../rules/twilight/text/comparison'),
      ]),
    lootKinds: ['gear', 'weapons'],
  },
  'beam-saber': {
    reference: async () => (await import('../../rules/beam-saber/text/reference')).BEAM_SABER_REFERENCE,
    draftForms: () => import('../beam-saber/draft-forms'),
    layouts: () =>
      Promise.all([
        import('../../rules/beam-saber/text/printout'),
        import('../../rules/beam-saber/text/comparison'),
      ]),
    lootKinds: ['pilot gear', 'vehicle gear'],
  },
  sojourner: {
    reference: async () => (await import('../../rules/sojourner/text/reference')).SOJOURNER_REFERENCE,
    draftForms: () => import('../sojourner/draft-forms'),
    layouts: () =>
      Promise.all([
        import('../../rules/sojourner/text/printout'),
        import('../../rules/sojourner/text/comparison'),
      ]),
    lootKinds: ['items'],
  },
};

export const referenceOf = async (game: string): Promise<ReferenceArticle[]> =>
  (await forGame(GM_PARTS, game)?.reference()) ?? [];

/** The forms for a game's entries, in which loot is prepared. */
export const draftFormsOf = async (game: string): Promise<DraftForms> =>
  (await forGame(GM_PARTS, game)?.draftForms())?.DRAFT_FORMS ?? {};

/** The ids of the kinds of entry that can be found in a scene, the most usual first. */
export const lootKindsOf = (game: string): string[] => forGame(GM_PARTS, game)?.lootKinds ?? [];

/** What loads the game's example mission, if it has one. */
export const exampleLoaderOf = (game: string): GmParts['example'] => forGame(GM_PARTS, game)?.example;

export const layoutsOf = async (game: string): Promise<Layouts | undefined> =>
  forGame(GM_PARTS, game)?.layouts();
