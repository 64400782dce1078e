import type { Grade } from '../../../core/engine/events';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { plural } from '../../../core/sheet/numbers';
import type { Turn, Sheet } from '../../sheet';
import type { Attribute } from '../../tables/attributes';
import { RANGE_NAMES, type Range } from '../../tables/ranges';
import { endPower, powerOf, startPower } from '../condition/powers';
import { offerStress } from '../condition/stress-offer';
import { drawFire } from '../condition/suppressed';
import { heal } from '../condition/wounds';
import type { Item } from '../gear/item';
import { whereIs } from '../gear/slots';
import { armamentOf, carriedGrenades, itemArmament, type Armament, type Means } from '../gear/weapons';
import { actionRoll, requireAbleToAct } from './action-roll';
import { when, type Modifier, type RollOptions } from './modifiers';
import { swarmStats } from './table-tools';
import type { Roll } from './two-dice';
import { totalDamage, type Term } from './damage';
import { dealtTo, strike, type Aimed } from '../../../core/table/to-gm';
import type { Blow } from '../../table/harm';

export interface AttackOptions extends RollOptions, Aimed {
  means: Means;
  attribute: Attribute;
  range: Range;
  aimed?: boolean;
  prone?: boolean;
  targetProne?: boolean;
  second?: boolean;
  suppress?: boolean;
  /** The attacker's own cover. */
  cover?: number;
  targetArmor?: number;
  targetCover?: number;
  /** The target is the swarm being tracked, which sets its armor and takes the damage. */
  atSwarm?: boolean;
  /** The id of the grenade that a launcher fires; the first one carried if left out. */
  grenade?: number;
  /** For Telekinesis: the damage modifier that the hurled object is worth. */
  objectSize?: number;
  /** For Electrokinesis. */
  machine?: boolean;
  /** Amends a blast: roll for how many it catches. */
  countTargets?: boolean;
}

function meaningOf(grade: Grade, { foe }: Aimed): string {
  const whom = foe ? ` ${foe.name}` : '';
  return {
    failure: `You miss${whom}.`,
    partial: `You hit${whom}, and the GM may add a complication.`,
    success: `You hit${whom}.`,
    critical: `You hit${whom} hard.`,
  }[grade];
}

/** Checks that the attack can be paid for, and gives what lands on the target. */
function load(turn: Turn, arm: Armament, command: AttackOptions): Armament {
  const { sheet } = turn;
  if (command.suppress && arm.feed !== 'ammo') refuse('Suppressing fire takes a ranged weapon with ammo.');
  if (arm.feed === 'ammo' && arm.item?.weapon?.ammo === 0) refuse(`${arm.name} is out of ammo.`);
  if (arm.talent) {
    if (sheet.owed.strike !== arm.talent) turn.forbid(`Manifest ${arm.name} first.`);
    sheet.owed.strike = null;
  }
  if (arm.feed !== 'grenades') return arm;
  const grenade = carriedGrenades(sheet).find(({ id }) => id === (command.grenade ?? id));
  return itemArmament(grenade ?? refuse(`${arm.name} has no grenade to fire.`));
}

function attackModifiers(arm: Armament, command: AttackOptions): Modifier[] {
  const range = arm.ranges[command.range] ?? 0;
  return [
    ...when(range, `${RANGE_NAMES[command.range]} range`, range, 'Ranges'),
    ...when(command.aimed, 'Aimed', 1, 'Attacking'),
    ...when(command.prone, 'Prone', 1, 'Attacking'),
    ...when(command.targetProne, 'Target prone', -1, 'Attacking'),
    ...when(command.second, 'Second attack', 'disadvantage', 'Attacking'),
    ...when(
      command.machine && arm.rider === 'shorts-machines',
      'Against a machine',
      'advantage',
      'Electrokinesis',
    ),
  ];
}

function damageDice({ grade, low, high }: Roll): Term {
  if (grade === 'critical') return ['both dice', low + high];
  return grade === 'success' ? ['higher die', high] : ['lower die', low];
}

/** What stands between the attack and its target. The GM may keep a foe's to themselves. */
function guardOf({ swarm }: Sheet, command: AttackOptions): { armor?: number; cover?: number } {
  if (command.foe) return command.foe.guard?.figures ?? {};
  return {
    armor: command.atSwarm ? swarmStats(swarm).armor : command.targetArmor,
    cover: command.targetCover,
  };
}

