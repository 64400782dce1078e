import type { Command } from '../../../core/engine/game';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { plural } from '../../../core/sheet/numbers';
import { attributeRating, fateOf, freshQuirks, type Sheet, type Turn } from '../../sheet';
import { ATTRIBUTES, sideOf, type Attribute, type Side } from '../../tables/actions';
import { armorFor, spendArmor } from '../pilot/gear';
import { isSpent, quirksToSpare, requireInPlay } from '../pilot/owed';
import { exhaustExactly, oweQuirks, takeStress } from '../pilot/stress';
import { extraDice, resistanceOf, type RollOptions } from './modifiers';
import { CRITICAL, rollPool, type Bands } from './pool';

export interface ResistOptions extends RollOptions {
  attribute: Attribute;
  quirks?: number[];
}

/** What the player does about one of a move's consequences. Any command can carry these, through its offers. */
export interface Answer {
  /** The threat's id. Format 1 stored its label. */
  to: string;
  with: Attribute | 'armor' | 'avoidance' | 'patience';
}

/** Harm, or another consequence, that the player can answer. */
export interface Threat {
  /** Unique in its move. */
  id: string;
  label: string;
  /** The id of the wound or the clock that it leaves, where that must not hang on what becomes of the move's other threats. */
  entryId?: number;
}

const STRESS_TAKEN: Bands<string> = ['3–5 stress', '1–2 stress', 'No stress', 'Clear 1'];

export function quirksToResist(sheet: Sheet, attribute: Attribute): number {
  return Math.max(1, 4 - attributeRating(sheet, attribute));
}

function barToResisting(sheet: Sheet, attribute: Attribute): string | null {
  if (sideOf(attribute) === 'pilot')
    return isSpent(sheet, 'pilot') ? 'With a full stress track you cannot resist.' : null;
  if (fateOf(sheet, 'vehicle')) return 'This vehicle is past resisting.';
  const [cost, spare] = [quirksToResist(sheet, attribute), quirksToSpare(sheet)];
  const owed = freshQuirks(sheet).length - spare;
  const left = owed > 0 ? `${spare} left after the ${owed} that you have yet to pick` : `${spare} fresh`;
  return spare < cost ? `That takes ${plural(cost, 'quirk')}, and you have ${left}.` : null;
}

function rollResistance(turn: Turn, attribute: Attribute, options: RollOptions, against?: Threat): void {
  const { sheet } = turn;
  const { kept, band } = rollPool(turn, {
    id: `resist ${against?.id}`,
    label: against ? `Resist ${against.label}` : 'Resistance',
    dice: [
      { source: attribute, amount: attributeRating(sheet, attribute), topic: 'Resistance' },
      ...extraDice(sheet, [resistanceOf(attribute)], options),
    ],
    names: STRESS_TAKEN,
    minor: against !== undefined,
  });
  const stress = band === CRITICAL ? -1 : 6 - kept;
  const event = turn.events.at(-1);
  const cost = stress < 1 ? STRESS_TAKEN[band] : `${stress} stress`;
  if (event?.type === 'roll') event.verdict = cost;
  if (event?.type === 'figure') event.value = cost;
  takeStress(turn, stress, 'resisting');
}

export function resist(turn: Turn, command: ResistOptions): void {
  const { attribute, quirks = [] } = command;
  turn.title = `Resist with ${attribute}`;
  requireInPlay(turn.sheet);
  const bar = barToResisting(turn.sheet, attribute);
  if (bar) refuse(bar);
  if (sideOf(attribute) === 'pilot') rollResistance(turn, attribute, command);
  else exhaustExactly(turn, quirksToResist(turn.sheet, attribute), quirks);
  turn.note('The consequence is reduced or avoided, as the GM says.');
}

/** Any command may carry these, since any move may bring harm to answer. */
function answersOf({ command }: { command: Command & { answers?: Answer[] } }): Answer[] {
  return command.answers ?? [];
}

export function answersTo(turn: Turn, { id, label }: Threat): Answer['with'][] {
  return answersOf(turn)
    .filter(({ to }) => to === id || to === label)
    .map((answer) => answer.with);
}

export function answered(turn: Turn, { id: to }: Threat, how: Answer['with']): Command {
  return turn.amended({ answers: [...answersOf(turn), { to, with: how }] });
}

/**
 * Applies the player's answers to a consequence, offers those that are left, and gives what remains of its level.
 * `armored` is whose armor can help.
 */
export function contest(turn: Turn, threat: Threat, level: number, armored?: Side): number {
  const name = threat.label;
  const { sheet } = turn;
  let [left, resisted] = [level, false];
  for (const answer of answersTo(turn, threat)) {
    if (answer === 'patience') continue;
    if (answer === 'avoidance') {
      if (resisted) left = 0;
    } else if (answer === 'armor') {
      if (armored && spendArmor(turn, armored)) left -= 1;
    } else if (!barToResisting(sheet, answer)) {
      if (sideOf(answer) === 'pilot') rollResistance(turn, answer, {}, threat);
      else oweQuirks(turn, quirksToResist(sheet, answer));
      [left, resisted] = [left - 1, true];
    }
  }
  if (left < level) turn.note(`${name} is ${left > 0 ? `cut to ${left}` : 'avoided'}.`);
  if (left < 1) return 0;

  const choices = ATTRIBUTES.filter((attribute) => !barToResisting(sheet, attribute)).map((attribute) => ({
    label: `${attribute} · ${sideOf(attribute) === 'pilot' ? `${attributeRating(sheet, attribute)}d` : plural(quirksToResist(sheet, attribute), 'quirk')}`,
    command: answered(turn, threat, attribute),
  }));
  if (resisted)
    turn.offers.push({
      kind: 'chip',
      label: `The GM says ${name} is avoided altogether`,
      command: answered(turn, threat, 'avoidance'),
    });
  else if (choices.length > 0) turn.offers.push({ kind: 'menu', label: `Resist ${name}`, choices });
  const armor = armored && armorFor(sheet, armored);
  if (armor) {
    const label = `${armor.declared ? 'Spend' : 'Declare and spend'} ${armor.name.toLowerCase()} on ${name}`;
    turn.offers.push({ kind: 'chip', label, command: answered(turn, threat, 'armor') });
  }
  return left;
}

export const resistanceMoves = { resist } satisfies Moves<Sheet>;
