import type { Brief } from '../../core/table/board';
import { labelledRule } from '../../core/table/gm-requests';
import { amountUpTo, type RequestRule, type Rounds } from '../../core/table/rules';
import { rollRequest } from '../../year-zero/gm-requests';
import { requireAlive } from '../../year-zero/life';
import { actionMoves, endCombat, hasTakenTurn } from '../combat/actions';
import { OWED_NAMES } from '../moves/owed';
import { harm } from '../moves/state';
import { armorOn, type Sheet, type Turn } from '../sheet';
import { ATTRIBUTES, LOCATIONS, SKILLS } from '../tables';
import { combatRequests } from './combat-requests';
import { ownDay } from './party';

// How a character's sheet answers the GM's requests, and what it tells the GM of itself.

export const gmRequests: Record<string, RequestRule<Sheet>> = {
  roll: rollRequest([...SKILLS, ...ATTRIBUTES]),
  ...combatRequests,
  stress: labelledRule(amountUpTo(9), {
    apply(turn: Turn, { amount }) {
      requireAlive(turn.sheet);
      harm(turn, 'Stress', amount);
    },
  }),
};

export const rounds: Rounds<Sheet> = {
  current: ({ combat }) => combat?.round ?? null,
  set(turn, round) {
    const { sheet } = turn;
    if (sheet.dead) return;
    if (!sheet.combat) actionMoves.combat(turn, { on: true });
    if (sheet.combat) sheet.combat.round = round;
  },
  pass(turn) {
    if (turn.sheet.combat && !turn.sheet.dead) actionMoves.nextRound(turn);
  },
  end({ sheet }) {
    if (sheet.combat) endCombat(sheet);
  },
};

export function brief(sheet: Sheet): Brief {
  const { combat } = sheet;
  const worn = LOCATIONS.toReversed().flatMap((location) => {
    const gear = armorOn(sheet, location);
    return gear ? `${location} ${gear.armor}` : [];
  });
  return {
    armor: worn.length > 0 ? `Armor: ${worn.join(', ')}` : 'No armor',
    toRoll: [...new Set(sheet.owed.map(({ what }) => OWED_NAMES[what]))],
    day: ownDay(sheet),
    ...(combat && hasTakenTurn(combat) && { actedIn: combat.round }),
  };
}
