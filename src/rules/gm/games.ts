import { referee as alien } from '../alien/table/gm-rules';
import { referee as beamSaber } from '../beam-saber/table/gm-rules';
import type { Referee } from '../core/gm/gm-rules';
import type { Sheet } from '../core/gm/sheet';
import { referee as psiops } from '../psiops/table/gm-rules';
import { referee as sojourner } from '../sojourner/table/gm-rules';
import { referee as twilight } from '../twilight/table/gm-rules';

const REFEREES = new Map(Object.entries({ psiops, alien, twilight, 'beam-saber': beamSaber, sojourner }));

/** For a game that only a newer version knows. Its foes keep their figures, and have no rules. */
const STRANGER: Referee = {
  title: 'Another game',
  figures: {},
  tracks: [],
  vitals: [],
  line: () => [],
  conditions: () => [],
  outAs: () => false,
  shows: { harm: 'Its state' },
  foeActs: {},
  calls: {},
  tools: {},
};

export const refereeOf = ({ game }: Pick<Sheet, 'game'>): Referee => REFEREES.get(game) ?? STRANGER;
