import { isOneOf } from '../../core/dice/tables';
import { refuse } from '../../core/engine/turn';
import {
  MOST_SHARED_VEHICLES,
  RATIONS,
  type OwnDay,
  type Setting,
  type ShiftCommand,
  type ShownTask,
} from '../../core/party/day';
import { dayOf, morningOf, SHIFTS_A_DAY, timeOfDay } from '../../core/party/time';
import { count, shortText } from '../../core/sheet/fields';
import { sum } from '../../core/sheet/numbers';
import { labelledRule } from '../../core/table/gm-requests';
import type { RequestRule } from '../../core/table/rules';
import { requireNothingOwed } from '../moves/owed';
import { incapacityOf, type Sheet, type Turn, type Vehicle } from '../sheet';
import type { ShiftEntry } from '../travel/schema';
import { SEASONS, TERRAINS, WEATHERS } from '../tables';
import { passShift, sleep, takeRation, WANT_OF } from '../travel/day';
import { burnFuel } from '../travel/driving';
import { entryIn, markDone } from '../travel/rota';
import { perform } from '../travel/shift-tasks';
import { TASK_RULES, TASKS, type TaskRule } from '../travel/tasks';
import { giveShare } from './shared-rations';

// How a soldier's sheet follows the party's day, and what it tells the others of its own.

const ruleOf = (task: string): Partial<TaskRule> => (isOneOf(TASKS, task) ? TASK_RULES[task] : {});

function shown({ task, roles = [], result, ...entry }: ShiftEntry): ShownTask {
  const { short = task, role, isOnFoot, isAutomatic } = ruleOf(task);
  const moves = task === 'Drive' ? 'drives' : isOnFoot && 'on foot';
  return {
    ...entry,
    label: short,
    ...(task && !entry.isDone && !isAutomatic && { awaitsRoll: true }),
    roles: [...new Set([...roles, ...(role ? [role] : [])])],
    ...(result && { result }),
    ...(moves && { moves }),
  };
}

export function ownDay(sheet: Sheet): OwnDay {
  const { travel, food, water, vehicles, conditions } = sheet;
  const { shifts, terrain, season, weather = 'Fair', rota = [], goesBy, keepsRations, shared } = travel;
  const willSleep = travel.sleptToday || rota.some(({ shift, task }) => shift >= shifts && task === 'Sleep');
  const owned = vehicles.filter(({ quantity }) => quantity > 0);
  return {
    goesBy,
    shift: shifts,
    setting: { terrain, season, weather },
    tasks: rota.map(shown),
    stores: { food, water, fuel: sum(owned.map(({ fuel }) => fuel)) },
    needs: [
      ...RATIONS.filter((ration) => !travel.takenToday.includes(ration)),
      ...(willSleep ? [] : (['sleep'] as const)),
    ],
    lacks: [
      ...RATIONS.filter((ration) => conditions.includes(WANT_OF[ration])),
      ...(conditions.includes('Sleep deprived') ? (['sleep'] as const) : []),
    ],
    keepsRations,
    shared,
    vehicles: owned
      .slice(0, MOST_SHARED_VEHICLES)
      .map(({ id, name, reliability, travelOnRoad, travelOffRoad, fuel, fuelUse, fuelType }) => ({
        id,
        name,
        reliability,
        travelOnRoad,
        travelOffRoad,
        fuel,
        fuelUse,
        fuelType,
      })),
  };
}

function takeSetting({ travel }: Sheet, { terrain = '', season = '', weather = '' }: Setting): void {
  if (isOneOf(TERRAINS, terrain)) travel.terrain = terrain;
  if (isOneOf(SEASONS, season)) travel.season = season;
  if (isOneOf(WEATHERS, weather)) travel.weather = weather;
}

