import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { requireNoNegatives } from '../../core/sheet/counters';
import { entryWithId } from '../../core/sheet/entries';
import { plural, sum } from '../../core/sheet/numbers';
import { countFaces } from '../../year-zero/pool';
import { requireOneLeft } from '../../year-zero/weapons';
import { skillOf, type Sheet, type Turn, type Weapon } from '../sheet';
import { BANDS } from '../tables';
import {
  attackModifiers,
  bandOf,
  isAtHex,
  isGrappleHit,
  situationsOn,
  usualAim,
  type Aim,
  type AttackOptions,
} from './attack-options';
import { attackRatings, isAimed, mostAmmoDice, weaponOf } from './weapons';
import { countAction, ONLY_WHOM_YOU_HOLD, spendAction } from './actions';
import { blastPowerOf } from './blast';
import { explode } from './explosion';
import { landHit } from './hits';
import { requireFreeShift, spendShift } from '../travel/rota';
import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { requireAbleToAct, setCondition } from '../moves/state';
import { strike } from '../../core/table/to-gm';

export type RepairCommand = RollOptions & {
  type: 'repair';
  list: 'weapons' | 'gear' | 'vehicles';
  id: number;
};

function checkShot(turn: Turn, weapon: Weapon, command: AttackOptions): void {
  const { aim = 'now', ammoDice = 0 } = command;
  const band = bandOf(weapon, command);
  requireOneLeft(weapon);
  if (weapon.jammed) refuse(`${weapon.name} is jammed. Clear it first.`);
  if (weapon.magazine > 0 && weapon.loaded === 0) refuse(`${weapon.name} is empty. Reload it first.`);
  if (!BANDS[band])
    refuse(command.hexes ? `${weapon.name} does not reach that far.` : 'There is no such range.');
  if (ammoDice < 0 || ammoDice > mostAmmoDice(weapon))
    refuse(`${weapon.name} can take up to ${mostAmmoDice(weapon)} ammo dice now.`);
  if (ammoDice > 0 && (aim === 'scope' || aim === 'stable scope'))
    turn.forbid('A scoped shot takes no ammo dice.');
  if (band > 0 && situationsOn(turn.sheet, weapon, command).some(({ shortRangeOnly }) => shortRangeOnly))
    turn.forbid('One-handed fire reaches short range only.');
  if (weapon.packed) turn.forbid(`${weapon.name} is in your backpack.`);
}

function checkExplosive(turn: Turn, weapon: Weapon, command: AttackOptions): void {
  if (weapon.kind === 'thrown' && bandOf(weapon, command) > 0)
    turn.forbid(
      `A grenade is thrown no further than short range, which is ${plural(weapon.range, 'hex', 'hexes')}.`,
    );
  if (isAimed(weapon) && command.aim === 'none')
    turn.forbid(`${weapon.name} has to be aimed before it is fired.`);
}

function checkDivingBlow(turn: Turn, { weapon }: AttackOptions): void {
  const { combat } = turn.sheet;
  if (weapon !== null) turn.forbid('A diving blow is an unarmed attack.');
  if (combat && !combat.ran) turn.forbid('A diving blow follows a run in the same round.');
}

function spendOnAttack(turn: Turn, weapon: Weapon, aim: Aim): void {
  const { combat } = turn.sheet;
  if (combat && isAimed(weapon) && aim === 'now' && !combat.aimed) {
    if (combat.fast === 1 && combat.slow === 0)
      turn.forbid('Aiming and shooting take two actions, and you have one left. Take a snap shot.');
    else if (combat.slow === 0) spendAction(turn, 'fast');
  }
  spendAction(turn, 'slow');
}

function spendOnGrappleHit(turn: Turn, { foe }: AttackOptions): void {
  const held = turn.sheet.grappleWith;
  if (foe && held && foe.id !== held.id) turn.forbid(ONLY_WHOM_YOU_HOLD);
  countAction(turn, 'fast');
}

