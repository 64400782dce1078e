import { cutTo } from '../core/sheet/counters';
import { hitCapacity, incapacityOf, stressCapacity, type Sheet, type Turn } from './sheet';
import { trackUse } from './travel/upkeep';

/** Keeps what depends on other values within them, and drops saves that nothing calls for any more. */
export function normalize(turn: Turn, before: Sheet): void {
  const { sheet } = turn;
  trackUse(turn, before);
  sheet.damage = cutTo(turn, 'Damage', sheet.damage, hitCapacity(sheet));
  sheet.stress = cutTo(turn, 'Stress', sheet.stress, stressCapacity(sheet));
  if (sheet.dead) sheet.combat = null;
  if (!sheet.conditions.some((each) => each === 'Grappled' || each === 'Grappling')) delete sheet.grappleWith;
  if (!incapacityOf(sheet) || !sheet.conditions.some((each) => each === sheet.collapsedFrom))
    sheet.collapsedFrom = null;
  sheet.owed = sheet.owed.filter(({ what, injury }) => {
    if (sheet.dead) return false;
    if (what === 'coolness') return !incapacityOf(sheet);
    return injury === null || sheet.injuries.some(({ id, limit }) => id === injury && limit);
  });
}
