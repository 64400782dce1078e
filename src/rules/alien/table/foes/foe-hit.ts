import * as v from 'valibot';
import type { Command } from '../../../core/engine/game';
import { landBlow, unreadableBlow } from '../../../core/gm/blows';
import { amount, flag } from '../../../core/gm/figures';
import { foeAction, requireStanding } from '../../../core/gm/gm-rules';
import type { Blow, Foe, Turn } from '../../../core/gm/sheet';
import { count } from '../../../core/sheet/fields';
import { plural } from '../../../core/sheet/numbers';
import type { Source } from '../../../core/table/rules';
import { damageThrough } from '../../moves/harm/damage';
import { splashOf } from './acid';
import { harmOf } from './creature-at-zero';
import { armorAgainstFire, figuresOf, isCreature, outAs, rollPool } from './foe-figures';
import { injure } from './foe-injuries';

const blowSchema = v.object({
  base: count,
  successes: count,
  barrier: count,
  lowered: count,
  fire: v.optional(v.boolean()),
  isUnaware: v.optional(v.boolean()),
});

/** Gives the successes that the foe cancels. Neither a creature nor the unaware is offered a defence. */
function defend(turn: Turn, foe: Foe, isUnaware: boolean | undefined): number {
  const { defence } = figuresOf(foe);
  const { defends }: Command & { defends?: boolean } = turn.command;
  if (defends) return rollPool(turn, `${foe.name} defends`, defence);
  if (!isCreature(foe) && !isUnaware)
    turn.offer(`It defends · ${plural(defence, 'die', 'dice')}`, { defends: true }, 'main');
  return 0;
}

/** What a blow that brings a human foe to 0 Health adds to its state. It goes with the blow if that is taken off. */
function breaking(turn: Turn, foe: Foe, lost: number, fire: boolean | undefined): Blow['adds'] {
  const { health, diesAtOnce } = figuresOf(foe);
  if (isCreature(foe) || diesAtOnce || (foe.state.lost ?? 0) + lost < health) return {};
  if (lost >= 2 * health) {
    turn.note(`That is twice its Health, which kills ${foe.name}.`);
    return { dead: 1 };
  }
  const adds = injure(turn, foe);
  if (!fire || adds.dead) return adds;
  turn.note('While fire keeps it broken, it makes a death roll every round.');
  return { ...adds, brokenByFire: 1 };
}

export function hit(turn: Turn, foe: Foe, given: unknown, source?: Source): void {
  const blow = v.is(blowSchema, given) ? given : unreadableBlow();
  const left = blow.successes - defend(turn, foe, blow.isUnaware);
  if (left < 1) {
    turn.note('It cancels every success.');
    // A blow that does nothing still keeps the defence, for a push to meet.
    return landBlow(foe, {}, source);
  }
  const armor = blow.fire ? armorAgainstFire(foe) : figuresOf(foe).armor;
  const { amount: lost, why } = damageThrough({ ...blow, damage: blow.base + left - 1, armor });
  turn.figure(`Damage to ${foe.name}`, lost, why);
  const harm = harmOf(turn, foe, lost, source);
  const splash = blow.fire ? {} : splashOf(turn, foe, lost, source);
  landBlow(foe, { ...harm, ...splash, ...breaking(turn, foe, lost, blow.fire) }, source);
}

export const takeHit = foeAction({
  label: 'Take a hit…',
  action: 'Apply',
  hint: 'For a player whose phone is not at the table.',
  inputs: {
    base: amount('The weapon’s damage', [0, 20], 2),
    successes: amount('Successes', [1, 20], 1),
    lowered: amount('Off its armor, for piercing and a weak spot', [0, 2], 0),
    barrier: amount('Barrier’s armor', [0, 20], 0),
    fire: flag('Fire damage'),
  },
  play(turn, { values }, foe) {
    requireStanding({ outAs }, foe);
    turn.title = `${foe.name} is hit`;
    hit(turn, foe, { ...values, fire: values.fire > 0 });
  },
});
