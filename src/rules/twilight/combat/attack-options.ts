import type { Modifier } from '../../core/sheet/entries';
import type { Aimed } from '../../core/table/to-gm';
import type { BookInjury } from '../../year-zero/injuries';
import { situationModifier } from '../../year-zero/pool';
import type { RollOptions } from '../moves/skill-roll';
import type { Sheet, Weapon } from '../sheet';
import { BANDS, type AttackSituation, type Location } from '../tables';
import { blastPowerOf } from './blast';
import { proneAttacker } from './close';
import type { Cover } from './damage';
import { isAimed, isRanged, situationsFor } from './weapons';

/** `now` costs this turn's fast action. The others were spent earlier, or not at all. */
export const AIMS = ['now', 'held', 'none', 'scope', 'stable scope'] as const;

export type Aim = (typeof AIMS)[number];

export interface AttackOptions extends RollOptions, Aimed {
  weapon: number | null;
  /** An index into `BANDS`. */
  band?: number;
  aim?: Aim;
  ammoDice?: number;
  situations?: string[];
  sameHex?: boolean;
  mounted?: boolean;
  /** For a called shot or an aimed blow. */
  location?: Location;
  targetArmor?: number;
  targetCover?: Cover;
  /** Amends a hit: how many ammo sixes become further hits on enemies who are on no GM's screen. */
  furtherHits?: number;
  // The rest are for an explosive.
  /** How far off its target is, which limits a miss's deviation. */
  hexes?: number;
  /** It is aimed at one target, who takes the weapon's own damage as well as the blast. */
  isDirect?: boolean;
  /** Amends the attack: how many hexes the attacker is from the blast. */
  caughtAt?: number;
  /** Amends the attack: the power that is left of the blast for each enemy that the player rolls for. */
  enemiesCaught?: number[];
  /** Where the blast lay when those two were given. A push can move it, and then they no longer hold. */
  landed?: string;
  book?: readonly BookInjury[];
}

/** The situations that do not bear on an attack at a hex. */
// prettier-ignore
export const OF_A_TARGET = [
  'Target prone', 'Target moving', 'Light terrain', 'Dense terrain', 'Full cover', 'Small target', 'Large target',
  'Defenceless, in your hex', 'Called shot',
];

/** Aim that is already taken, or else aiming now if the turn has room for it, or else a snap shot. */
export function usualAim({ combat, conditions }: Sheet): Aim {
  if (conditions.includes('Overwatch')) return combat?.aimed ?? 'held';
  return combat?.aimed ?? (combat && combat.slow + combat.fast > 0 ? 'none' : 'now');
}

/** The range band, which for an explosive follows from the hexes to its target. Past the last band it is −1. */
export function bandOf({ range }: Weapon, { band = 0, hexes }: AttackOptions): number {
  return hexes === undefined || range === 0
    ? band
    : BANDS.findIndex((_, index) => hexes <= range * 2 ** index);
}

export function hexesTo({ range }: Weapon, { band = 0, hexes }: AttackOptions): number {
  return hexes ?? range * 2 ** band;
}

/** An explosive is aimed at a hex, unless the attacker picks out a target in it. */
export function isAtHex(weapon: Weapon, { isDirect }: AttackOptions): boolean {
  return blastPowerOf(weapon) > 0 && !isDirect;
}

/** A grappler's unarmed attack is on whom they hold. */
export function isGrappleHit({ conditions }: Sheet, { weapon }: AttackOptions): boolean {
  return weapon === null && conditions.includes('Grappling');
}

/** Cover is full if either its own control or the situation says so. */
export function coverOf(weapon: Weapon, { targetCover, situations }: AttackOptions): Cover | undefined {
  const isFull = isRanged(weapon) && situations?.includes('Full cover');
  return targetCover && isFull ? { ...targetCover, partial: false } : targetCover;
}

/** The situations that are switched on or that follow from the rest of the attack, less those that do not count together. */
export function situationsOn(sheet: Sheet, weapon: Weapon, command: AttackOptions): AttackSituation[] {
  const { situations = [], location, targetCover, foe, sameHex } = command;
  const ids = new Set(situations);
  if (targetCover?.rating && !targetCover.partial) ids.add('Full cover');
  if (foe?.guard?.figures.prone || isGrappleHit(sheet, command)) ids.add('Target prone');
  const isDefenceless = ids.has(isRanged(weapon) ? 'Defenceless, in your hex' : 'Defenceless target');
  if (isDefenceless || (sameHex && isRanged(weapon))) ids.delete('Target prone');
  if (isAtHex(weapon, command)) for (const id of OF_A_TARGET) ids.delete(id);
  return situationsFor(weapon).filter(({ id, picksLocation }) => ids.has(id) || (location && picksLocation));
}

export function attackModifiers(sheet: Sheet, weapon: Weapon, command: AttackOptions): Modifier[] {
  const { aim = 'now', sameHex } = command;
  const situations = situationsOn(sheet, weapon, command);
  const chosen = situations.map(situationModifier);
  if (!isRanged(weapon)) return [proneAttacker(sheet.conditions.includes('Prone')), ...chosen];
  const band = bandOf(weapon, command);
  const awkward = weapon.handy ? -1 : -2;
  const aiming = { now: 0, held: 0, none: awkward, scope: 1, 'stable scope': 2 };
  const isActive = sameHex && situations.every(({ id }) => id !== 'Defenceless, in your hex');
  return [
    // A shotgun loses damage with range instead.
    { source: `${BANDS[band]} range`, amount: weapon.shotgun ? 0 : -band },
    { source: aim === 'none' ? 'Not aimed' : 'Scope', amount: isAimed(weapon) ? aiming[aim] : 0 },
    { source: 'Active target in your hex', amount: isActive ? awkward : 0 },
    { source: 'Direct hit', amount: blastPowerOf(weapon) > 0 && command.isDirect ? -2 : 0 },
    ...chosen,
  ];
}
