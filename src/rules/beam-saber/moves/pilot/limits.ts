import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { fateOf, sizeOf, type Turn, type Sheet } from '../../sheet';
import { factionOf } from '../../squad-sheet';
import { SIDES, type Side } from '../../tables/actions';
import { CRITICAL, type Fall } from '../rolls/pool';
import { changeStatus } from '../squad/standing';
import { markWound } from './harm';
import { isAtLimit, isSpent, settle } from './owed';
import { exhaustExactly, refreshQuirks, takeStress } from './stress';

// What happens when stress is full, or every quirk is exhausted.

function withdraw(turn: Turn, side: Side): void {
  const { sheet } = turn;
  const { vehicle } = sheet;
  sheet[side].dire = false;
  if (side === 'pilot') {
    takeStress(turn, -sheet.stress, 'out of the scene');
    sheet.owed.unshift({ what: 'scar' });
    return turn.note('You are out of the scene.');
  }
  refreshQuirks(turn, vehicle.quirks.length);
  vehicle.breakdown += 1;
  const last = vehicle.quirks.find(({ id }) => id === vehicle.lastQuirk);
  turn.note(
    `The vehicle leaves the mission, though you may stay. Give ${last?.name ?? 'the last quirk used'} a worse descriptor.`,
  );
}

function collapse(turn: Turn, side: Side): void {
  markWound(turn, side, 3, 'Pushed past the limit');
  withdraw(turn, side);
}

export function endDireAction(turn: Turn, side: Side, { kept, band }: Fall): void {
  const { sheet } = turn;
  if (band === CRITICAL) {
    if (side === 'pilot') takeStress(turn, -1, 'a critical');
    else refreshQuirks(turn, 1, [sheet.vehicle.lastQuirk ?? 0]);
    sheet[side].dire = false;
    turn.note(`The ${side} is back from the brink.`);
  } else if (kept >= (side === 'pilot' ? 6 : sizeOf(sheet, 'Vehicle dire action lasts on'))) {
    turn.note(`The ${side} may take another dire action.`);
  } else {
    collapse(turn, side);
  }
}

/** A dire action has its price however it ends: with the mission, or by resting. Only a correction by hand is free. */
export function chargeForDireActions(turn: Turn, before: Sheet): void {
  const { sheet, command } = turn;
  const missionEnded =
    before.squad.mission.stage === 'Under way' && sheet.squad.mission.stage !== 'Under way';
  const byHand = command.type === 'adjust' || command.type === 'entry';
  for (const side of SIDES.filter((each) => sheet[each].dire && !fateOf(sheet, each))) {
    if (isSpent(sheet, side) ? !missionEnded : byHand) continue;
    turn.note(`The ${side}’s dire action is over.`);
    collapse(turn, side);
  }
}

export function takeScar(turn: Turn, name: string, surrenderTo: number | undefined): void {
  const { sheet } = turn;
  settle(sheet, 'scar');
  if (sheet.scars.includes(name.trim())) refuse('You have that scar already.');
  sheet.scars.push(name.trim() || refuse('Name the scar first.'));
  sheet.tour.scarred = true;
  if (fateOf(sheet, 'pilot') !== 'Retired') return;

  const captor = factionOf(sheet.squad, surrenderTo);
  if (captor) return changeStatus(turn, captor, 1, 'handed over to them');
  turn.note('That is the last scar. Retire, or be handed over to a hostile faction.');
  for (const { id, name: faction } of sheet.squad.factions.filter(({ status }) => status < 0))
    turn.offer(`Hand over to ${faction}`, { surrenderTo: id });
}

export interface LimitOptions {
  side: Side;
  choice: 'withdraw' | 'dire' | 'stop';
}

export function meetLimit(turn: Turn, { side, choice }: LimitOptions): void {
  const { sheet } = turn;
  if (choice === 'stop')
    return sheet[side].dire ? collapse(turn, side) : refuse('No dire action is under way.');
  if (!isAtLimit(sheet, side)) refuse(`The ${side} is not at its limit.`);
  if (choice === 'withdraw') return withdraw(turn, side);
  sheet[side].dire = true;
  turn.note(`Your next ${side === 'pilot' ? 'action' : 'vehicle action'} roll is a dire one.`);
}

export const limitMoves = {
  limit(turn, options: LimitOptions) {
    turn.title = { withdraw: 'Withdraw', dire: 'Dire action', stop: 'Dire action ends' }[options.choice];
    meetLimit(turn, options);
  },
  scar(turn, { name, surrenderTo }: { name: string; surrenderTo?: number }) {
    turn.title = 'Scar';
    takeScar(turn, name, surrenderTo);
  },
  exhaust(turn, { quirks }: { quirks: number[] }) {
    turn.title = 'Quirks';
    exhaustExactly(turn, settle(turn.sheet, 'quirks').count, quirks);
  },
} satisfies Moves<Sheet>;
