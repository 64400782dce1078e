import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { requireAlive } from '../../year-zero/life';
import type { Turn, Sheet } from '../sheet';
import { die, setCondition, wearDown } from './state';

const WANT_OF = { food: 'Starving', water: 'Dehydrated' } as const;
const RATIONS = ['food', 'water'] as const;

export interface RationOptions {
  ration: keyof typeof WANT_OF;
}

function take({ sheet }: Turn, ration: RationOptions['ration']): void {
  sheet[ration] -= 1;
  sheet.travel.takenToday.push(ration);
  setCondition(sheet, WANT_OF[ration], false);
}

/** Today's ration, taken now and not at the day's end. */
export function takeRation(turn: Turn, { ration }: RationOptions): void {
  turn.title = ration === 'food' ? 'Eat' : 'Drink';
  requireAlive(turn.sheet);
  if (turn.sheet[ration] === 0) refuse(`You have no ${ration}.`);
  if (turn.sheet.travel.takenToday.includes(ration)) refuse(`You have had today’s ${ration}.`);
  take(turn, ration);
}

function goWithout(turn: Turn, condition: 'Starving' | 'Dehydrated'): void {
  if (turn.sheet.collapsedFrom === condition) die(turn, `${condition} and incapacitated, you do not last.`);
  else wearDown(turn, condition, 'Damage');
}

/** Going without takes its toll from the day after the condition begins. */
export function endDay(turn: Turn): void {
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

export const dayMoves = { takeRation } satisfies Moves<Sheet>;
