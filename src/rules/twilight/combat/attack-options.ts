import type { Modifier } from '../../core/sheet/entries';
import type { Aimed } from '../../core/table/to-gm';
import { situationModifier } from '../../year-zero/pool';
import type { RollOptions } from '../moves/skill-roll';
import type { Sheet, Weapon } from '../sheet';
import { BANDS, type AttackSituation, type Location } from '../tables';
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
  /** Amends a hit: how many ammo sixes become further hits, and not damage. */
  furtherHits?: number;
}

/** Aim that is already taken, or else aiming now if the turn has room for it, or else a snap shot. */
export function usualAim({ combat }: Sheet): Aim {
  return combat?.aimed ?? (combat && combat.slow + combat.fast > 0 ? 'none' : 'now');
}

export function situationsOn(
  weapon: Weapon,
  { situations = [], location }: AttackOptions,
): AttackSituation[] {
  return situationsFor(weapon).filter(
    ({ id, picksLocation }) => situations.includes(id) || (location && picksLocation),
  );
}

export function attackModifiers(sheet: Sheet, weapon: Weapon, command: AttackOptions): Modifier[] {
  const { band = 0, aim = 'now', sameHex } = command;
  const chosen = situationsOn(weapon, command).map(situationModifier);
  if (!isRanged(weapon))
    return [{ source: 'Prone', amount: sheet.conditions.includes('Prone') ? -2 : 0 }, ...chosen];
  const awkward = weapon.handy ? -1 : -2;
  const aiming = { now: 0, held: 0, none: awkward, scope: 1, 'stable scope': 2 };
  return [
    { source: `${BANDS[band]} range`, amount: -band },
    { source: aim === 'none' ? 'Not aimed' : 'Scope', amount: isAimed(weapon) ? aiming[aim] : 0 },
    { source: 'Active target in your hex', amount: sameHex ? awkward : 0 },
    ...chosen,
  ];
}
