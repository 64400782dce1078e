import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { requireNoNegatives } from '../../core/sheet/counters';
import { entryWithId } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { countFaces } from '../../year-zero/pool';
import { requireOneLeft } from '../../year-zero/weapons';
import { skillOf, type Sheet, type Turn, type Weapon } from '../sheet';
import { BANDS } from '../tables';
import { attackModifiers, situationsOn, usualAim, type Aim, type AttackOptions } from './attack-options';
import { attackRatings, isAimed, isRanged, mostAmmoDice, weaponOf } from './weapons';
import { spendAction } from './actions';
import { isFatal, penetrate, rollCritical, rollLocation } from './damage';
import { requireFreeShift, spendShift } from '../travel/rota';
import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { requireAbleToAct } from '../moves/state';
import { dealtTo, strike } from '../../core/table/to-gm';

export type RepairCommand = RollOptions & {
  type: 'repair';
  list: 'weapons' | 'gear' | 'vehicles';
  id: number;
};

function checkShot(turn: Turn, weapon: Weapon, command: AttackOptions): void {
  const { band = 0, aim = 'now', ammoDice = 0 } = command;
  requireOneLeft(weapon);
  if (weapon.jammed) refuse(`${weapon.name} is jammed. Clear it first.`);
  if (weapon.magazine > 0 && weapon.loaded === 0) refuse(`${weapon.name} is empty. Reload it first.`);
  if (!BANDS[band]) refuse('There is no such range.');
  if (ammoDice < 0 || ammoDice > mostAmmoDice(weapon))
    refuse(`${weapon.name} can take up to ${mostAmmoDice(weapon)} ammo dice now.`);
  if (ammoDice > 0 && (aim === 'scope' || aim === 'stable scope'))
    turn.forbid('A scoped shot takes no ammo dice.');
  if (band > 0 && situationsOn(weapon, command).some(({ shortRangeOnly }) => shortRangeOnly))
    turn.forbid('One-handed fire reaches short range only.');
  if (weapon.packed) turn.forbid(`${weapon.name} is in your backpack.`);
}

function hit(turn: Turn, weapon: Weapon, command: AttackOptions, net: number, sixes: number): void {
  const { foe, targetCover: cover } = command;
  const further = Math.min(sixes, command.furtherHits ?? 0);
  const base = Math.max(0, weapon.damage - (weapon.shotgun ? (command.band ?? 0) : 0));
  const location = command.location ?? rollLocation(turn);
  if (command.location) turn.figure('Hit location', location, 'chosen');
  const blow = { base, raw: base + net - 1 + sixes - further, armorModifier: weapon.armorModifier };
  const armor = (foe ? foe.guard?.figures[location] : command.targetArmor) ?? 0;
  const { amount, why, piercedArmor } = penetrate(blow, location, cover, armor);
  turn.figure(dealtTo(foe), amount, why);
  if (foe) {
    // Its critical injury and the wear on its armor are rolled on the GM's screen.
    const successes = isRanged(weapon) ? undefined : net;
    strike(turn, foe, {
      hit: { ...blow, crit: weapon.crit, location, cover, successes },
      gunfire: weapon.magazine > 0,
    });
  } else {
    if (isFatal(location, rollCritical(turn, amount, weapon.crit, location)))
      turn.note('That kills outright.');
    if (piercedArmor) turn.note('Their armor was pierced: it loses 1 on a D6 roll of 1.');
  }
  if (further)
    turn.figure('Further hits', further, `damage ${base} each, in the same hex, on targets no harder to hit`);

  if (further < sixes)
    turn.offers.unshift({
      kind: 'chip',
      label: 'Turn an ammo 6 into a further hit',
      command: turn.amended({ furtherHits: further + 1 }),
    });
  if (armor && !foe) turn.offer(`No armor on the ${location}`, { targetArmor: 0 });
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

export function attack(turn: Turn, options: AttackOptions): void {
  const { sheet } = turn;
  const command = { ...options, aim: options.aim ?? usualAim(sheet) };
  const weapon = weaponOf(sheet, command.weapon);
  turn.title = `${weapon.name} attack`;
  requireAbleToAct(turn);
  requireNoNegatives(command.targetArmor, command.targetCover?.rating);
  checkShot(turn, weapon, command);
  spendOnAttack(turn, weapon, command.aim);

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
  if (weapon.blast) turn.note(`Blast ${weapon.blast}: the Referee rolls it for those that it reaches.`);
  if (net > 0) hit(turn, weapon, command, net, sixes);
  else if (command.foe && sixes > 0) strike(turn, command.foe, { gunfire: true });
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
