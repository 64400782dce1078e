import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { clamp, signed } from '../../../core/sheet/numbers';
import type { Turn, Sheet } from '../../sheet';
import { SQUAD_LIMITS, type Faction, type OtherSquad, type Squad } from '../../squad-sheet';
import { GOAL_BENEFITS, GOAL_CLOCK, STATUS_NAMES, SUPPLIES } from '../../tables/squad';
import { pay } from './supply';

// How the squad stands: its tier, hold and rep, and its trust and status with others.

export interface DevelopOptions {
  /** An ability halves the cost of a tier. */
  sponsored?: boolean;
}

const { min: WORST, max: BEST } = SQUAD_LIMITS.status;
const TRUST_SPAN = 8;

type Hold = Pick<Squad, 'tier' | 'strongHold'>;

export function weakened({ tier, strongHold }: Hold): Hold {
  return strongHold || tier === 0 ? { tier, strongHold: false } : { tier: tier - 1, strongHold: true };
}

export function inVendetta({ squads, ignoresVendetta }: Squad): boolean {
  return !ignoresVendetta && squads.some(({ status }) => status === WORST);
}

/** A vendetta costs a step of hold for as long as it lasts. */
export function holdOf(squad: Squad): Hold {
  return inVendetta(squad) ? weakened(squad) : squad;
}

export function tierOf(squad: Squad): number {
  return holdOf(squad).tier;
}

export function repTrack({ heart }: Squad): number {
  return 12 - heart;
}

export function statusText(status: number): string {
  return `${signed(status)} ${STATUS_NAMES[status - WORST]}`;
}

/** Trust rolls over into status at 9 and at 0, except where status can go no further. */
/** Trust that runs off either end of its track becomes status. */
export function rolledOver(status: number, trust: number): Pick<Faction, 'status' | 'trust'> {
  if (trust > TRUST_SPAN && status < BEST) return rolledOver(status + 1, trust - TRUST_SPAN);
  if (trust < 1 && status > WORST) return rolledOver(status - 1, trust + TRUST_SPAN);
  return { status: clamp(status, WORST, BEST), trust: clamp(trust, 0, TRUST_SPAN + 1) };
}

export function changeTrust(turn: Turn, faction: Faction | undefined, by: number, why: string): void {
  if (by === 0) return;
  if (!faction) return turn.note(`No faction is named to take ${signed(by)} trust (${why}).`);
  Object.assign(faction, rolledOver(faction.status, faction.trust + by));
  turn.because(`trust ${faction.id}`, why);
}

export function changeStatus(turn: Turn, group: Faction | OtherSquad, by: number, why: string): void {
  group.status = clamp(group.status + by, WORST, BEST);
  turn.because(`${'trust' in group ? 'faction' : 'squad'} status ${group.id}`, why);
}

function strengthenHold(turn: Turn): void {
  Object.assign(turn.sheet.squad, { rep: 0, strongHold: true });
  turn.note('The rep track is full, so your hold becomes strong.');
}

export function gainRep(turn: Turn, amount: number): void {
  const { squad } = turn.sheet;
  squad.rep = Math.min(repTrack(squad), squad.rep + amount);
  if (squad.rep < repTrack(squad)) return;
  if (squad.strongHold) turn.note('The rep track is full. The squad can pay for its next tier.');
  else strengthenHold(turn);
}

export function develop(turn: Turn, { sponsored }: DevelopOptions): void {
  const { squad } = turn.sheet;
  turn.title = 'Squad development';
  if (squad.rep < repTrack(squad))
    refuse(`That takes ${repTrack(squad)} Rep, and the squad has ${squad.rep}.`);
  if (!squad.strongHold) return strengthenHold(turn);
  if (squad.tier >= 4) turn.forbid('A squad of pilots stops at tier 4.');
  for (const supply of SUPPLIES) pay(turn, supply, (sponsored ? 2 : 4) * (squad.tier + 1), 'a new tier');
  Object.assign(squad, { rep: 0, strongHold: false, tier: squad.tier + 1 });
}

export function tickGoal(turn: Turn): void {
  const { squad } = turn.sheet;
  const { goal } = squad;
  squad.goalTicks += 1;
  if (squad.goalTicks < GOAL_CLOCK) return;
  turn.note(
    `The patron’s goal is met. ${goal ? `${GOAL_BENEFITS[goal]} ` : ''}Choose its next on the Squad tab.`,
  );
  if (goal && !squad.benefits.includes(goal)) squad.benefits.push(goal);
  Object.assign(squad, { goal: null, goalTicks: 0 });
}

export const standingMoves = { develop } satisfies Moves<Sheet>;