export function attack(turn: Turn, options: AttackOptions): void {
  const { sheet } = turn;
  const weapon = weaponOf(sheet, options.weapon);
  const atHex = isAtHex(weapon, options);
  const command = {
    ...options,
    aim: options.aim ?? usualAim(sheet),
    ...(atHex && { foe: null, location: undefined }),
  };
  const isExplosive = blastPowerOf(weapon) > 0;
  const dives = situationsOn(sheet, weapon, command).some(({ id }) => id === 'Diving blow');
  turn.title = `${weapon.name} attack`;
  requireAbleToAct(turn);
  requireNoNegatives(command.targetArmor, command.targetCover?.rating, command.hexes, command.caughtAt);
  checkShot(turn, weapon, command);
  if (isExplosive) checkExplosive(turn, weapon, command);
  if (dives) checkDivingBlow(turn, command);
  if (isGrappleHit(sheet, command)) spendOnGrappleHit(turn, command);
  else spendOnAttack(turn, weapon, command.aim);

  const spec = {
    ratings: attackRatings(weapon, command.mounted),
    modifiers: attackModifiers(sheet, weapon, command),
    ammoDice: command.ammoDice,
  };
  // Neither bare hands nor what has left them is a tool, so a push hurts their owner.
  const { net, ammo } = skillRoll(
    turn,
    command.weapon === null || weapon.kind === 'thrown' ? spec : { ...spec, weapon, firing: true },
    command,
  );
  const sixes = countFaces(ammo, 6);
  if (weapon.magazine > 0) {
    weapon.loaded -= Math.min(weapon.loaded, sum(ammo.map(({ face }) => face)) || 1);
    turn.because(`loaded ${weapon.id}`, ammo.length ? 'the ammo dice added up' : 'a single shot');
  }
  if (weapon.kind === 'thrown') weapon.quantity -= 1;
  if (net > 0 && !atHex) landHit(turn, weapon, command, net, sixes);
  if (dives) setCondition(sheet, 'Prone', true);
  if (isExplosive) return explode(turn, weapon, command, net > 0);
  if (/[\p{L}\d]/u.test(weapon.blast))
    turn.note(`Its blast, “${weapon.blast}”, is not A, B, C or D, so the Referee settles it.`);
  if (net === 0 && command.foe && sixes > 0) strike(turn, command.foe, { gunfire: true });
  if (weapon.magazine > 0 && (net > 0 || sixes > 0))
    turn.note('Suppression: the target rolls coolness under fire.');
}

const FULL_RELIABILITY = 5;

export function repair(turn: Turn, command: RepairCommand): void {
  const item = entryWithId<Sheet[RepairCommand['list']][number]>(turn.sheet[command.list], command.id);
  const { reliability } = item;
  turn.title = `Repair ${item.name}`;
  requireAbleToAct(turn);
  if (reliability === null || reliability >= FULL_RELIABILITY) refuse(`${item.name} needs no repair.`);
  requireFreeShift(turn);
  item.reliability = Math.min(
    FULL_RELIABILITY,
    reliability + skillRoll(turn, { ratings: ratingsFor('Tech') }, command).net,
  );
  turn.note(`It takes a shift and tools${reliability === 0 ? ', and a spare part' : ''}.`);
  spendShift(turn, { task: 'Repair', result: `worked on ${item.name}` });
}

export const attackMoves = {
  attack,
  repair,
  reload(turn, command: RollOptions & { weapon: number }) {
    const { sheet } = turn;
    const weapon = entryWithId(sheet.weapons, command.weapon);
    requireAbleToAct(turn);
    turn.title = `Reload ${weapon.name}`;
    const rounds = Math.min(weapon.spare, weapon.magazine - weapon.loaded);
    if (rounds === 0)
      refuse(weapon.spare ? `${weapon.name} is full.` : `You have no spare rounds for ${weapon.name}.`);
    // Out of combat nobody counts actions, so there is nothing to roll for.
    if (sheet.combat) {
      if (weapon.packed) turn.forbid(`${weapon.name} is in your backpack.`);
      spendAction(turn, 'fast');
      const quick =
        skillRoll(
          turn,
          { ratings: ratingsFor('Ranged Combat'), ...(weapon.reliability > 0 && { weapon }) },
          command,
        ).net > 0;
      if (!quick && sheet.combat.slow > 0)
        return turn.note('It would take a slow action, and yours is used. Try again next turn.');
      if (!quick) sheet.combat = { ...sheet.combat, slow: 1, fast: sheet.combat.fast - 1 };
      turn.note(`It takes a ${quick ? 'fast' : 'slow'} action.`);
    }
    weapon.loaded += rounds;
    weapon.spare -= rounds;
  },
  clearJam(turn, command: RollOptions & { weapon: number }) {
    const weapon = entryWithId(turn.sheet.weapons, command.weapon);
    requireAbleToAct(turn);
    turn.title = `Clear ${weapon.name}`;
    if (!weapon.jammed) refuse(`${weapon.name} is not jammed.`);
    spendAction(turn, 'slow');
    const { net } = skillRoll(
      turn,
      { ratings: ratingsFor(skillOf(weapon)), ...(weapon.reliability > 0 && { weapon }) },
      command,
    );
    weapon.jammed = net === 0;
  },
} satisfies Moves<Sheet>;
