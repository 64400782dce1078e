import type { ShownDie } from '../../core/engine/events';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { entryWithId } from '../../core/sheet/entries';
import { requireAlive } from '../../year-zero/life';
import { countFaces, rollInto } from '../../year-zero/pool';
import type { Sheet, Turn, Weapon } from '../sheet';
import { requireNothingOwed, settle } from './owed';

const MOST_SUPPLY_DICE = 6;

/** Rolls stress dice for a rating, and gives what is left of it. They cause no stress response. */
export function supplyRoll(turn: Turn, label: string, rating: number): number {
  const fewer = turn.sheet.talents.some(({ thrifty }) => thrifty) ? 2 : 0;
  const length = Math.max(1, Math.min(rating, MOST_SUPPLY_DICE) - fewer);
  const dice = Array.from({ length }, (): ShownDie => ({ sides: 6, face: 0, special: 'stress' }));
  rollInto(turn, dice, { id: 'supply', label, readAs: 'ones' });
  const lost = Math.min(rating, countFaces(dice, 1));
  turn.events.push({ type: 'figure', label, value: lost ? `−${lost}` : 'none lost', dice });
  return rating - lost;
}

const fullOf = ({ feed, fullAmmo }: Weapon): number => (feed === 'single shot' ? 1 : fullAmmo);

export function needsReload(weapon: Weapon): boolean {
  return weapon.feed !== 'nothing' && weapon.ammo < fullOf(weapon);
}

export const supplyMoves = {
  supply(turn, { list, id }: { list: 'supplies' | 'weapons'; id: number }) {
    const { sheet } = turn;
    const [item] = sheet.owed;
    if (item?.what === 'supply' && (item.about === null || (list === 'supplies' && item.about === id)))
      settle(sheet, 'supply');
    else requireNothingOwed(sheet);
    const weapon = list === 'weapons' ? entryWithId(sheet.weapons, id) : null;
    const supply = weapon ? null : entryWithId(sheet.supplies, id);
    const name = weapon?.name ?? supply?.name ?? '';
    const rating = weapon?.ammo ?? supply?.rating ?? 0;
    turn.title = `${name} supply`;
    if (rating === 0) refuse(`${name} is empty.`);
    const left = supplyRoll(turn, 'Supply roll', rating);
    if (weapon) weapon.ammo = left;
    if (supply) supply.rating = left;
    if (supply?.breathing && left === 0)
      turn.note('The air is gone. Roll Survival against hardship every round.');
  },
  reload(turn, { id }: { id: number }) {
    const weapon = entryWithId(turn.sheet.weapons, id);
    turn.title = `Reload ${weapon.name}`;
    requireAlive(turn.sheet);
    if (!needsReload(weapon)) refuse(`${weapon.name} needs no reloading.`);
    if (weapon.reloads === 0) refuse(`You have no reload left for ${weapon.name}.`);
    weapon.reloads -= 1;
    weapon.ammo = fullOf(weapon);
    turn.note('Reloaded, as a quick action.');
  },
} satisfies Moves<Sheet>;
