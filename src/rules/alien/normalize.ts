import { isDeadly } from './moves/harm';
import { maxHealth, type Turn } from './sheet';

/** Keeps damage within Health, and drops what is owed for an injury or a supply that no longer calls for it. */
export function normalize({ sheet }: Turn): void {
  sheet.damage = sheet.dead ? maxHealth(sheet) : Math.min(sheet.damage, maxHealth(sheet));
  sheet.owed = sheet.owed.filter(({ what, about }) => {
    if (sheet.dead || about === null) return !sheet.dead;
    if (what === 'death') return sheet.injuries.some((injury) => injury.id === about && isDeadly(injury));
    return what !== 'supply' || sheet.supplies.some(({ id, rating }) => id === about && rating > 0);
  });
}
