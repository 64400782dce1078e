import type { Turn } from '../engine/turn';
import type { ShownFoe } from './board';

// What a roll asks of the GM's screen.

/** One of the GM's foes. A hidden one that has attacked the character is known only by its id. */
export interface KnownFoe {
  id: number;
  name?: string;
}

export interface Aimed {
  /** One of the GM's foes, as the table last showed it. */
  foe?: ShownFoe | null;
  /** Amends a hit: the foes that its further hits go to, once for each. */
  furtherAt?: KnownFoe[];
}

/** `blow` is the game's own account of a hit, before the foe's armor, which the GM's screen takes off. */
export function strike(turn: Turn<unknown>, { id, name }: KnownFoe, blow: object): void {
  // Of one step's requests to the GM, the table keeps only the last unless their ids differ.
  const isFurther = turn.requests.some(({ kind }) => kind === 'hit');
  turn.requests.push({
    kind: 'hit',
    to: 'gm',
    label: `${turn.title}, at ${name ?? 'something unseen'}`,
    foe: id,
    ...(name !== undefined && { name }),
    ...(isFurther && { id }),
    blow,
  });
}

/** The id of the figure that a result has for each of `furtherAt` that it can pay for. */
export const FURTHER_HIT = 'further hit';

/** The kind of request for a blow on an area. The GM, who knows where every foe is, says which of them it catches. */
export const AREA = 'area';

/** An area's blows are kept apart from the same step's direct hit, so that neither replaces the other. */
export const areaStep = (step: string): string => `${step} area`;

/** `reach` is the most hexes from its centre at which the blow can matter. */
export function strikeArea(turn: Turn<unknown>, label: string, reach: number, blow: object): void {
  turn.requests.push({ kind: AREA, to: 'gm', label, reach, blow });
}

/** One of the GM's clocks, or a foe that counts as one. */
export interface Ticked {
  id: number;
  name: string;
  danger: boolean;
  isFoe: boolean;
}

/** Offers the GM this roll's ticks, for each clock that the player has picked. */
export function offerTicks(turn: Turn<unknown>, ticksFor: (clock: Ticked) => number): void {
  for (const clock of turn.command.ticking ?? []) {
    const [ticks, { id, name, isFoe }] = [ticksFor(clock), clock];
    if (ticks > 0)
      turn.requests.push({ kind: 'tick', to: 'gm', id, label: `${name} +${ticks}`, name, isFoe, ticks });
  }
}

/** The label of an attack's damage. The GM may keep a foe's armor to themselves. */
export function dealtTo(foe: Aimed['foe']): string {
  return foe ? `Damage to ${foe.name}${foe.guard ? '' : ', before armor'}` : 'Damage dealt';
}

/** The kind of request that the GM answers with a private handout. */
export const QUESTION = 'question';

/** Asks the GM for something that only this player is to be told. `topic` becomes the title of the answer. */
export function askInPrivate(turn: Turn<unknown>, topic: string): void {
  turn.requests.push({ kind: QUESTION, to: 'gm', label: topic });
}
