import { powerOf } from './moves/condition/powers';
import { isWorn } from './moves/gear/armor';
import { isCarried } from './moves/gear/slots';
import { MAX_STRESS, type Sheet, type Turn } from './sheet';

/** Drops what nothing calls for any more, and points out armor that has landed where it does no good. */
export function normalize(turn: Turn, before: Sheet): void {
  const { sheet } = turn;
  // Second wind puts a check off, and nothing short of shedding all stress gets out of it.
  const lapses = powerOf(sheet, 'Second wind')
    ? sheet.stress === 0
    : sheet.stress < Math.min(before.stress, MAX_STRESS);
  if (lapses) sheet.owed.stress = false;
  if (sheet.state !== 'dead') {
    for (const mission of sheet.record) delete mission.died;
    delete sheet.replacedBy;
    delete sheet.diedOn;
  } else if (before.state !== 'dead' && turn.command.today) {
    sheet.diedOn = turn.command.today;
  }

  for (const item of sheet.items) {
    const moved = item.place !== before.items.find(({ id }) => id === item.id)?.place;
    if (moved && item.armor && isCarried(sheet, item) && !isWorn(item))
      turn.note(`${item.name} is not on your body, so it gives no armor.`);
  }
}
