import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { requireNoNegatives } from '../../core/sheet/counters';
import { blankEntry, entryWithId } from '../../core/sheet/entries';
import { requireOneLeft } from '../../year-zero/weapons';
import { blankWeapon, skillOf, type Sheet, type Turn, type Weapon } from '../sheet';
import { RANGES, UNAWARE, type Skill } from '../tables';
import { markActed, requireAbleToAct, skillRoll, type RollOptions } from './skill-roll';
import { gainStress } from './stress';
import { supplyRoll } from './supplies';
import { damageThrough } from './harm/damage';
import { dealtTo, strike, type Aimed } from '../../core/table/to-gm';

export interface AttackOptions extends RollOptions, Aimed {
  weapon: number | null;
  /** An index into `RANGES`. */
  range: number;
  targetArmor?: number;
  barrier?: number;
  /** Spends a spare success, if there is one, on skipping the ammo roll. */
  saveAmmo?: boolean;
  /** Which attack of a full-auto burst this is. */
  burst?: 1 | 2 | 3;
  /** The damage is fire, which lets out no acid and may meet less armor. */
  fire?: boolean;
  /** The table overrules the rule for a gun at Adjacent range. */
  asRanged?: boolean;
}

const UNARMED: Weapon = { ...blankEntry(), ...blankWeapon('melee'), id: 0, name: 'Unarmed' };

export function weaponOf(sheet: Sheet, id: number | null): Weapon {
  return id === null ? UNARMED : entryWithId(sheet.weapons, id);
}

export function isGunInMelee({ kind }: Weapon, { range }: Pick<AttackOptions, 'range'>): boolean {
  return range === 0 && kind !== 'melee' && kind !== 'thrown';
}

export function attackSkill(weapon: Weapon, command: Pick<AttackOptions, 'range' | 'asRanged'>): Skill {
  return isGunInMelee(weapon, command) && !command.asRanged ? 'Close Combat' : skillOf(weapon);
}

export function attack(turn: Turn, command: AttackOptions): void {
  const { sheet } = turn;
  const weapon = weaponOf(sheet, command.weapon);
  const { range, burst = 0, barrier = 0, foe } = command;
  turn.title = `${weapon.name} attack`;
  requireAbleToAct(turn);
  markActed(sheet);
  requireNoNegatives(command.targetArmor, command.barrier);
  if (!RANGES[range]) refuse('There is no such range.');
  requireOneLeft(weapon);
  if (weapon.stored) turn.forbid(`You are not carrying ${weapon.name}.`);
  if (weapon.feed !== 'nothing' && weapon.ammo === 0) refuse(`${weapon.name} is empty. Reload it first.`);
  if (range > weapon.maxRange)
    turn.forbid(`${weapon.name} reaches ${RANGES[weapon.maxRange]?.toLowerCase()} range at most.`);
  if (burst && !weapon.fullAuto) turn.forbid(`${weapon.name} has no full auto.`);
  if (burst > 1) gainStress(turn, 1, 'full auto');

  const isUnaware = command.situations?.includes(UNAWARE) ?? false;
  const bandsInside = isUnaware ? 0 : Math.max(0, weapon.minRange - range);
  const modifiers = [
    { source: weapon.name, amount: weapon.bonus, topic: 'Attacks' },
    { source: 'Inside minimum range', amount: -2 * bandsInside, topic: 'Attacks' },
  ];
  // Aiming needs Short range or more, and helps only the first attack of a burst.
  const canAim = burst < 2 && (range > 0 || command.asRanged);
  const situations = command.situations?.filter((id) => id !== 'Aimed' || canAim);
  const net = skillRoll(
    turn,
    { rating: attackSkill(weapon, command), modifiers },
    { ...command, situations },
  );
  delete sheet.stealth;

  const saved = Boolean(command.saveAmmo) && net > 1 && weapon.feed === 'ammo' && !burst;
  if (net > 0) {
    const lowered = Number(weapon.piercing) + Number(situations?.includes('Weak spot') ?? false);
    const damage = weapon.damage + net - 1 - Number(saved);
    const { amount, why } = damageThrough({
      base: weapon.damage,
      damage,
      armor: (foe ? foe.guard?.figures[command.fire ? 'fireArmor' : 'armor'] : command.targetArmor) ?? 0,
      barrier,
      lowered,
    });
    turn.figure(dealtTo(foe), amount, why);
    if (foe)
      strike(turn, foe, {
        base: weapon.damage,
        successes: net - Number(saved),
        barrier,
        lowered,
        ...(command.fire && { fire: true }),
        ...(isUnaware && { isUnaware }),
      });
    if (burst > 0 && burst < 3 && !command.pushes)
      turn.note('Full auto: you may attack again, up to three times in all.');
  }

  if (weapon.kind === 'thrown') weapon.quantity -= 1;
  else if (saved) turn.note('A spare success saves the ammo roll.');
  else if (weapon.feed === 'ammo') weapon.ammo = supplyRoll(turn, 'Ammo roll', weapon.ammo);
  else if (weapon.feed === 'single shot') weapon.ammo = 0;
}

export const attackMoves = { attack } satisfies Moves<Sheet>;