/** Gives what it deals, and what that was before the target's armor and cover. */
function dealDamage(
  turn: Turn,
  shot: Armament,
  modifier: number,
  roll: Roll,
  command: AttackOptions,
): [dealt: number, raw: number] {
  const { sheet } = turn;
  const { foe, suppress } = command;
  const { armor = 0, cover = 0 } = guardOf(sheet, command);
  const own: Term[] = [
    ['weapon', modifier],
    ['Augmented strength', shot.melee ? (powerOf(sheet, 'Augmented strength')?.bonus ?? 0) : 0],
    ['your cover', -(command.cover ?? 0)],
  ];
  const raw = totalDamage(damageDice(roll), own).amount;
  // A suppressed target is only hit once it has left its cover.
  const { amount, why } = totalDamage(damageDice(roll), [
    ...own,
    ['their armor', -armor],
    ['their cover', suppress ? 0 : -cover],
  ]);
  if (suppress) {
    turn.figure('Damage if they break cover', amount, why);
    return [0, raw];
  }
  turn.figure(dealtTo(foe), amount, why, 'dealt');
  if (command.atSwarm && !foe) sheet.swarm = Math.max(0, sheet.swarm - amount);
  return [amount, raw];
}

function hit(turn: Turn, shot: Armament, roll: Roll, command: AttackOptions): void {
  const modifier = shot.damage === 'size' ? (command.objectSize ?? 0) : shot.damage;
  const [dealt, amount] = modifier === null ? [0, 0] : dealDamage(turn, shot, modifier, roll, command);
  const blow: Blow = {
    amount,
    suppresses: command.suppress,
    blast: shot.blast,
    round: turn.sheet.battle?.round,
  };

  if (shot.rider === 'drains' && command.foe && !command.foe.guard) {
    blow.drains = true;
    turn.note('You heal half the damage, once the GM has applied it.');
  } else if (shot.rider === 'drains') {
    heal(turn.sheet, Math.floor(dealt / 2));
    turn.because('hp', 'half the damage dealt');
  } else if (shot.rider === 'burns') {
    const rounds = turn.rollDie(
      'burning',
      'Burning',
      3,
      (face) => `1 damage a round for ${plural(face, 'round')}`,
    );
    if (command.foe) blow.burns = rounds;
    else startPower(turn.sheet, 'Pyrokinesis', { rounds });
  } else if (shot.rider === 'blocks-memory') {
    turn.note('Up to 15 minutes of their memory are blocked, or given back.');
  }

  if (command.foe && modifier !== null) strike(turn, command.foe, blow);
  if (shot.blast) {
    turn.note('Blast: it reaches everyone in the area.');
    if (command.countTargets)
      turn.rollDie('targets', 'Targets caught', 6, (face) => String(face + (modifier ?? 0)));
    else turn.offer('Roll for targets caught', { countTargets: true });
  }
  if (shot.feed === 'ammo' && !command.suppress) {
    turn.offer('Suppress instead', { suppress: true });
  }
}

function consume(turn: Turn, item: Item | undefined, roll: Roll, command: AttackOptions): void {
  const weapon = item?.weapon;
  if (weapon?.feed === 'single use' && item) item.place = 'spent';
  if (weapon?.feed !== 'ammo' || !(command.suppress || roll.total <= turn.sheet.houseRules.ammoSpentOn))
    return;
  weapon.ammo -= 1;
  turn.because(
    `ammo ${item?.id}`,
    command.suppress ? 'suppressing fire' : `rolled ${turn.sheet.houseRules.ammoSpentOn} or less`,
  );
  if (weapon.ammo === 0) offerStress(turn, 'out of ammo');
}

export function attack(turn: Turn, command: AttackOptions): void {
  const { sheet } = turn;
  requireAbleToAct(turn);
  // Vampire rides on the next unarmed attack, however that is made.
  const arm = armamentOf(
    sheet,
    command.means === 'unarmed' && sheet.owed.strike === 'Vampire' ? 'Vampire' : command.means,
  );
  turn.title = `${arm.name} attack`;
  const shot = load(turn, arm, command);
  if (arm.ranges[command.range] === undefined)
    turn.forbid(`${arm.name} cannot attack at ${command.range} range.`);

  const modifiers = attackModifiers(arm, command);
  const roll = actionRoll(
    turn,
    { attribute: command.attribute, combat: true, modifiers, outcomes: { failure: 'Miss' } },
    command,
  );
  const pinned = command.suppress && roll.grade !== 'failure';
  turn.note(
    pinned
      ? `${command.foe ? `${command.foe.name} is` : 'They are'} pinned while you keep firing.`
      : meaningOf(roll.grade, command),
  );
  if (arm.item && whereIs(sheet, arm.item) === 'backpack')
    turn.note('Fetching it from the backpack took an action.');

  if (roll.grade !== 'failure') hit(turn, shot, roll, command);
  consume(turn, shot.item, roll, command);
  endPower(sheet, 'Invisibility');
  drawFire(turn);
}

export const attackMoves = { attack } satisfies Moves<Sheet>;