/** What was eaten and slept today still counts, unless the new time is earlier in another day. */
function takeTime(
  { travel }: Sheet,
  { shift, goesBy, isLatecomer }: Extract<ShiftCommand, { goesBy: string }>,
): void {
  const hoursOn = (shift % SHIFTS_A_DAY) - (travel.shifts % SHIFTS_A_DAY);
  if (dayOf(shift) !== dayOf(travel.shifts)) {
    delete travel.rota;
    if (hoursOn < 0) Object.assign(travel, { sleptToday: false, takenToday: [], marchesToday: 0 });
  }
  // Someone who comes at night has had no earlier shift to sleep in, and that is not held against them.
  if (isLatecomer && shift !== travel.shifts && shift % SHIFTS_A_DAY === SHIFTS_A_DAY - 1)
    travel.sleptToday = true;
  // A sheet that was ahead on this same calendar does not pay for those days again.
  const ended = travel.goesBy === goesBy ? Math.max(dayOf(travel.shifts), travel.daysEnded ?? 0) : 0;
  if (ended > dayOf(shift)) travel.daysEnded = ended;
  else delete travel.daysEnded;
  if (travel.goesBy !== goesBy) {
    delete travel.shared;
    delete travel.unshared;
  }
  Object.assign(travel, { shifts: shift, goesBy });
}

/** Does what was planned for the shift that is ending, if that takes no dice. */
function finishPlan(turn: Turn): void {
  const { sheet } = turn;
  const { task = '', isDone } = entryIn(sheet) ?? {};
  if (isDone || !isOneOf(TASKS, task)) return;
  const isAble = !incapacityOf(sheet) || task === 'Rest' || task === 'Sleep';
  if (!TASK_RULES[task].isAutomatic || !isAble) return turn.note(`${task} was planned, and not done.`);
  markDone(sheet, perform(turn, { task }));
}

function passWithParty(
  turn: Turn,
  { seat, shares, keepsFight, missedDay }: Extract<ShiftCommand, { passes: true }>,
): void {
  const { sheet } = turn;
  requireNothingOwed(sheet);
  finishPlan(turn);
  const { travel } = sheet;
  if (missedDay && travel.shifts === morningOf(travel.shifts) + SHIFTS_A_DAY - 1 && !travel.sleptToday) {
    turn.note('Your phone was away all day, so you slept with the others.');
    sleep(sheet);
  }
  const own = shares.filter(({ from, to }) => from.id === seat || to.id === seat);
  const day = dayOf(travel.shifts);
  if (own.length > 0) travel.shared = { day, shares: own };
  for (const { ration, from } of shares.filter(({ to }) => to.id === seat)) {
    if (sheet.travel.takenToday.includes(ration)) sheet[ration] += 1;
    else takeRation(sheet, ration);
    turn.note(`${from.name} shares ${ration} with you.`);
  }
  const entry = entryIn(sheet);
  passShift(turn, Boolean(entry?.isDone) && (entry?.task === 'Rest' || entry?.task === 'Sleep'), keepsFight);
  for (const share of shares.filter(({ from }) => from.id === seat)) giveShare(turn, share, day);
}

export function shift(turn: Turn, command: ShiftCommand): void {
  const { sheet } = turn;
  turn.title = timeOfDay(command.shift);
  turn.otherwise = { label: 'The day', to: 'the party’s' };
  takeSetting(sheet, command.setting);
  if ('passes' in command) {
    // Two tabs may each be told to pass the same shift.
    if (sheet.travel.shifts !== command.shift - 1) refuse('That shift has passed already.');
    return passWithParty(turn, command);
  }
  takeTime(sheet, command);
  for (const given of command.owes ?? []) giveShare(turn, given, dayOf(given.shift));
}

function lentVehicle({ vehicles }: Sheet, id: number, name: string): Vehicle {
  return (
    vehicles.find((each) => each.id === id && each.name === name) ?? refuse(`You no longer have ${name}.`)
  );
}

const USE = { id: count, name: shortText, amount: count };

/** What a teammate's driving does to this soldier's vehicle. */
export const vehicleRequests: Record<string, RequestRule<Sheet>> = {
  'fuel burned': labelledRule(USE, {
    apply: ({ sheet }: Turn, { id, name, amount }) =>
      burnFuel(sheet, lentVehicle(sheet, id, name).id, amount),
  }),
  'vehicle worn': labelledRule(USE, {
    apply({ sheet }: Turn, { id, name, amount }) {
      const vehicle = lentVehicle(sheet, id, name);
      vehicle.reliability = Math.max(0, vehicle.reliability - amount);
    },
  }),
};
