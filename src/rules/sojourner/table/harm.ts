import * as v from 'valibot';
import type { Command } from '../../core/engine/game';
import { landBlow, unreadableBlow } from '../../core/gm/blows';
import { valuesOf } from '../../core/gm/figures';
import { stateOf, type Blow, type Foe, type Turn } from '../../core/gm/sheet';
import type { Source } from '../../core/table/rules';
import { WRESTLED, type Harm } from '../tables';
import { FIGURES, isVulnerable, roomOf } from './foes';

const blowSchema = v.object({
  ability: v.string(),
  verdict: v.picklist(['failure', 'success', 'strong']),
  isControl: v.boolean(),
  /** What the attacker picked for a Wrestle. */
  wrestled: v.optional(v.picklist(WRESTLED)),
  /** The attacker took the Skirmish Boon. */
  skirmish: v.optional(v.boolean()),
});
export type FoeBlow = v.InferOutput<typeof blowSchema>;

/** What the GM can add by taking an offer: the foe takes a choice's other option, or steps aside from a Skirmish. */
interface Choices {
  otherwise?: boolean;
  steps?: boolean;
}

const DISPLACES = { Fatigue: 'Stress', Blight: 'Damage' } as const;

/** Adds harm to a foe's state. The vulnerable take no Stress, and Fatigue and Blight displace Stress and Damage on a full track. */
function suffer(turn: Turn, foe: Foe, harm: Harm, dealt: number, isBlockable: boolean): void {
  const { blocksDamage, blocksStress } = valuesOf(FIGURES, foe.figures);
  const blocks: Partial<Record<Harm, number>> = isBlockable
    ? { Damage: blocksDamage, Stress: blocksStress }
    : {};
  const blocked = Math.min(dealt, blocks[harm] ?? 0);
  const room = roomOf(foe)[harm === 'Damage' || harm === 'Blight' ? 'vitality' : 'stamina'];
  let taken = Math.min(dealt - blocked, room);
  if (harm === 'Fatigue' || harm === 'Blight') {
    const displaced = Math.min(dealt - taken, stateOf(foe, DISPLACES[harm]));
    foe.state[DISPLACES[harm]] = stateOf(foe, DISPLACES[harm]) - displaced;
    taken += displaced;
  }
  foe.state[harm] = stateOf(foe, harm) + taken;
  const why = [
    blocked > 0 && `${blocked} blocked`,
    harm === 'Stress' && taken < dealt - blocked && 'the vulnerable take no Stress',
  ];
  turn.figure(`${harm} to ${foe.name}`, taken, why.filter(Boolean).join(', '));
}

/** Gives whether the foe picks the Stress of a choice. That is Taxing, so the vulnerable cannot. */
function picksStress(turn: Turn, foe: Foe, choice: keyof Choices, other: string): boolean {
  const chosen: Command & Choices = turn.command;
  const isStress = !chosen[choice] && !isVulnerable(foe);
  if (isStress) turn.offer(other, { [choice]: true }, choice === 'otherwise' ? 'main' : 'chip');
  else turn.note(`${other}.`);
  return isStress;
}

function wrestle(turn: Turn, foe: Foe, wrestled: FoeBlow['wrestled']): void {
  if (wrestled === 'Prone' || wrestled === 'Grappled') foe.state[wrestled] = 1;
  else if (wrestled === 'Shoved') turn.note('It is shoved up to 2 Spaces.');
  else if (wrestled && picksStress(turn, foe, 'otherwise', 'It lets go of something'))
    suffer(turn, foe, 'Stress', 2, true);
}

function applyAbility(turn: Turn, foe: Foe, { ability, verdict, isControl, wrestled }: FoeBlow): void {
  if (ability === 'Vex') return suffer(turn, foe, 'Stress', verdict === 'failure' ? 1 : 2, true);
  if (verdict === 'failure') return;
  if (isControl) {
    const stress = Number(picksStress(turn, foe, 'otherwise', 'It picks another option'));
    return suffer(turn, foe, 'Stress', stress + Number(verdict === 'strong'), false);
  }
  if (ability === 'Wrestle') return wrestle(turn, foe, wrestled);
  if (ability === 'Guard') return suffer(turn, foe, 'Stress', 1, false);
  if (ability === 'Jab' && !isVulnerable(foe)) return suffer(turn, foe, 'Stress', 1, true);
  if (['Harm', 'Shoot', 'Jab'].includes(ability)) suffer(turn, foe, 'Damage', 1, true);
}

/** Works out `change` on a copy, so that it lands as one blow that a new result or an undo can take off. */
function land(foe: Foe, change: (after: Foe) => void, spendsPenalty: boolean, source?: Source): void {
  const after = structuredClone(foe);
  change(after);
  const changes = Object.keys(after.state).map((key): [string, number] => [
    key,
    stateOf(after, key) - stateOf(foe, key),
  ]);
  const adds: Blow['adds'] = Object.fromEntries(changes.filter(([, amount]) => amount !== 0));
  // These are recorded even as 0, in case the blow that ended them first is taken back.
  if ((adds.Damage ?? 0) > 0) adds.Sleeping = 0 - stateOf(foe, 'Sleeping');
  if (spendsPenalty) adds['Defend penalty'] = 0 - stateOf(foe, 'Defend penalty');
  landBlow(foe, adds, source);
}

/** Harm that the GM enters. */
export function harmByHand(turn: Turn, foe: Foe, harm: Harm, dealt: number, isBlockable: boolean): void {
  land(foe, (after) => suffer(turn, after, harm, dealt, isBlockable), false);
}

export function hit(turn: Turn, foe: Foe, given: unknown, source?: Source): void {
  const blow = v.is(blowSchema, given) ? given : unreadableBlow();
  function change(after: Foe): void {
    applyAbility(turn, after, blow);
    if (blow.skirmish && picksStress(turn, after, 'steps', 'It steps 1 Space for the Skirmish'))
      suffer(turn, after, 'Stress', 1, false);
  }
  land(foe, change, !blow.isControl && blow.ability !== 'Guard', source);
}
