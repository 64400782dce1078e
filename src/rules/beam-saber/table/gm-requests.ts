import * as v from 'valibot';
import { whole } from '../../core/sheet/fields';
import type { Brief } from '../../core/table/board';
import { trayRule, labelledRule } from '../../core/table/gm-requests';
import { amountUpTo, type RequestRule } from '../../core/table/rules';
import { owed, requireInPlay } from '../moves/pilot/owed';
import { takeStress } from '../moves/pilot/stress';
import type { Sheet, Turn } from '../sheet';
import { ACTIONS, ATTRIBUTES_OF, EFFECTS, POSITIONS, SIDES } from '../tables/actions';
import { armorFor } from '../moves/pilot/gear';

// How a character's sheet answers the GM's requests, and what it tells the GM of itself.

export const gmRequests: Record<string, RequestRule<Sheet>> = {
  roll: trayRule(
    { action: v.picklist(ACTIONS), position: v.picklist(POSITIONS), effect: v.picklist(EFFECTS) },
    ({ action, position, effect }) => ({ type: 'action', action, position, effect }),
  ),
  resist: trayRule({ attribute: v.picklist(ATTRIBUTES_OF.pilot) }, ({ attribute }) => ({
    type: 'resist',
    attribute,
  })),
  wound: trayRule({ side: v.picklist(SIDES), level: whole({ min: 1, max: 4 }) }, ({ side, level }) => ({
    type: 'wound',
    side,
    level,
  })),
  stress: labelledRule(amountUpTo(9), {
    apply(turn: Turn, { amount }) {
      requireInPlay(turn.sheet);
      takeStress(turn, amount, 'the GM’s call');
    },
  }),
};

export function brief(sheet: Sheet): Brief {
  const armored = SIDES.filter((side) => armorFor(sheet, side));
  return {
    armor: armored.length > 0 ? `Armor to spend: ${armored.join(' and ')}` : 'No armor to spend',
    toRoll: [...new Set(sheet.owed.map(owed.nameOf))].slice(0, 12),
  };
}
