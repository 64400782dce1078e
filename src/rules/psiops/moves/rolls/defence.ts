import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Turn, Sheet } from '../../sheet';
import type { Attribute } from '../../tables/attributes';
import { requireAlive, requireNothingOwed } from '../condition/owed';
import { pinDown } from '../condition/suppressed';
import { armorOf } from '../gear/armor';
import { actionRoll, requireAbleToAct } from './action-roll';
import { totalDamage } from './damage';
import { when, type RollOptions } from './modifiers';
import { takeHit, type HitOptions } from './take-hit';

export interface DefendOptions extends RollOptions, HitOptions {
  attribute: Attribute;
  enemyDamage: number;
  /** The foe whose attack this answers, by the name that the players know. */
  attacker?: string;
  prone?: boolean;
  /** The attack is suppressing fire, so a hit pins the operative down in place of its damage. */
  suppresses?: boolean;
}

export interface DamageOptions extends HitOptions {
  amount: number;
}

function takeSuppression(
  turn: Turn,
  die: [string, number],
  { enemyDamage, ignoresArmor, from }: DefendOptions,
): void {
  const { amount, why } = totalDamage(die, [
    ['enemy', enemyDamage],
    ['armor', ignoresArmor ? 0 : -armorOf(turn.sheet)],
  ]);
  turn.figure('Damage if you break cover', amount, why);
  if (amount > 0) pinDown(turn, amount, from);
}

export function defend(turn: Turn, command: DefendOptions): void {
  const { sheet } = turn;
  turn.title = 'Defend';
  requireAbleToAct(turn);
  if (sheet.hp === 0) turn.forbid('At 0 HP there is no defence. Take the damage instead.');
  const outcomes = { failure: 'Hit', partial: 'Grazed', success: 'Unhurt' };
  // The book's −1 is on an attack against the prone, and here the defender rolls.
  const modifiers = when(command.prone, 'Prone', 1, 'Defending');
  const { grade, low, high } = actionRoll(
    turn,
    { attribute: command.attribute, combat: true, modifiers, outcomes },
    command,
  );

  const die: [string, number] = grade === 'failure' ? ['higher die', high] : ['lower die', low];
  const isHit = grade === 'failure' || grade === 'partial';
  if (isHit && command.attacker)
    turn.note(`${command.attacker} ${command.suppresses ? 'fires on' : 'hits'} you.`);
  if (!isHit) turn.note(`${command.attacker ?? 'It'} does not touch you.`);
  else if (command.suppresses) takeSuppression(turn, die, command);
  else takeHit(turn, die, command.enemyDamage, command);
  if (grade === 'critical') sheet.bankedAdvantage = true;
}

export function takeDamage(turn: Turn, command: DamageOptions): void {
  turn.title = 'Take damage';
  requireAlive(turn.sheet);
  if (turn.sheet.owed.wound && !(command.sameRound && turn.sheet.worstHit?.causedWound))
    requireNothingOwed(turn.sheet);
  if (!(command.amount > 0)) refuse('Damage must be 1 or more.');
  takeHit(turn, ['damage', command.amount], 0, command);
}

export const defenceMoves = { defend, damage: takeDamage } satisfies Moves<Sheet>;
