import { listed, sum } from '../sheet/numbers';
import { RATIONS, type OwnDay, type ShownTask, type Traveller } from './day';
import { shareOut, sharesAmong, shareText, stillInDay, type Calendar } from './rations';
import { dayOf, morningOf, SHIFT_NAMES, timeOfDay } from './time';

// What the whole party has and is doing, worked out from each sheet's own account.

export const taskIn = ({ tasks }: OwnDay, shift: number): ShownTask | undefined =>
  tasks.find((task) => task.shift === shift);

const namesOf = (party: readonly Traveller[]): string => listed(party.map(({ name }) => name));

/** Those who have not slept today, and do not plan to. */
export function sleepless(party: readonly Traveller[], calendar: Calendar): Traveller[] {
  return stillInDay(party, calendar).filter(
    ({ day }) => dayOf(day.shift) === dayOf(calendar.shift) && day.needs.includes('sleep'),
  );
}

/** A party that stays together goes as far in a shift as its slowest who moves. */
function hexesIn(party: readonly Traveller[], shift: number): number {
  const gone = party.flatMap(({ day }) => taskIn(day, shift)?.hexes || []);
  return gone.length > 0 ? Math.min(...gone) : 0;
}

export const shiftsOfDay = (shift: number): number[] =>
  SHIFT_NAMES.map((_, index) => morningOf(shift) + index);

export function totalsOf(party: readonly Traveller[], shift: number): OwnDay['stores'] & { hexes: number } {
  const total = (store: keyof OwnDay['stores']): number => sum(party.map(({ day }) => day.stores[store]));
  const hexes = sum(shiftsOfDay(shift).map((each) => hexesIn(party, each)));
  return { food: total('food'), water: total('water'), fuel: total('fuel'), hexes };
}

export interface Remark {
  text: string;
  isWarning: boolean;
}

const LACKS = { food: 'has not eaten', water: 'has not drunk', sleep: 'has not slept' } as const;

/** What someone has yet to do about this shift's task, if anything. */
export function taskWanted(day: OwnDay, shift: number): string | null {
  const task = taskIn(day, shift);
  if (task?.awaitsRoll) return `has yet to roll for ${task.label}`;
  return task?.label ? null : 'has no task';
}

function wantsOf({ name, day }: Traveller, shift: number): string | null {
  if (day.shift !== shift) return `${name}’s sheet is at ${timeOfDay(day.shift).replace('Day', 'day')}.`;
  // Nobody is expected to have slept until the evening.
  const isLate = shift - morningOf(shift) >= 2;
  const lacks = new Set([...day.lacks, ...day.needs.filter((need) => need === 'sleep' && isLate)]);
  const wants = [taskWanted(day, shift) ?? [], ...[...lacks].map((lack) => LACKS[lack])].flat();
  return wants.length > 0 ? `${name} ${listed(wants)}.` : null;
}

/** Two phones can each take a task before hearing of the other's. */
function clashesIn(party: readonly Traveller[], shift: number): string[] {
  const doing = (test: (task: ShownTask) => boolean): Traveller[] =>
    party.filter(({ day }) => day.tasks.some((task) => task.shift === shift && test(task)));
  const tasks = party.flatMap(({ day }) => taskIn(day, shift) ?? []);
  const roles = new Set(tasks.flatMap((task) => task.roles));
  const vehicles = new Map(tasks.flatMap(({ vehicle }) => (vehicle ? [[vehicle.key, vehicle.name]] : [])));
  const clash = (role: string, holders: Traveller[]): string | [] =>
    holders.length > 1 ? `${namesOf(holders)} are each the ${role}, and only one counts.` : [];
  const [drivers, walkers] = [
    doing(({ moves }) => moves === 'drives'),
    doing(({ moves }) => moves === 'on foot'),
  ];
  return [
    ...[...roles].flatMap((role) =>
      clash(
        role,
        doing((task) => task.roles.includes(role)),
      ),
    ),
    ...[...vehicles].flatMap(([key, name]) =>
      clash(
        `driver of ${name}`,
        doing(({ vehicle }) => vehicle?.key === key),
      ),
    ),
    ...(drivers.length > 0 && walkers.length > 0
      ? [`The party splits up: ${namesOf(drivers)} driving, and ${namesOf(walkers)} on foot.`]
      : []),
  ];
}

/** What has come of this shift so far, and whatever the party should see to before it ends. */
export function remarksOn(party: readonly Traveller[], calendar: Calendar): Remark[] {
  const { shift } = calendar;
  const results = party.flatMap(({ name, day }) => {
    const result = taskIn(day, shift)?.result;
    return result ? `${name} ${result}.` : [];
  });
  const shares = sharesAmong(party, calendar).map((share) => `At the day’s end, ${shareText(share)}.`);
  const short = RATIONS.flatMap((ration) => {
    const { without } = shareOut(party, calendar, ration);
    return without.length > 0 ? `There is no ${ration} today for ${namesOf(without)}.` : [];
  });
  const warnings = [
    ...clashesIn(party, shift),
    ...party.flatMap((each) => wantsOf(each, shift) ?? []),
    ...short,
  ];
  return [
    ...[...results, ...shares].map((text) => ({ text, isWarning: false })),
    ...warnings.map((text) => ({ text, isWarning: true })),
  ];
}
