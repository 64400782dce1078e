import { hitCapacity, incapacityOf, stressCapacity, type Turn } from './sheet';

/** Keeps what depends on other values within them, and drops saves that nothing calls for any more. */
export function normalize({ sheet }: Turn): void {
  sheet.damage = Math.min(sheet.damage, hitCapacity(sheet));
  sheet.stress = Math.min(sheet.stress, stressCapacity(sheet));
  if (!incapacityOf(sheet) || !sheet.conditions.some((each) => each === sheet.collapsedFrom))
    sheet.collapsedFrom = null;
  sheet.owed = sheet.owed.filter(
    ({ injury }) =>
      !sheet.dead && (injury === null || sheet.injuries.some(({ id, limit }) => id === injury && limit)),
  );
}
