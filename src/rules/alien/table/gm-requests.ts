import * as v from 'valibot';
import type { CommandsFor, Moves } from '../../core/engine/moves';
import { whole } from '../../core/sheet/fields';
import type { Brief } from '../../core/table/board';
import { trayRule, labelledRule } from '../../core/table/gm-requests';
import { amountUpTo, type RequestRule, type Rounds } from '../../core/table/rules';
import { SUCCESSES } from '../../year-zero/requests';
import { rollRequest } from '../../year-zero/gm-requests';
import { requireAlive } from '../../year-zero/life';
import { die, suffer, takeDamage } from '../moves/harm/harm';
import { burnWithAcid } from '../moves/harm/hazards';
import { OWED_NAMES, requireNothingOwed } from '../moves/owed';
import { requireAbleToAct, skillRoll, type RollOptions } from '../moves/skill-roll';
import { gainStress, stressMoves } from '../moves/stress';
import { runDown } from '../moves/time';
import { armorOf, healthOf, isBroken, LIMITS, playsAsAndroid, type Sheet, type Turn } from '../sheet';
import { ATTRIBUTES, SKILLS } from '../tables';
import { effectFields, type Effects } from './attack-effects';

// How a character's sheet answers the GM's requests, and what it tells the GM of itself.

interface MeetOptions extends RollOptions, Effects {
  successes: number;
  base: number;
  piercing: boolean;
  barrier?: number;
  /** The skill that the defender rolls, if any. Each success cancels one of the attacker's. */
  rating?: 'Close Combat' | 'Mobility';
  /** Amends the result: an attack that kills outright does only its damage. */
  survives?: boolean;
}

/** Gives whether the attack got past the defence. */
function meet(turn: Turn, options: MeetOptions): boolean {
  const { sheet } = turn;
  const { successes, base, piercing, ignoresArmor, barrier, rating, outright } = options;
  turn.title = rating === 'Mobility' ? 'Dodge' : 'Defend';
  if (rating) requireAbleToAct(turn);
  if (rating && (rating === 'Mobility' ? options.noDodge : options.noDefence))
    turn.forbid(`This attack cannot be ${rating === 'Mobility' ? 'dodged' : 'defended against'}.`);
  const left = successes - (rating ? skillRoll(turn, { rating }, options) : 0);
  const { title } = turn;
  if (left < 1) {
    turn.note('You cancel every success, and are unhurt.');
    return false;
  }
  const extra = options.harmless ? 0 : left - 1;
  const isHurt = takeDamage(turn, { base, extra, piercing, ignoresArmor, barrier }) > 0 && !sheet.dead;
  if (rating) turn.title = title;
  if (isHurt && outright === 'breaks' && !isBroken(sheet)) suffer(turn, healthOf(sheet));
  if (isHurt && outright === 'kills') {
    if (playsAsAndroid(sheet) || options.survives) turn.note('That would kill a human outright.');
    else {
      die(turn, 'Any damage from this attack kills.');
      turn.offer('The table rules that I live', { survives: true });
    }
  }
  return true;
}

export const moves = {
  meetAttack(turn, options: MeetOptions) {
    const isHit = meet(turn, options);
    const { stress, stressIfHit, panic, panicIfHit } = options;
    if (stress && (isHit || !stressIfHit)) gainStress(turn, stress, 'the attack');
    if (panic && (isHit || !panicIfHit)) turn.sheet.owed.push({ what: 'panic', about: null });
  },
} satisfies Moves<Sheet>;

/** The panic roll that a request calls for. */
export function panicIfAble(turn: Turn): void {
  const { sheet, command } = turn;
  requireAlive(sheet);
  if (playsAsAndroid(sheet) || isBroken(sheet))
    turn.note(`${isBroken(sheet) ? 'The broken' : 'Androids'} make no panic roll.`);
  else stressMoves.panic(turn, { otherwise: 'otherwise' in command });
}

export type MeetCommand = CommandsFor<typeof moves>;

const DAMAGE = whole({ min: 0, max: 20 });

const attackFields = { ...SUCCESSES, base: DAMAGE, piercing: v.boolean(), ...effectFields };

export const gmRequests: Record<string, RequestRule<Sheet>> = {
  roll: rollRequest([...SKILLS, ...ATTRIBUTES]),
  attack: trayRule(attackFields, (terms) => ({
    ...v.parse(v.object(attackFields), terms),
    type: 'meetAttack',
  })),
  /** What an attack does to the nerves when it misses, or rolls no dice. */
  terror: labelledRule(
    { stress: effectFields.stress, panic: effectFields.panic },
    {
      secret: true,
      apply(turn: Turn, { stress, panic }) {
        requireAlive(turn.sheet);
        if (stress) gainStress(turn, stress, 'the attack');
        if (panic) panicIfAble(turn);
      },
    },
  ),
  acid: labelledRule(
    { dice: whole(LIMITS.acid), sixes: whole(LIMITS.acid) },
    {
      apply(turn: Turn, { dice, sixes }) {
        requireAlive(turn.sheet);
        burnWithAcid(turn, dice, sixes);
      },
    },
  ),
  detect: trayRule(
    { against: whole({ min: 0, max: 40 }), modifier: whole({ min: -9, max: 9 }), isDark: v.boolean() },
    ({ against, modifier, isDark }) => ({
      type: 'detect',
      against,
      modifier,
      situations: isDark ? ['Darkness'] : [],
    }),
  ),
  found: labelledRule(
    {},
    {
      apply({ sheet }: Turn) {
        if (sheet.stealth === 'hiding') delete sheet.stealth;
      },
    },
  ),
  damage: trayRule({ base: DAMAGE, ignoresArmor: v.boolean() }, ({ base, ignoresArmor }) => ({
    type: 'damage',
    base,
    ignoresArmor,
  })),
  unnerve: labelledRule(amountUpTo(9), {
    apply(turn: Turn, { amount }) {
      requireAlive(turn.sheet);
      gainStress(turn, amount, 'the GM’s call');
    },
  }),
};

export const rounds: Rounds<Sheet> = {
  current: ({ round }) => round ?? null,
  set({ sheet }, round) {
    if (!sheet.dead) sheet.round = round;
  },
  pass({ sheet }) {
    if (sheet.dead || sheet.round === undefined) return;
    requireNothingOwed(sheet);
    sheet.round += 1;
    runDown(sheet, 'round');
  },
  end({ sheet }) {
    delete sheet.round;
    delete sheet.actedIn;
    delete sheet.orders;
  },
};

export function brief(sheet: Sheet): Brief {
  return {
    armor: `Armor ${armorOf(sheet)}`,
    toRoll: [...new Set(sheet.owed.map(({ what }) => OWED_NAMES[what]))],
    ...(sheet.actedIn !== undefined && { actedIn: sheet.actedIn }),
  };
}
