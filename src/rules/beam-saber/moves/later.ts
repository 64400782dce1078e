import { actionMoves } from './rolls/action-roll';
import { activityMoves } from './mission/activities';
import { perkMoves } from './mission/base-perks';
import { cohortMoves } from './squad/cohorts';
import { downtimeMoves } from './mission/downtime';
import { engagementMoves } from './mission/engagement';
import { entanglementMoves } from './mission/entanglement';
import { fortuneMoves } from './rolls/fortune';
import { resistanceMoves } from './rolls/resistance';
import { rewardMoves } from './mission/reward';
import { stageMoves } from './mission/stages';
import { teamworkMoves } from './rolls/teamwork';
import { trustMoves } from './mission/trust';
import { upgradeMoves } from './squad/upgrades';
import { limitMoves } from './pilot/limits';

/** The first tab is drawn without these. */
export const laterMoves = {
  ...actionMoves,
  ...activityMoves,
  ...perkMoves,
  ...cohortMoves,
  ...downtimeMoves,
  ...engagementMoves,
  ...entanglementMoves,
  ...fortuneMoves,
  ...resistanceMoves,
  ...rewardMoves,
  ...stageMoves,
  ...teamworkMoves,
  ...trustMoves,
  ...upgradeMoves,
  ...limitMoves,
};
