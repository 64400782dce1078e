import * as v from 'valibot';
import { whole } from '../../core/sheet/fields';
import type { Brief } from '../../core/table/board';
import { trayRule, labelledRule, roundAfter } from '../../core/table/gm-requests';
import { amountUpTo, type RequestRule, type TableRound } from '../../core/table/rules';
import { rollRequest } from '../../year-zero/gm-requests';
import { requireAlive } from '../../year-zero/life';
import { actionMoves } from '../moves/actions';
import { OWED_NAMES } from '../moves/owed';
import { harm } from '../moves/state';
import { armorOn, type Sheet, type Turn } from '../sheet';
import { ATTRIBUTES, LOCATIONS, SKILLS } from '../tables';

// The player's side of the GM's screen.

const FIGURE = whole({ min: 0, max: 20 });

export const gmRequests: Record<string, RequestRule<Sheet>> = {
  roll: rollRequest([...SKILLS, ...ATTRIBUTES]),
  hit: trayRule(
    {
      base: FIGURE,
      extra: FIGURE,
      crit: FIGURE,
      armorModifier: whole({ min: -9, max: 9 }),
      gunfire: v.boolean(),
    },
    ({ base, extra, crit, armorModifier, gunfire }) => ({
      type: 'hit',
      base,
      extra,
      crit,
      armorModifier,
      gunfire,
    }),
  ),
  'under fire': trayRule({}, () => ({ type: 'coolness' })),
  stress: labelledRule(amountUpTo(9), {
    apply(turn: Turn, { amount }) {
      requireAlive(turn.sheet);
      harm(turn, 'Stress', amount);
    },
  }),
};

export function follow(turn: Turn, { round, reached }: TableRound): void {
  const { sheet } = turn;
  if (sheet.dead) return;
  if (Boolean(sheet.combat) !== (round !== null)) actionMoves.combat(turn, { on: round !== null });
  else if (sheet.combat && round && sheet.combat.round < round) actionMoves.nextRound(turn);
  if (sheet.combat && round) sheet.combat.round = roundAfter(sheet.combat.round, { round, reached });
}

export function brief(sheet: Sheet): Brief {
  const worn = LOCATIONS.toReversed().flatMap((location) => {
    const gear = armorOn(sheet, location);
    return gear ? `${location} ${gear.armor}` : [];
  });
  return {
    armor: worn.length > 0 ? `Armor: ${worn.join(', ')}` : 'No armor',
    toRoll: [...new Set(sheet.owed.map(({ what }) => OWED_NAMES[what]))],
  };
}
