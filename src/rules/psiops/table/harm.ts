import * as v from 'valibot';
import { addedTogether, landBlow, unreadableBlow, withdrawBlow } from '../../core/gm/blows';
import { stateOf, type Foe, type Sheet, type Turn } from '../../core/gm/sheet';
import { count } from '../../core/sheet/fields';
import type { Source } from '../../core/table/rules';
import type { Choice } from '../../core/engine/offers';
import type { Command } from '../../core/engine/game';
import { totalDamage } from '../moves/rolls/damage';
import { MARKS } from '../tables/marks';
import { outAs, statsOf } from './foes';
import { ceaseFire, countDrawn, isSuppressed, suppress, threatsTo, timesDrawn } from './suppression';
import { sendRequest } from '../../core/gm/gm-rules';

const blowSchema = v.object({
  /** Before the foe's armor and cover. */
  amount: count,
  ignoresArmor: v.optional(v.boolean()),
  suppresses: v.optional(v.boolean()),
  blast: v.optional(v.boolean()),
  /** The attacker heals half of it, and could not see the armor. */
  drains: v.optional(v.boolean()),
  /** The number of rounds that it sets the foe burning for. */
  burns: v.optional(count),
  /** In place of damage, a talent holds the foe for some rounds. */
  mark: v.optional(v.object({ as: v.picklist(Object.values(MARKS)), rounds: count })),
  /** The attacker's round, which may be over by the time that the GM hears of it. */
  round: v.optional(count),
});
export type Blow = v.InferOutput<typeof blowSchema>;

/** What the GM can add by taking an offer. */
interface Choices {
  inFull?: boolean;
  caught?: number[];
}

/** Names a round of the fight that is on: the present one, unless another is given. */
export function roundKey({ fight }: Sheet, round?: number): string | null {
  return fight && `${fight.id} ${round ?? fight.round}`;
}

/** A side's attacks land at once, so all of one round meet a swarm as it was before any of them. */
export function guardOf(foe: Foe, round: string | null): { armor: number; cover: number } {
  const lost = Math.max(0, stateOf(foe, 'lost') - addedTogether(foe, 'lost', round));
  const { armor, cover } = statsOf({ ...foe, state: { lost } });
  return { armor, cover };
}

/** A re-roll sends the attack again, so the foe keeps what each step has drained, and only the rest is sent. */
function drain(turn: Turn, foe: Foe, total: number, { seat, step }: Source): void {
  const key = `drained ${step}`;
  const amount = total - stateOf(foe, key);
  if (amount < 0)
    turn.note(`Tell the attacker to take off ${-amount} HP of what the earlier result drained.`);
  foe.state[key] = total;
  if (amount > 0)
    sendRequest(turn, [{ id: seat, name: 'the attacker' }], {
      kind: 'drain',
      label: `You drain ${amount} HP`,
      amount,
    });
}

function wound(turn: Turn, foe: Foe, blow: Blow, source: Source | undefined, isExposed?: boolean): void {
  const { inFull }: Command & Choices = turn.command;
  const together = inFull ? null : roundKey(turn.sheet, blow.round);
  const { armor, cover } = guardOf(foe, together);
  const { amount, why } = totalDamage(
    ['damage', blow.amount],
    [
      ['armor', blow.ignoresArmor ? 0 : -armor],
      ['cover', isExposed ? 0 : -cover],
    ],
  );
  const before = stateOf(foe, 'lost');
  landBlow(foe, { lost: amount }, source, together);
  if (blow.drains && source) drain(turn, foe, Math.floor(amount / 2), source);
  turn.figure(`Damage to ${foe.name}`, amount, why);
  if (blow.burns) foe.state.burning = Math.max(blow.burns, stateOf(foe, 'burning'));
  if (stateOf(foe, 'lost') - before === amount) return;
  turn.note('Of several attackers in a round, only the highest counts.');
  if (turn.offers.every(({ kind }) => kind !== 'main'))
    turn.offer('Count it in full', { inFull: true }, 'main');
}

function spread(turn: Turn, target: Foe, blow: Blow, source: Source | undefined): void {
  const { caught = [] }: Command & Choices = turn.command;
  const spared: Foe[] = [];
  for (const foe of turn.sheet.foes) {
    const wasCaught = foe !== target && withdrawBlow(foe, source?.step);
    if (foe === target || outAs(foe)) continue;
    if (wasCaught || caught.includes(foe.id)) wound(turn, foe, blow, source);
    else spared.push(foe);
  }
  const catching = (label: string, foes: Foe[]): Choice => ({
    label,
    command: turn.amended({ caught: [...caught, ...foes.map(({ id }) => id)] }),
  });
  const band = spared.filter((foe) => foe.band === target.band);
  const choices = [
    ...(band.length > 1 ? [catching('The rest of its group', band)] : []),
    ...spared.map((foe) => catching(foe.name, [foe])),
  ];
  if (choices.length > 0) turn.offers.push({ kind: 'menu', label: 'The blast also catches…', choices });
}

export function hit(turn: Turn, foe: Foe, given: unknown, source?: Source): void {
  const blow = v.is(blowSchema, given) ? given : unreadableBlow();
  if (blow.mark) {
    const { as, rounds } = blow.mark;
    return landBlow(foe, { [as]: Math.max(0, rounds - stateOf(foe, as)) }, source);
  }
  if (blow.suppresses) {
    suppress(foe, blow.amount, source);
    // A re-roll hits as often as the foe has drawn the fire of the result that it replaces.
    for (let left = source ? timesDrawn(foe, source.step) : 0; left > 0; left--)
      wound(turn, foe, { amount: blow.amount }, source, true);
    return;
  }
  wound(turn, foe, blow, source);
  if (blow.blast) spread(turn, foe, blow, source);
}

/** A suppressed foe that shows itself takes each suppressing attack with no cover, as a hit of that attacker's. */
export function takeSuppressingFire(turn: Turn, foe: Foe): void {
  for (const { seat, amount, blow } of threatsTo(foe)) {
    if (blow?.step) countDrawn(foe, blow.step);
    // The damage goes under the attack's own step, so that it comes off with that.
    wound(turn, foe, { amount }, seat ? { seat, step: blow?.step ?? 'suppressing fire' } : undefined, true);
  }
}

/** Burning foes lose 1 HP, and talents that hold a foe run down. Suppression ends, since keeping it up takes another attack. */
export function passRound(turn: Turn): void {
  for (const foe of turn.sheet.foes) {
    if (isSuppressed(foe) && !outAs(foe))
      turn.note(`${foe.name} is free of suppressing fire, unless it is laid down again.`);
    ceaseFire(foe);
    for (const mark of Object.values(MARKS))
      if (stateOf(foe, mark) > 0) foe.state[mark] = stateOf(foe, mark) - 1;
    if (stateOf(foe, 'burning') === 0 || outAs(foe)) continue;
    Object.assign(foe.state, { burning: stateOf(foe, 'burning') - 1, lost: stateOf(foe, 'lost') + 1 });
    turn.note(`${foe.name} burns.`);
  }
}
