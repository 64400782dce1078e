import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { taskIn } from '../../core/party/overview';
import { dayOf, shiftName } from '../../core/party/time';
import { requireAlive } from '../../year-zero/life';
import { requireNothingOwed } from '../moves/owed';
import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { requireAbleToAct } from '../moves/state';
import type { Sheet, Turn } from '../sheet';
import { FORAGING_SEASONS } from '../tables';
import { drive, drivenOn } from './driving';
import {
  addToEntry,
  driverIn,
  entryIn,
  putEntry,
  requireFreeShift,
  requireRoomFor,
  spendShift,
  type PartyOptions,
} from './rota';
import type { ShiftEntry, Upkeep } from './schema';
import { applyTask, type TaskOptions } from './task-results';
import { TASK_RULES, type Task } from './tasks';
import { itemOf, wearOut } from './upkeep';

/** Gives the successes. A push in a teammate's vehicle costs that vehicle, which its owner is asked to note. */
function rollFor(turn: Turn, command: TaskOptions): number {
  const { task, borrowed } = command;
  const { skill, terrain, passive } = TASK_RULES[task];
  const { terrain: here, season, weather } = turn.sheet.travel;
  if (!skill) return 0;
  const modifiers = [
    { source: here, amount: terrain?.[here] ?? 0 },
    { source: season, amount: task === 'Forage' ? FORAGING_SEASONS[season] : 0 },
    { source: 'Heavy rain', amount: task === 'Drive' && weather === 'Heavy rain' ? -2 : 0 },
  ].map((modifier) => ({ ...modifier, topic: 'Shift tasks' }));
  const tool = task === 'Drive' && borrowed ? { ...borrowed } : undefined;
  const { net } = skillRoll(turn, { ratings: ratingsFor(skill), modifiers, noPush: passive, tool }, command);
  const amount = tool && borrowed ? borrowed.reliability - tool.reliability : 0;
  if (tool && amount > 0) {
    turn.figure(`${tool.name} reliability`, `−${amount}`, 'pushed, 1 for each 1');
    turn.requests.push({
      kind: 'vehicle worn',
      to: [tool.owner],
      label: `${tool.name} loses ${amount} reliability`,
      id: tool.id,
      name: tool.name,
      amount,
    });
  }
  return net;
}

/** Does a task, and gives its entry in the party's day. */
export function perform(turn: Turn, command: TaskOptions): Omit<ShiftEntry, 'shift' | 'isDone'> {
  const { task } = command;
  const { travel } = turn.sheet;
  const driven = task === 'Drive' ? { hexes: drive(turn, command) } : {};
  const report = applyTask(turn, command, rollFor(turn, command));
  const isMoving = task === 'March' || task === 'Drive';
  if (isMoving && travel.terrain !== 'Road') turn.note('Off the road, one of the party rolls to Navigate.');
  if (isMoving || task === 'Make camp' || driverIn(command.party ?? [], travel.shifts))
    travel.hiddenCamp = null;
  return { task, ...driven, ...report };
}

function doTask(turn: Turn, command: TaskOptions): void {
  const { sheet } = turn;
  const { task, party = [] } = command;
  const { terrain, followsOn, role } = TASK_RULES[task];
  const { terrain: here, shifts } = sheet.travel;
  turn.title = task;
  turn.otherwise = { label: shiftName(shifts), to: task };
  if (task === 'Rest' || task === 'Sleep') requireNothingOwed(sheet);
  else requireAbleToAct(turn);
  if (terrain?.[here] === null)
    turn.forbid(`There is nothing to ${task.toLowerCase()} on a ${here.toLowerCase()}.`);
  requireRoomFor(turn, task, shifts, party);
  const vehicle = task === 'Drive' && turn.command.withParty && drivenOn(sheet, command);
  const driver = vehicle && party.find(({ day }) => taskIn(day, shifts)?.vehicle?.key === vehicle.key);
  if (driver) turn.forbid(`${driver.name} is the driver of ${vehicle.name} in this shift.`);
  const done = perform(turn, command);
  if (!followsOn) return spendShift(turn, { ...done, ...(vehicle && { vehicle }) });
  if (turn.command.withParty) addToEntry(sheet, { result: done.result, roles: role && [role] });
}

export const taskMoves = {
  task: doTask,
  /** Puts a task down for a shift of the party's day. With no `task`, it clears the plan. */
  planTask(turn, { shift, task, party = [] }: PartyOptions & { shift: number; task: Task | null }) {
    const { sheet } = turn;
    const entry = entryIn(sheet, shift);
    requireAlive(sheet);
    turn.title = `${shiftName(shift)}: ${task ?? 'no task'}`;
    turn.otherwise = { label: shiftName(shift), to: task ?? 'no task' };
    if (shift < sheet.travel.shifts || dayOf(shift) > dayOf(sheet.travel.shifts))
      refuse('Only the rest of today can be planned.');
    if (entry?.isDone) refuse(`That shift went on ${entry.task}, which only Undo takes back.`);
    if (task && TASK_RULES[task].followsOn) refuse(`${task} is part of another task’s shift.`);
    if (task) requireRoomFor(turn, task, shift, party);
    putEntry(sheet, shift, task || entry?.result ? { ...entry, task: task ?? '', isDone: false } : null);
  },
  /** A vehicle's takes a shift, and a gun's only a stretch. With `isDone`, someone else has seen to it. */
  upkeep(turn, command: RollOptions & Pick<Upkeep, 'list' | 'id'> & { isDone?: boolean }) {
    const { sheet } = turn;
    const item = itemOf(sheet, command) ?? refuse('That is no longer on the sheet.');
    const due = sheet.travel.upkeep?.find(
      ({ list, id, isDone }) => list === command.list && id === item.id && !isDone,
    );
    turn.title = `Upkeep of ${item.name}`;
    turn.otherwise = { label: item.name, to: 'seen to' };
    if (!due) return refuse(`${item.name} needs no more upkeep this week.`);
    due.isDone = true;
    if (command.isDone) return;
    requireAbleToAct(turn);
    if (due.list === 'vehicles') requireFreeShift(turn);
    if (skillRoll(turn, { ratings: ratingsFor('Tech') }, command).net === 0)
      wearOut(turn, due, item, 'poor upkeep');
    if (due.list === 'vehicles') spendShift(turn, { task: 'Upkeep', result: `serviced ${item.name}` });
  },
} satisfies Moves<Sheet>;
