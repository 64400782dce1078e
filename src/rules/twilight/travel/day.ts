import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { RATIONS, type Ration } from '../../core/party/day';
import { dayOf } from '../../core/party/time';
import { requireAlive } from '../../year-zero/life';
import type { Turn, Sheet } from '../sheet';
import { endCombat } from '../combat/actions';
import { die, oweDeathSaves, setCondition, wearDown } from '../moves/state';
import { checkUpkeep } from './upkeep';

export const WANT_OF = { food: 'Starving', water: 'Dehydrated' } as const;

/** Counts today's ration as had, wherever it came from. */
export function takeRation(sheet: Sheet, ration: Ration): void {
  sheet.travel.takenToday.push(ration);
  setCondition(sheet, WANT_OF[ration], false);
}

export function sleep(sheet: Sheet): void {
  sheet.travel.sleptToday = true;
  setCondition(sheet, 'Sleep deprived', false);
}

function take({ sheet }: Turn, ration: Ration): void {
  sheet[ration] -= 1;
  takeRation(sheet, ration);
}

export function takeRawMeat({ sheet }: Turn): void {
  if (!sheet.rawMeat || sheet.travel.takenToday.includes('food')) return;
  sheet.rawMeat -= 1;
  takeRation(sheet, 'food');
}

/** Today's ration, taken now and not at the day's end. */
function takeRationNow(turn: Turn, { ration }: { ration: Ration }): void {
  turn.title = ration === 'food' ? 'Eat' : 'Drink';
  requireAlive(turn.sheet);
  if (turn.sheet[ration] === 0) refuse(`You have no ${ration}.`);
  if (turn.sheet.travel.takenToday.includes(ration)) refuse(`You have had today’s ${ration}.`);
  take(turn, ration);
  turn.note(`You have today’s ${ration}.`);
}

function goWithout(turn: Turn, condition: 'Starving' | 'Dehydrated'): void {
  if (turn.sheet.collapsedFrom === condition) die(turn, `${condition} and incapacitated, you do not last.`);
  else wearDown(turn, condition, 'Damage');
}

/** Going without takes its toll from the day after the condition begins. */
function endDay(turn: Turn): void {
  const { sheet } = turn;
  const { travel } = sheet;
  turn.note('The day ends.');
  for (const ration of RATIONS)
    if (sheet[ration] > 0 && !travel.takenToday.includes(ration)) take(turn, ration);

  travel.daysStarving = sheet.conditions.includes('Starving') ? travel.daysStarving + 1 : 0;
  if (travel.daysStarving > 0 && travel.daysStarving % 7 === 0) goWithout(turn, 'Starving');
  if (sheet.conditions.includes('Dehydrated')) goWithout(turn, 'Dehydrated');
  if (sheet.conditions.includes('Sleep deprived')) wearDown(turn, 'Sleep deprived', 'Stress');
  if (sheet.collapsedFrom === 'Sleep deprived')
    turn.note('You drop where you stand. Spend the next shift asleep.');

  for (const ration of RATIONS)
    if (!travel.takenToday.includes(ration)) setCondition(sheet, WANT_OF[ration], true);
  if (!travel.sleptToday) setCondition(sheet, 'Sleep deprived', true);
  Object.assign(travel, { sleptToday: false, takenToday: [], marchesToday: 0 });
}

const MOST_DAYS_AT_ONCE = 30;

/** Sets the time. Each midnight that it passes ends a day, but no day is paid for twice. */
function setShifts(turn: Turn, shifts: number): void {
  const { sheet } = turn;
  const { travel } = sheet;
  const [today, then] = [dayOf(travel.shifts), dayOf(shifts)];
  if (then - today > MOST_DAYS_AT_ONCE) refuse(`Pass ${MOST_DAYS_AT_ONCE} days at most at a time.`);
  const ended = Math.max(today, travel.daysEnded ?? 0);
  for (let day = today; day < then && !sheet.dead; day++) {
    if (day >= ended) {
      endDay(turn);
      checkUpkeep(turn, day + 1);
    } else {
      Object.assign(travel, { sleptToday: false, marchesToday: 0 });
      turn.note('That day has ended once already, so it takes no rations.');
    }
  }
  if (then < today) turn.note('That day has ended, and only Undo takes its end back.');
  if (shifts > travel.shifts && travel.weather === 'Heavy rain') travel.weather = 'Cloudy';
  if (then !== today) delete travel.rota;
  travel.shifts = shifts;
  if (then < ended) travel.daysEnded = ended;
  else delete travel.daysEnded;
}

export function passShift(turn: Turn, resting: boolean, keepsFight: boolean = false): void {
  const { sheet } = turn;
  if (!keepsFight) {
    if (sheet.combat) turn.note('It takes a whole shift, so the combat ends.');
    endCombat(sheet);
    setCondition(sheet, 'Prone', false);
  }
  sheet.travel.resting = resting && !sheet.combat;
  oweDeathSaves(sheet, 'shift');
  setShifts(turn, sheet.travel.shifts + 1);
}

/** Time that is stepped on by hand passes as any other does, though no task is done in it. */
export function stepShifts(turn: Turn, shifts: number, by: number): void {
  if (by > 0) {
    turn.sheet.travel.resting = false;
    oweDeathSaves(turn.sheet, 'shift');
  }
  setShifts(turn, shifts);
}

export const dayMoves = { takeRation: takeRationNow } satisfies Moves<Sheet>;
