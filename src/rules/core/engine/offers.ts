import type { GameEvent, ShownDie } from './events';
import type { Command } from './game';

export interface Choice {
  label: string;
  /** It is drawn as this die. */
  die?: ShownDie;
  command: Command;
}

/** A way to amend a result: its command is played in place of the first, with the same dice. */
export type Offer =
  /** One that the player may want. */
  | ({ kind: 'chip' } & Choice)
  /** The one that the player most likely wants, which stays in view. */
  | ({ kind: 'main' } & Choice)
  /** It settles something that the sheet owes, and is shown where that is. */
  | ({ kind: 'owed' } & Choice)
  /** The result is not finished until the player picks one of these. */
  | ({ kind: 'row'; detail: string } & Choice)
  /** Several, folded behind one name. */
  | { kind: 'menu'; label: string; choices: Choice[] };

export type OfferOf<Kind extends Offer['kind']> = Extract<Offer, { kind: Kind }>;

export function offerOfKind<Kind extends Offer['kind']>(
  offers: readonly Offer[] | undefined,
  kind: Kind,
): OfferOf<Kind> | undefined {
  return offers?.find((offer): offer is OfferOf<Kind> => offer.kind === kind);
}

export const commandsOf = (offers: readonly Offer[]): Command[] =>
  offers.flatMap((offer) => (offer.kind === 'menu' ? offer.choices : [offer])).map(({ command }) => command);

export function chips(choices: readonly Choice[]): Offer[] {
  return choices.map((choice) => ({ kind: 'chip', ...choice }));
}

/** A menu, unless there is only one choice or none to put in it. */
export function folded(label: string, choices: Choice[]): Offer[] {
  return choices.length > 1 ? [{ kind: 'menu', label, choices }] : chips(choices);
}

/** A result that waits for the player to take one of its offers: a verdict, or a row. */
export function isUnfinished({
  events,
  offers,
}: {
  events: readonly GameEvent[];
  offers: readonly Offer[];
}): boolean {
  return (
    offers.some(({ kind }) => kind === 'row') ||
    events.some((event) => event.type === 'roll' && event.pending)
  );
}
