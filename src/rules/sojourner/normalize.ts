import { cutTo } from '../core/sheet/counters';
import { isAtDeath } from './moves/harm';
import { has, isUnconscious, isVitalityFull, mostStress, owe, setStatus } from './moves/statuses';
import type { Sheet, Turn } from './sheet';

/** Brings dying, stable and what is owed into line with the numbers, after any move. */
export function normalize(turn: Turn, before: Sheet): void {
  const { sheet } = turn;
  sheet.Blight = cutTo(turn, 'Blight', sheet.Blight, sheet.Vitality);
  sheet.Damage = cutTo(turn, 'Damage', sheet.Damage, sheet.Vitality - sheet.Blight);
  sheet.Fatigue = cutTo(turn, 'Fatigue', sheet.Fatigue, sheet.Stamina);
  // A change of the table's setting takes no Stress away, even if there is then more than the track holds.
  const shrank =
    sheet.table.vulnerableAt === before.table.vulnerableAt && mostStress(sheet) < mostStress(before);
  const room = shrank ? mostStress(sheet) : Math.max(sheet.Stamina, sheet.Vitality) - sheet.Fatigue;
  sheet.Stress = cutTo(turn, 'Stress', sheet.Stress, room);
  if (isVitalityFull(sheet)) sheet.down ??= 'Dying';
  // In a fight, the dying come round only as their turn ends.
  else if (sheet.down === 'Stable' || !sheet.fight || sheet.owed.includes('Dying')) sheet.down = null;
  if (isUnconscious(sheet) && !sheet.statuses.includes('Prone')) setStatus(sheet, 'Prone', true);

  if (isAtDeath(sheet) && !isAtDeath(before)) owe(sheet, 'Death');
  sheet.owed = sheet.owed.filter((item) => {
    if (sheet.dead || (item === 'Confused' && isUnconscious(sheet))) return false;
    if (item === 'Verdict') return true;
    return item === 'Death' ? isAtDeath(sheet) : has(sheet, item);
  });
}
