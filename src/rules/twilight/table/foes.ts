import * as v from 'valibot';
import type { Command } from '../../core/engine/game';
import { landBlow, unreadableBlow } from '../../core/gm/blows';
import { valuesOf } from '../../core/gm/figures';
import { knownAs, sendRequest, type Member } from '../../core/gm/gm-rules';
import { stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import { count, list, whole } from '../../core/sheet/fields';
import type { Source } from '../../core/table/rules';
import { POWERS, rollBlast } from '../combat/blast';
import { DISARMING, HOLDS_AND_SHOVES, successesNeeded } from '../combat/close';
import { isFatal, penetrate, rollCritical, rollLocation } from '../combat/damage';
import { GRAPPLE_SIDES, type Struggle } from '../combat/grappling';
import { LOCATIONS } from '../tables';
import { fromFoe } from './foe-attacks';
import { armorOf, closeLevelsOf, COVER, rollLevels } from './foe-figures';
import { addGrappler, grappleKey } from './foe-grapples';

// What the squad's attacks do to a foe. Each step gives what it adds to the foe's state, so that it can be taken off again.

type Adds = Record<string, number>;

const hitSchema = v.object({
  base: count,
  raw: count,
  armorModifier: whole({ min: -99, max: 99 }),
  crit: count,
  location: v.optional(v.picklist(LOCATIONS)),
  cover: v.optional(v.object({ rating: count, partial: v.boolean() })),
  /** In close combat, the successes that a block has to cancel. */
  successes: v.optional(count),
  /** It is a diving blow. */
  fells: v.optional(v.boolean()),
});
type Hit = v.InferOutput<typeof hitSchema>;

const attackSchema = v.object({
  /** Left out of a miss, which may still suppress, and for a foe that takes only further hits. */
  hit: v.optional(hitSchema),
  further: v.optional(list(hitSchema, 20)),
  gunfire: v.boolean(),
});

const blastSchema = v.object({
  area: v.object({ power: whole(POWERS) }),
  hexes: count,
  values: v.record(v.string(), count),
});

const struggleSchema: v.GenericSchema<{ struggle: Struggle }> = v.object({
  struggle: v.variant('name', [
    v.object({
      name: v.picklist(HOLDS_AND_SHOVES),
      successes: count,
      strength: count,
      wasProne: v.boolean(),
    }),
    v.object({ name: v.literal('Break free'), successes: count }),
    v.object({ name: v.literal('End'), was: v.picklist(GRAPPLE_SIDES), stands: v.boolean() }),
  ]),
});

export type Blow = v.InferOutput<typeof attackSchema | typeof blastSchema>;

function added(a: Adds, b: Adds): Adds {
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, (a[key] ?? 0) + (b[key] ?? 0)]));
}

/** The successes that the foe's block cancels. Until the GM says that it blocked, that is offered. */
function blocked(turn: Turn, foe: Foe): number {
  const { blocks }: Command & { blocks?: boolean } = turn.command;
  if (blocks) return rollLevels(turn, closeLevelsOf(foe)).successes;
  turn.offer('It had declared a block', { blocks: true }, 'main');
  return 0;
}

function wound(turn: Turn, foe: Foe, hit: Hit): Adds {
  const cancelled = hit.successes ? blocked(turn, foe) : 0;
  if (hit.successes && cancelled >= hit.successes) {
    turn.note('It blocks the blow.');
    return {};
  }
  const location = hit.location ?? rollLocation(turn);
  const {
    amount: damage,
    why,
    piercedArmor,
  } = penetrate({ ...hit, raw: hit.raw - cancelled }, location, hit.cover, armorOf(foe)[location]);
  turn.figure(`Damage to ${foe.name}, ${location}`, damage, why);
  const wear = (face: number): string => (face === 1 ? 'worn down' : 'not damaged');
  const isWorn = piercedArmor && turn.rollDie('armor', 'Its armor is pierced', 6, wear) === 1;
  const row = rollCritical(turn, damage, hit.crit, location);
  return {
    damage,
    [`worn ${location}`]: Number(isWorn),
    injuries: Number(row !== null),
    killed: Number(isFatal(location, row)),
    ...(hit.fells && { prone: 1 }),
  };
}

