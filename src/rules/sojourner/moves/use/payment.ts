import { isOneOf } from '../../../core/dice/tables';
import type { Item, Sheet, Turn } from '../../sheet';
import { SLOTS, type Slot } from '../../tables';
import type { Ability, Use } from '../abilities/ability';
import { effectOn, endEffect } from '../effects';
import { isOwnTurn, loseSlot } from '../fight';
import { freeHands, isWeapon, isWielded } from '../items';
import { requireNothingOwed } from '../owed';
import { has, isUnconscious } from '../statuses';

// What a turn allows. Outside an encounter nothing is counted.

/** A slot of the turn, both slots, or an effect that stands in for one. */
export type Payment =
  Slot | 'both' | 'Exerted' | 'Banter' | 'Counterattack' | 'Follow-up' | 'Ready' | 'Threaten';

function hasSlot({ fight }: Sheet, slot: Slot): boolean {
  return !fight || fight.slots.includes(slot);
}

export function hasUsedInstant({ fight }: Sheet, name: string): boolean {
  return fight?.instants.includes(name) ?? false;
}

export function noteInstant({ fight }: Sheet, name: string): void {
  if (fight && !fight.instants.includes(name)) fight.instants.push(name);
}

function maneuverSources(sheet: Sheet, bolster: boolean): ('Exerted' | 'maneuver')[] {
  return [
    ...(!bolster && effectOn(sheet, 'Exerted') ? (['Exerted'] as const) : []),
    ...(hasSlot(sheet, 'maneuver') ? (['maneuver'] as const) : []),
  ];
}

/** The ways to pay for an ability now, the cheapest first. */
export function waysToPay(sheet: Sheet, ability: Ability): Payment[] {
  const { name, family, cost, traits } = ability;
  if (cost === 'instant' || cost === 'free') return [];
  const maneuvers = maneuverSources(sheet, traits.includes('Bolster'));
  const action = hasSlot(sheet, 'action');
  const attack = isOneOf(['Strike', 'Brawl', 'Shoot'], family);
  const ways: (Payment | false | undefined)[] = [
    attack && effectOn(sheet, 'Counterattack') && 'Counterattack',
    attack && effectOn(sheet, 'Follow-up') && 'Follow-up',

    ability.bantered && maneuvers.length > 0 && effectOn(sheet, 'Banter') && 'Banter',
    ...(cost === 'maneuver' ? maneuvers : []),
    action && 'action',
    ability.takesBoth && action && maneuvers.length > 0 && 'both',
    effectOn(sheet, 'Ready')?.about === (family ?? name) && 'Ready',
    attack &&
      family !== 'Shoot' &&
      !isOwnTurn(sheet) &&
      !hasUsedInstant(sheet, 'Threaten') &&
      effectOn(sheet, 'Threaten') &&
      'Threaten',
  ];
  return ways.flatMap((way) => way || []);
}

export function spendManeuver(turn: Turn, bolster: boolean = false): void {
  const [source] = maneuverSources(turn.sheet, bolster);
  if (source) spend(turn, source, bolster);
  else turn.forbid('You have no maneuver left for that.');
}

function spend(turn: Turn, way: Payment, bolster: boolean): void {
  const { sheet } = turn;
  if (way === 'both' || way === 'Banter') spendManeuver(turn, bolster);
  if (way === 'both') loseSlot(sheet, 'action');
  else if (way === 'action' || way === 'maneuver') loseSlot(sheet, way);
  else if (way === 'Threaten') noteInstant(sheet, way);
  else endEffect(sheet, way);
}

function whyNot(sheet: Sheet, { cost, traits }: Ability): string {
  if (!isOwnTurn(sheet)) return 'It is not your turn.';
  if (cost === 'action') return 'Your action is spent.';
  if (traits.includes('Bolster')) return 'You have no maneuver left, and Exert cannot buy a Bolster.';
  return 'You have no maneuver left. Exert buys one for 1 Stress.';
}

export function pay(turn: Turn, { ability, way }: Use): void {
  const { sheet } = turn;
  const { name, cost, traits } = ability;
  if (cost === 'instant' && !traits.includes('Reaction')) {
    if (hasUsedInstant(sheet, name)) turn.forbid(`You have used ${name} this round.`);
    noteInstant(sheet, name);
  }
  if (!way) return;

  requireNothingOwed(turn);
  const open = waysToPay(sheet, ability);
  if (open.includes(way)) spend(turn, way, traits.includes('Bolster'));
  else turn.forbid(open.length > 0 ? 'It cannot be paid for that way now.' : whyNot(sheet, ability));
  endEffect(sheet, 'just attacked');
  endEffect(sheet, 'Counterattack');
}

/** What this turn still has to spend, in words. */
export function leftInTurn(sheet: Sheet): string[] {
  if (isUnconscious(sheet)) return [];
  const bought = [
    effectOn(sheet, 'Exerted') && 'extra maneuver',
    effectOn(sheet, 'Follow-up') && 'Follow-up',
  ];
  return [...SLOTS.filter((slot) => hasSlot(sheet, slot)), ...bought.flatMap((each) => each ?? [])];
}

/** The Taxing instant that would stretch this turn now, if there is one. */
export function extraOnOffer(sheet: Sheet): 'Follow-up' | 'Exert' | null {
  if (!isOwnTurn(sheet) || isUnconscious(sheet) || has(sheet, 'Vulnerable')) return null;
  if (effectOn(sheet, 'just attacked') && !hasUsedInstant(sheet, 'Follow-up') && canFollowUp(sheet))
    return 'Follow-up';
  return hasSlot(sheet, 'maneuver') || hasUsedInstant(sheet, 'Exert') ? null : 'Exert';
}

/** A weapon in hand, other than the one that was just used. */
export function weaponForFollowUp(sheet: Sheet): Item | undefined {
  const used = effectOn(sheet, 'just attacked')?.about;
  return sheet.items.find((item) => isWielded(item) && isWeapon(item) && String(item.id) !== used);
}

export function canFollowUp(sheet: Sheet): boolean {
  return freeHands(sheet) > 0 || weaponForFollowUp(sheet) !== undefined;
}
