import '../alien/look.css';
import '../beam-saber/look.css';
import '../sojourner/look.css';
import '../twilight/look.css';
import type { ReferenceArticle } from '../../rules/core/text/reference';
import { DEFAULT_HOUSE_RULES } from '../../rules/psiops/house-rules';

const REFERENCES: Record<string, (() => Promise<ReferenceArticle[]>) | undefined> = {
  async psiops() {
    return (await import('../../rules/psiops/text/reference')).psiopsReference(DEFAULT_HOUSE_RULES);
  },
  alien: async () => (await import('../../rules/alien/text/reference')).ALIEN_REFERENCE,
  twilight: async () => (await import('../../rules/twilight/text/reference')).TWILIGHT_REFERENCE,
  'beam-saber': async () => (await import('../../rules/beam-saber/text/reference')).BEAM_SABER_REFERENCE,
  sojourner: async () => (await import('../../rules/sojourner/text/reference')).SOJOURNER_REFERENCE,
};

export const referenceOf = async (game: string): Promise<ReferenceArticle[]> =>
  (await REFERENCES[game]?.()) ?? [];
