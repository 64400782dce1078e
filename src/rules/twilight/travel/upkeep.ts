import { listed } from '../../core/sheet/numbers';
import type { Sheet, Turn, Vehicle, Weapon } from '../sheet';
import type { Upkeep } from './schema';

// A gun that is fired and a vehicle that is driven each need care once in that week.

export const DAYS_A_WEEK = 7;

export function markUsed({ travel }: Sheet, list: Upkeep['list'], id: number): void {
  if (!travel.upkeep?.some((each) => each.list === list && each.id === id))
    travel.upkeep = [...(travel.upkeep ?? []), { list, id, isDone: false }];
}

export const itemOf = (
  sheet: Sheet,
  { list, id }: Pick<Upkeep, 'list' | 'id'>,
): Weapon | Vehicle | undefined => sheet[list].find((item) => item.id === id);

/** What has been used this week, and has not been seen to. */
export function upkeepDue(sheet: Sheet): (Upkeep & { item: Weapon | Vehicle })[] {
  return (sheet.travel.upkeep ?? []).flatMap((upkeep) => {
    const item = itemOf(sheet, upkeep);
    return item && !upkeep.isDone ? { ...upkeep, item } : [];
  });
}

export function wearOut(
  turn: Turn,
  { list }: Pick<Upkeep, 'list'>,
  item: Weapon | Vehicle,
  why: string,
): void {
  item.reliability = Math.max(0, item.reliability - 1);
  turn.because(`${list === 'weapons' ? 'weapon' : 'vehicle'} reliability ${item.id}`, why);
}

/** `day` is the one that has ended, counted from 1. */
export function checkUpkeep(turn: Turn, day: number): void {
  const due = upkeepDue(turn.sheet);
  if (day % DAYS_A_WEEK === DAYS_A_WEEK - 1 && due.length > 0)
    turn.note(`Today is the last day for the upkeep of ${listed(due.map(({ item }) => item.name))}.`);
  if (day % DAYS_A_WEEK !== 0) return;
  for (const upkeep of due) wearOut(turn, upkeep, upkeep.item, 'a week with no upkeep');
  delete turn.sheet.travel.upkeep;
}

/** Notes each gun that an attack has fired, and forgets what has left the sheet, whose id may be used again. */
export function trackUse({ sheet, command }: Turn, before: Sheet): void {
  if (command.type === 'attack')
    for (const { id, loaded } of sheet.weapons)
      if (before.weapons.some((was) => was.id === id && was.loaded > loaded)) markUsed(sheet, 'weapons', id);
  sheet.travel.upkeep &&= sheet.travel.upkeep.filter((upkeep) => itemOf(sheet, upkeep));
}
