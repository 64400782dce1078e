import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { blankTour, type Turn, type Sheet } from '../../sheet';
import { blankMission, levelOf, otherSquadOf, SQUAD_LIMITS, type Mission } from '../../squad-sheet';
import { SIDES } from '../../tables/actions';
import { STAGES, type Stage } from '../../tables/missions';
import { SUPPLIES } from '../../tables/squad';
import { undeclare } from '../pilot/gear';
import { isAtLimit, requireNothingOwed } from '../pilot/owed';
import { takeStress } from '../pilot/stress';
import { COHORT_DEAD } from '../squad/cohorts';
import { gain, supplyCap } from '../squad/supply';

// The round of play: planning, the mission, reward, trust, entanglement and downtime.

export function requireStage({ sheet }: Turn, stage: Stage): void {
  requireNothingOwed(sheet);
  const { stage: now } = sheet.squad.mission;
  if (now !== stage)
    refuse(`That belongs to the ${stage.toLowerCase()} step, and you are at ${now.toLowerCase()}.`);
}

export function planNextMission({ sheet: { squad } }: Turn): void {
  squad.mission = {
    ...blankMission(squad.mission.number + 1, squad.patron),
    target: squad.mission.target,
    tactic: squad.orders ?? 'Assault',
  };
}

/** Goes on to the next stage, and does what the squad does on reaching it. */
export function advanceStage(turn: Turn): void {
  const { squad } = turn.sheet;
  const { mission } = squad;
  const next = STAGES[STAGES.indexOf(mission.stage) + 1];
  if (!next) return planNextMission(turn);
  mission.stage = next;
  if (next === 'Under way') {
    const hostile = squad.squads.filter(({ status }) => status === SQUAD_LIMITS.status.min);
    mission.vendettas = [...new Set(hostile.flatMap(({ faction }) => faction ?? []))];
    squad.orders = null;
  } else if (next === 'Reward') {
    const friend = otherSquadOf(squad, squad.favour);
    if (friend)
      turn.note(`The favour for ${friend.name} is due. If it is not done, the table says what that costs.`);
    Object.assign(squad, { unrest: false, favour: null });
  } else if (next === 'Entanglement') {
    squad.cohorts = squad.cohorts.filter(({ guest }) => !guest);
  } else if (next === 'Downtime') {
    gain(turn, 'unassigned', levelOf(squad, 'Airfield'), 'Airfield');
  }
}

function chargeForNoRest(turn: Turn): void {
  const { tour, scars } = turn.sheet;
  if (tour.letter) takeStress(turn, 3, 'the letter from home');
  if (!tour.cutLoose && !tour.scarred) takeStress(turn, scars.length, 'scars, with no Cut Loose');
}

/** The pilot's side of a change of stage, which also follows from a squadmate's moving the squad on. */
export function followSquad(turn: Turn, before: Pick<Mission, 'number' | 'stage'>): void {
  const { sheet, command } = turn;
  const { number, stage } = sheet.squad.mission;
  const newMission = number !== before.number;
  const { lastTour, stress } = sheet;
  const isShared = command.type === 'shareSquad';
  if (isShared && number < before.number && lastTour?.number === number) {
    Object.assign(sheet, { tour: lastTour.tour, sparkSpent: lastTour.sparkSpent });
    delete sheet.lastTour;
    return takeStress(turn, -lastTour.stress, 'downtime goes on');
  }
  if (isShared && before.stage === 'Downtime' && number > before.number) chargeForNoRest(turn);
  if (isShared && number > before.number)
    sheet.lastTour = {
      number: before.number,
      tour: sheet.tour,
      sparkSpent: sheet.sparkSpent,
      stress: sheet.stress - stress,
    };
  if (number === before.number + 1) turn.chapter = before.number;
  if (newMission) {
    sheet.tour = blankTour();
    sheet.sparkSpent = false;
    sheet.pilot.gear.forEach(undeclare);
  }
  if (newMission || (stage === 'Downtime' && before.stage !== stage))
    for (const item of sheet.vehicle.gear) item.spent = 0;
}

function endDowntime(turn: Turn, cohortsRested: boolean): void {
  const { squad } = turn.sheet;
  turn.title = 'Downtime ends';
  requireStage(turn, 'Downtime');
  if (squad.unassigned > 0) refuse('Assign the supply points first.');
  chargeForNoRest(turn);
  for (const supply of SUPPLIES.filter((each) => squad[each] > supplyCap(squad))) {
    squad[supply] = supplyCap(squad);
    turn.because(supply, 'no room to store it');
  }
  for (const cohort of squad.cohorts)
    if (cohortsRested && cohort.harm > 0 && cohort.harm < COHORT_DEAD) cohort.harm -= 1;
  advanceStage(turn);
}

export const stageMoves = {
  /** Moves on with none of the present stage's arithmetic. */
  nextStage(turn) {
    const { stage } = turn.sheet.squad.mission;
    requireNothingOwed(turn.sheet);
    // A pilot at a limit has to choose first, since downtime would lift the limit with its price unpaid.
    if (stage === 'Under way' && SIDES.some((side) => isAtLimit(turn.sheet, side)))
      turn.forbid('Withdraw or choose a dire action first.');
    turn.title =
      stage === 'Under way'
        ? 'The mission ends'
        : `Skipped: ${stage === 'Planning' ? 'engagement' : stage.toLowerCase()}`;
    advanceStage(turn);
  },
  endDowntime(turn, { cohortsRested }: { cohortsRested?: boolean }) {
    endDowntime(turn, cohortsRested ?? true);
  },
} satisfies Moves<Sheet>;
