import { knownDice } from '../core/dice/dice';
import { Turn as AnyTurn } from '../core/engine/turn';
import { unreadableBlow } from '../core/gm/blows';
import type { Foe, Response, Turn } from '../core/gm/sheet';
import type { Source } from '../core/table/rules';
import { gmRulesOf } from './games';

/** What a foe rolled and chose against a player's step, if that has been applied before. */
export function responseTo({ blows }: Foe, source: Source | undefined): Response | undefined {
  return blows.find(({ step }) => step === source?.step)?.response;
}

/**
 * Applies a player's attack, and keeps the foe's response with its blow. A push or re-roll sends the attack again, and
 * then the `earlier` response stands: only dice that the foe has not yet rolled are asked for.
 */
export function applyHit(
  turn: Turn,
  foe: Foe,
  blow: unknown,
  source: Source | undefined,
  earlier: Response = { choices: [], dice: [] },
): void {
  const { hit = unreadableBlow, hitChoices = [] } = gmRulesOf(turn.sheet);
  const choices = hitChoices.filter((key) => earlier.choices.includes(key) || Reflect.get(turn.command, key));
  const command = turn.amended(Object.fromEntries(choices.map((key) => [key, true])));
  const dice = knownDice(earlier.dice, (request) => turn.roll(request));
  // The same sheet and account as `turn`, with the earlier choices and dice.
  const { sheet, events, offers, requests, reasons } = turn;
  const again = Object.assign(new AnyTurn(sheet, command, dice), {
    sheet,
    events,
    offers,
    requests,
    reasons,
  });
  const rolledBefore = turn.rolled.length;
  hit(again, foe, blow, source);
  const landed = foe.blows.find(({ step }) => step === source?.step);
  const rolled = [...earlier.dice, ...turn.rolled.slice(rolledBefore)];
  if (landed && choices.length + rolled.length > 0) landed.response = { choices, dice: rolled };
}
