import * as v from 'valibot';
import { count, shortText, whole } from '../../core/sheet/fields';
import type { Brief } from '../../core/table/board';
import { trayRule, labelledRule } from '../../core/table/gm-requests';
import { amountUpTo, type RequestRule, type Rounds } from '../../core/table/rules';
import { OWED_NAMES, owedRolls, requireAlive } from '../moves/condition/owed';
import { gainStress } from '../moves/condition/stress-offer';
import { armorOf } from '../moves/gear/armor';
import { battleMoves, endBattle } from '../moves/rolls/battle';
import type { Sheet, Turn } from '../sheet';
import { ATTRIBUTES } from '../tables/attributes';
import { sum } from '../../core/sheet/numbers';
import { heal } from '../moves/condition/wounds';

// How a character's sheet answers the GM's requests, and what it tells the GM of itself.

const HIT = { ignoresArmor: v.boolean(), nonLethal: v.boolean() };

/** A placeholder date, which the tray for a mission's start or end replaces with today's. */
const SOME_DAY = '2000-01-01';

/**
 * Whether the mission that the sheet is on can become the GM's, with no need to end it first. Creation starts a mission
 * unasked, so a new operative's counts until it is given a name, whatever rolls they have tried on it.
 */
function canAdopt({ mission, record }: Sheet, name: string): boolean {
  if (!mission) return false;
  const isFromCreation = record.length === 0 && mission.name === `Mission ${mission.number}`;
  return isFromCreation || mission.name === name || sum(Object.values(mission.rolled)) === 0;
}

export const gmRequests: Record<string, RequestRule<Sheet>> = {
  roll: trayRule(
    { attribute: v.picklist(ATTRIBUTES), edge: v.optional(v.picklist(['advantage', 'disadvantage'])) },
    ({ attribute, edge }) => ({ type: 'action', attribute, ...(edge && { [edge]: true }) }),
  ),
  initiative: trayRule({}, () => ({ type: 'initiative' })),
  defend: trayRule(
    {
      ...HIT,
      damage: whole({ min: -9, max: 9 }),
      attacker: v.optional(shortText),
      suppresses: v.optional(v.boolean()),
      from: v.optional(v.object({ round: shortText, foe: count })),
    },
    ({ attacker, damage, from, ignoresArmor, nonLethal, suppresses }, { worstHit }: Sheet) => ({
      type: 'defend',
      attribute: 'reflexes',
      attacker,
      enemyDamage: damage,
      ignoresArmor,
      nonLethal,
      suppresses,
      from,
      sameRound: from && from.round === worstHit?.table?.round,
    }),
  ),
  damage: trayRule({ ...HIT, ...amountUpTo(99) }, ({ amount, ignoresArmor, nonLethal }) => ({
    type: 'damage',
    amount,
    ignoresArmor,
    nonLethal,
  })),
  stress: labelledRule(amountUpTo(6), {
    apply(turn: Turn, { amount }) {
      requireAlive(turn.sheet);
      gainStress(turn, amount);
    },
  }),
  drain: labelledRule(amountUpTo(99), {
    apply({ sheet }: Turn, { amount }) {
      requireAlive(sheet);
      heal(sheet, amount);
    },
  }),
  mission: labelledRule(
    { name: shortText },
    {
      opens: ({ name }, sheet: Sheet) =>
        canAdopt(sheet, name) ? undefined : { type: 'startMission', name, today: SOME_DAY },
      apply(turn: Turn, { name }) {
        const { mission } = turn.sheet;
        if (mission && name) mission.name = name;
      },
    },
  ),
  rendezvous: trayRule({}, () => ({ type: 'rendezvous', choice: 'intel' })),
  'end mission': trayRule({}, () => ({ type: 'endMission', today: SOME_DAY })),
};

export const rounds: Rounds<Sheet> = {
  current: ({ battle }) => battle?.round ?? null,
  set({ sheet }, round) {
    // A new round drops the result of initiative, which holds for one round only.
    if (sheet.state !== 'dead' && sheet.battle?.round !== round) sheet.battle = { round };
  },
  pass(turn) {
    if (turn.sheet.battle && turn.sheet.state !== 'dead') battleMoves.nextRound(turn);
  },
  end({ sheet }) {
    if (sheet.battle) endBattle(sheet);
  },
};

export function brief(sheet: Sheet): Brief {
  const first = sheet.battle?.first;
  return {
    armor: `Armor ${armorOf(sheet)}`,
    toRoll: owedRolls(sheet).map((roll) => OWED_NAMES[roll]),
    ...(first !== undefined && { turn: first ? 'Acts first' : 'Loses this round' }),
    ...(sheet.battle?.acted && { actedIn: sheet.battle.round }),
  };
}
