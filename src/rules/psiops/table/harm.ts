import * as v from 'valibot';
import { landBlow, unreadableBlow } from '../../core/gm/blows';
import { stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import { count } from '../../core/sheet/fields';
import type { Source } from '../../core/table/rules';
import type { Command } from '../../core/engine/game';
import { totalDamage } from '../moves/rolls/damage';
import { outAs, statsOf } from './foes';

// What befalls a foe.

const blowSchema = v.object({
  /** Before the foe's armor and cover. */
  amount: count,
  ignoresArmor: v.optional(v.boolean()),
  suppresses: v.optional(v.boolean()),
  blast: v.optional(v.boolean()),
  /** For so many rounds. */
  burns: v.optional(count),
  /** The attacker's round, which may be over by the time that the GM hears of it. */
  round: v.optional(count),
});
export type Blow = v.InferOutput<typeof blowSchema>;

/** What the GM can add by taking an offer. */
interface Choices {
  inFull?: boolean;
  caught?: number[];
}

function wound(turn: Turn, foe: Foe, blow: Blow, source: Source | undefined, isExposed?: boolean): void {
  const { fight } = turn.sheet;
  const { inFull }: Command & Choices = turn.command;
  const { armor, cover } = statsOf(foe);
  const { amount, why } = totalDamage(
    ['damage', blow.amount],
    [
      ['armor', blow.ignoresArmor ? 0 : -armor],
      ['cover', isExposed ? 0 : -cover],
    ],
  );
  const before = stateOf(foe, 'lost');
  landBlow(
    foe,
    { lost: amount },
    source,
    fight && !inFull ? `${fight.id} ${blow.round ?? fight.round}` : null,
  );
  turn.figure(`Damage to ${foe.name}`, amount, why);
  if (blow.burns) foe.state.burning = Math.max(blow.burns, stateOf(foe, 'burning'));
  if (stateOf(foe, 'lost') - before === amount) return;
  turn.note('Of several attackers in a round, only the highest counts.');
  if (turn.offers.every(({ kind }) => kind !== 'main'))
    turn.offer('Count it in full', { inFull: true }, 'main');
}

function spread(turn: Turn, target: Foe, blow: Blow, source: Source | undefined): void {
  const { caught = [] }: Command & Choices = turn.command;
  for (const foe of turn.sheet.foes) {
    if (foe === target || foe.blows.some(({ step }) => step === source?.step) || outAs(foe)) continue;
    if (caught.includes(foe.id)) wound(turn, foe, blow, source);
    else turn.offer(`It catches ${foe.name}`, { caught: [...caught, foe.id] });
  }
}

export function hit(turn: Turn, foe: Foe, given: unknown, source?: Source): void {
  const blow = v.is(blowSchema, given) ? given : unreadableBlow();
  if (blow.suppresses) {
    Object.assign(foe.state, { suppressed: 1, threat: Math.max(blow.amount, stateOf(foe, 'threat')) });
    return;
  }
  wound(turn, foe, blow, source);
  if (blow.blast) spread(turn, foe, blow, source);
}

/** A suppressed foe that shows itself takes the suppressing attack's damage, with no cover. */
export function breakCover(turn: Turn, foe: Foe): void {
  const amount = stateOf(foe, 'threat');
  Object.assign(foe.state, { suppressed: 0, threat: 0 });
  wound(turn, foe, { amount }, undefined, true);
}

/** Fire burns on, and suppressing fire, which takes an attack, has to be laid down again. */
export function passRound(turn: Turn): void {
  for (const foe of turn.sheet.foes) {
    Object.assign(foe.state, { suppressed: 0, threat: 0 });
    if (stateOf(foe, 'burning') === 0 || outAs(foe)) continue;
    Object.assign(foe.state, { burning: stateOf(foe, 'burning') - 1, lost: stateOf(foe, 'lost') + 1 });
    turn.note(`${foe.name} burns.`);
  }
}