function attacked(
  turn: Turn,
  foe: Foe,
  { hit: first, further = [], gunfire }: v.InferOutput<typeof attackSchema>,
): Adds {
  if (!first && further.length === 0) turn.note('It misses, and is close enough to call for coolness.');
  let adds: Adds = { ...(first && wound(turn, foe, first)), shots: Number(gunfire) };
  for (const [index, each] of further.entries()) {
    // A further hit meets the armor as those before it have left it.
    const worn = { ...foe, state: added(foe.state, adds) };
    adds = added(
      adds,
      turn.apart(`further ${index}`, () => wound(turn, worn, each)),
    );
  }
  return adds;
}

function blasted(turn: Turn, foe: Foe, { area, hexes, values }: v.InferOutput<typeof blastSchema>): Adds {
  const { cover: rating, isFull } = valuesOf(COVER, values);
  const cover = { rating, partial: !isFull };
  const reached = rollBlast(turn, foe.name, { ...area, hexes, cover, isProne: stateOf(foe, 'prone') > 0 });
  return reached ? { ...(reached.hit && wound(turn, foe, reached.hit)), prone: 1, shots: 1 } : {};
}

/** The player whose roll is being applied. */
function senderOf(turn: Turn, source: Source | undefined): Member {
  const { from = 'them' }: Command & { from?: string } = turn.command;
  return { id: source?.seat ?? null, name: from };
}

function struggled(turn: Turn, foe: Foe, struggle: Struggle, source: Source | undefined): Adds {
  const sender = senderOf(turn, source);
  // Each grappler adds 1, and letting go takes off only their own.
  const ending = (side: string): Adds =>
    Object.fromEntries([side, grappleKey(sender)].map((key) => [key, -Math.min(1, stateOf(foe, key))]));
  const release = (label: string, stands: boolean): void =>
    sendRequest(turn, [sender], { kind: 'grapple ends', label, stands });
  if (struggle.name === 'End')
    return { ...ending(struggle.was), ...(struggle.stands && { prone: -stateOf(foe, 'prone') }) };
  const levels = closeLevelsOf(foe);
  if (struggle.name === 'Break free') {
    const isFree = struggle.successes > rollLevels(turn, levels).successes;
    if (isFree) release('You break free', false);
    else turn.note('It keeps its hold.');
    return isFree ? ending('Grappling') : {};
  }
  const { name, successes, strength, wasProne } = struggle;
  const left = successes - blocked(turn, foe);
  if (left < successesNeeded(name, strength, levels[0])) {
    turn.note(left > 0 ? 'It is the stronger, and keeps its feet.' : 'It blocks that.');
    if (name === 'Grapple') release(`${knownAs(foe)} blocks your grapple`, !wasProne);
    return {};
  }
  // A push can get past a block that the player has already been told of.
  if (name === 'Grapple' && left < successes)
    sendRequest(turn, [sender], {
      kind: 'grapple holds',
      label: 'Your grapple gets past the block',
      ...fromFoe(turn, foe),
    });
  if (name === 'Shove') return { prone: 1 };
  if (name === 'Disarm') turn.figure('Successes to disarm it', left);
  turn.note(name === 'Disarm' ? DISARMING : 'It drops its weapon.');
  return name === 'Grapple' ? { prone: 1, Grappled: 1, [addGrappler(foe, sender)]: 1 } : {};
}

function effectOf(turn: Turn, foe: Foe, blow: unknown, source: Source | undefined): Adds {
  if (v.is(attackSchema, blow)) return attacked(turn, foe, blow);
  if (v.is(blastSchema, blow)) return blasted(turn, foe, blow);
  return v.is(struggleSchema, blow) ? struggled(turn, foe, blow.struggle, source) : unreadableBlow();
}

export function hit(turn: Turn, foe: Foe, blow: unknown, source?: Source): void {
  landBlow(foe, effectOf(turn, foe, blow, source), source);
}
