import * as v from 'valibot';
import { shortText, whole } from '../../core/sheet/fields';
import { plural } from '../../core/sheet/numbers';
import type { Brief } from '../../core/table/board';
import { trayRule, labelledRule } from '../../core/table/gm-requests';
import { amountUpTo, type RequestRule } from '../../core/table/rules';
import { activitiesLeft } from '../moves/mission/downtime';
import { owed, requireInPlay } from '../moves/pilot/owed';
import { takeStress } from '../moves/pilot/stress';
import { bestOf } from '../moves/rolls/group-action';
import type { Sheet, Turn } from '../sheet';
import { ACTIONS, ATTRIBUTES, EFFECTS, POSITIONS, SIDES } from '../tables/actions';
import { armorFor } from '../moves/pilot/gear';

// How a character's sheet answers the GM's requests, and what it tells the GM of itself.

export const gmRequests: Record<string, RequestRule<Sheet>> = {
  roll: trayRule(
    {
      action: v.picklist(ACTIONS),
      position: v.picklist(POSITIONS),
      effect: v.picklist(EFFECTS),
      offered: v.optional(shortText),
    },
    ({ action, position, effect, offered }) => ({ type: 'action', action, position, effect, offered }),
  ),
  resist: trayRule({ attribute: v.picklist(ATTRIBUTES) }, ({ attribute }) => ({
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

function groupActionOf(sheet: Sheet): Brief['groupAction'] {
  const { group, groupAction } = sheet;
  if (!groupAction) return undefined;
  const { action, leader: seat } = groupAction;
  if (typeof group === 'string') return { action, joined: { name: group, ...(seat && { seat }) } };
  const best = bestOf(sheet);
  return { action, ...(best && { best }) };
}

export function brief(sheet: Sheet): Brief {
  const armored = SIDES.filter((side) => armorFor(sheet, side));
  const left = sheet.squad.mission.stage === 'Downtime' ? activitiesLeft(sheet) : 0;
  const groupAction = groupActionOf(sheet);
  return {
    ...(groupAction && { groupAction }),
    ...(left > 0 && { unused: `${plural(left, 'activity', 'activities')} left` }),
    armor: armored.length > 0 ? `Armor to spend: ${armored.join(' and ')}` : 'No armor to spend',
    toRoll: [...new Set(sheet.owed.map(owed.nameOf))].slice(0, 12),
  };
}
