import type { Moves } from '../../../core/engine/moves';
import type { Turn, Sheet } from '../../sheet';
import { factionOf, levelOf, type Faction } from '../../squad-sheet';
import { EMPLOYER_BONUS, SUPPLIES } from '../../tables/squad';
import { isSpent } from '../pilot/owed';
import { spendStress, tickDrive } from '../pilot/stress';
import { extraDice, type RollOptions } from '../rolls/modifiers';
import { rollPool, supplyFrom } from '../rolls/pool';
import { changeTrust, gainRep, tickGoal, tierOf } from '../squad/standing';
import { gain } from '../squad/supply';
import { advanceStage, requireStage } from './stages';

export interface RewardOptions extends RollOptions {
  furtheredDrive?: boolean;
  servedGoal?: boolean;
  hidden?: boolean;
  /** The second roll that the Golden Streets ability allows. */
  rollAgain?: boolean;
}

function supplyRoll(turn: Turn, employer: Faction, command: RewardOptions): void {
  const { sheet } = turn;
  const dice = [
    { source: 'Target’s tier', amount: sheet.squad.mission.targetTier, topic: 'Reward' },
    { source: `Status with ${employer.name}`, amount: employer.status, topic: 'Reward' },
    ...extraDice(sheet, ['Supply'], command),
  ];
  if (command.rollAgain) {
    spendStress(turn, 1, 'Golden Streets');
    turn.requests.push({ kind: 'golden streets' });
  }
  let points = supplyFrom(rollPool(turn, { label: 'Supply', dice }));
  if (command.rollAgain)
    points = Math.max(
      points,
      supplyFrom(rollPool(turn, { id: 'again', label: 'Second supply roll', dice, minor: true })),
    );
  else if (sheet.squad.benefits.includes('Golden Streets') && !isSpent(sheet, 'pilot'))
    turn.offer('Roll again · 1 stress', { rollAgain: true });
  gain(turn, 'unassigned', points, 'the supply roll');
  sheet.squad.supplier = employer.id;
}

export function reward(turn: Turn, command: RewardOptions): void {
  const { sheet } = turn;
  const { squad } = sheet;
  turn.title = 'Reward';
  requireStage(turn, 'Reward');
  const employer = factionOf(squad, squad.mission.employer);
  if (employer) supplyRoll(turn, employer, command);
  else turn.note('An independent mission has no supply roll.');

  const type = employer?.type ?? 'Independent';
  const { trust = 0, rep: bonusRep = 0, ...supplies } = EMPLOYER_BONUS[type];
  for (const supply of SUPPLIES) gain(turn, supply, supplies[supply] ?? 0, `${type} bonus`);
  changeTrust(turn, employer, trust, `${type} bonus`);
  if (command.furtheredDrive) tickDrive(turn);
  // Each pilot has a Drive of their own, so the others are asked whatever this one answered.
  turn.requests.push({ kind: 'drive' });
  if (command.servedGoal) tickGoal(turn);

  const earned = command.hidden ? 0 : Math.max(0, 2 + squad.mission.targetTier - tierOf(squad));
  const sources = {
    'the mission': earned,
    independence: bonusRep,
    'Trophies Room': levelOf(squad, 'Trophies Room'),
  };
  for (const [why, amount] of Object.entries(sources))
    if (amount > 0) turn.because('rep', `${why} +${amount}`);
  gainRep(turn, earned + bonusRep + sources['Trophies Room']);
  advanceStage(turn);
}

export const rewardMoves = { reward } satisfies Moves<Sheet>;
