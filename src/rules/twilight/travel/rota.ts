import type { Traveller } from '../../core/party/day';
import { taskIn } from '../../core/party/overview';
import type { Sheet, Turn } from '../sheet';
import type { ShiftEntry } from './schema';
import { passShift } from './day';
import { TASK_RULES, type Task } from './tasks';

// A soldier's tasks in the party's day. With a party, a task takes its place in the shift, and only the GM passes the time.

const LONGEST_RESULT = 160;
const FOR_PASSENGERS: readonly Task[] = ['Drive', 'Keep watch', 'Rest', 'Sleep', 'Navigate', 'Eat raw'];

export interface PartyOptions {
  /** The others at the table, as the player last saw them. */
  party?: Traveller[];
}

export const entryIn = ({ travel }: Sheet, shift: number = travel.shifts): ShiftEntry | undefined =>
  travel.rota?.find((entry) => entry.shift === shift);

export function putEntry({ travel }: Sheet, shift: number, entry: Omit<ShiftEntry, 'shift'> | null): void {
  const others = travel.rota?.filter((each) => each.shift !== shift) ?? [];
  travel.rota = entry ? [...others, { shift, ...entry }] : others;
}

/** Adds to the present shift's entry, and keeps what has already come of that shift. */
export function addToEntry(sheet: Sheet, { result, roles = [], ...more }: Partial<ShiftEntry>): void {
  const entry = entryIn(sheet) ?? { shift: sheet.travel.shifts, task: '', isDone: false };
  const results = [entry.result, result].filter(Boolean).join(', and ');
  putEntry(sheet, sheet.travel.shifts, {
    ...entry,
    ...more,
    result: results.length > LONGEST_RESULT ? result : results,
    roles: [...new Set([...(entry.roles ?? []), ...roles])].slice(-3),
  });
}

export const markDone = (sheet: Sheet, entry: Omit<ShiftEntry, 'shift' | 'isDone'>): void =>
  addToEntry(sheet, { ...entry, isDone: true });

export const driverIn = (party: readonly Traveller[], shift: number): Traveller | undefined =>
  party.find(({ day }) => taskIn(day, shift)?.moves === 'drives');

export const holderOf = (party: readonly Traveller[], shift: number, role: string): Traveller | undefined =>
  party.find(({ day }) => taskIn(day, shift)?.roles.includes(role));

export function requireFreeShift(turn: Turn, shift: number = turn.sheet.travel.shifts): void {
  const entry = entryIn(turn.sheet, shift);
  if (turn.command.withParty && entry?.isDone)
    turn.forbid(`Your task for this shift was ${entry.task}. The next begins when the GM says.`);
}

/** The limits on what one of a party may do, given what the others are doing in that shift. */
export function requireRoomFor(turn: Turn, task: Task, shift: number, party: readonly Traveller[]): void {
  if (!turn.command.withParty) return;
  const { role, followsOn } = TASK_RULES[task];
  const [holder, driver] = [role && holderOf(party, shift, role), driverIn(party, shift)];
  if (!followsOn) requireFreeShift(turn, shift);
  if (holder) turn.forbid(`${holder.name} is the ${role} in this shift, and there is only one.`);
  if (role && entryIn(turn.sheet, shift)?.roles?.includes(role))
    turn.forbid(`You have rolled as the ${role} in this shift.`);
  if (driver && !FOR_PASSENGERS.includes(task))
    turn.forbid(`${driver.name} is driving in this shift. A passenger can keep watch, rest or sleep.`);
  if (task === 'Watch while marching' && entryIn(turn.sheet, shift)?.task !== 'March')
    turn.forbid('That is for someone who marches in this shift.');
}

/** Spends the present shift on something. Alone, the soldier's time moves on at once. */
export function spendShift(turn: Turn, entry: Omit<ShiftEntry, 'shift' | 'isDone'>): void {
  const { sheet } = turn;
  const isResting = entry.task === 'Rest' || entry.task === 'Sleep';
  if (!turn.command.withParty) return passShift(turn, isResting);
  markDone(sheet, entry);
  sheet.travel.resting = isResting;
}

/** A failed roll on the march: the rain costs one hex, and a forced march all of them. */
export function fallBehind(turn: Turn, isRain: boolean): void {
  turn.note(
    isRain ? 'You cover one hex less.' : 'You cannot keep up the march, and do not cover those hexes.',
  );
  const [march] = (turn.sheet.travel.rota ?? [])
    .filter(({ task, isDone }) => task === 'March' && isDone)
    .toSorted((a, b) => b.shift - a.shift);
  if (march)
    Object.assign(march, { hexes: isRain ? Math.max(0, (march.hexes ?? 0) - 1) : 0, result: 'fell behind' });
}
