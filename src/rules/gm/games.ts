import { gmRules as alien } from '../alien/table/gm-rules';
import { gmRules as beamSaber } from '../beam-saber/table/gm-rules';
import { forGame, type PerGame } from '../core/game-ids';
import type { GmRules } from '../core/gm/gm-rules';
import type { Sheet } from '../core/gm/sheet';
import { gmRules as psiops } from '../psiops/table/gm-rules';
import { gmRules as sojourner } from '../sojourner/table/gm-rules';
import { gmRules as twilight } from '../twilight/table/gm-rules';

const GM_RULES: PerGame<GmRules> = { psiops, alien, twilight, 'beam-saber': beamSaber, sojourner };

/** For a game that only a newer version knows. Its foes keep their figures, and have no rules. */
const UNKNOWN_GAME: GmRules = {
  title: 'Another game',
  figures: {},
  tracks: [],
  vitals: [],
  line: () => [],
  conditions: () => [],
  outAs: () => false,
  shows: { harm: 'Its state' },
  foeActions: {},
  squadRequests: {},
  tools: {},
};

export const gmRulesOf = ({ game }: Pick<Sheet, 'game'>): GmRules => forGame(GM_RULES, game) ?? UNKNOWN_GAME;
