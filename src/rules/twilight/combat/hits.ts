import { dealtTo, FURTHER_HIT, strike } from '../../core/table/to-gm';
import type { Turn, Weapon } from '../sheet';
import type { Location } from '../tables';
import { bandOf, coverOf, isGrappleHit, situationsOn, type AttackOptions } from './attack-options';
import { blastPowerOf } from './blast';
import { forcedLocation } from './close';
import { penetrate, reportDamage, rollLocation } from './damage';
import { isRanged } from './weapons';

function locate(turn: Turn, weapon: Weapon, command: AttackOptions): Location {
  const isTargetProne =
    isGrappleHit(turn.sheet, command) ||
    Boolean(command.foe?.guard?.figures.prone) ||
    Boolean(command.situations?.includes('Target prone'));
  const isProne = !isRanged(weapon) && turn.sheet.conditions.includes('Prone');
  const forced = forcedLocation(isProne, isTargetProne);
  const location = forced ?? command.location;
  if (location) turn.figure('Hit location', location, forced ? 'you are prone' : 'chosen');
  return location ?? rollLocation(turn);
}

/** What an attack that has hit does. Each ammo six is 1 more damage, or else a further hit. */
export function landHit(
  turn: Turn,
  weapon: Weapon,
  command: AttackOptions,
  net: number,
  sixes: number,
): void {
  const { foe } = command;
  const cover = coverOf(weapon, command);
  const furtherAt = foe ? (command.furtherAt ?? []).slice(0, sixes) : [];
  const untargeted = Math.min(sixes - furtherAt.length, command.furtherHits ?? 0);
  const spare = sixes - furtherAt.length - untargeted;
  const base = Math.max(0, weapon.damage - (weapon.shotgun ? bandOf(weapon, command) : 0));
  const plain = { base, raw: base, armorModifier: weapon.armorModifier, crit: weapon.crit, cover };
  const blow = { ...plain, raw: base + net - 1 + spare };
  const location = locate(turn, weapon, command);
  const fells = situationsOn(turn.sheet, weapon, command).some(({ id }) => id === 'Diving blow');

  if (foe) {
    const { amount, why } = penetrate(blow, location, cover, foe.guard?.figures[location] ?? 0);
    turn.figure(dealtTo(foe), amount, why);
    for (const { name } of furtherAt)
      turn.figure(`Further hit on ${name}`, base, 'before armor', FURTHER_HIT);
    // Critical injuries, the wear on armor and the places of further hits are rolled on the GM's screen.
    const successes = isRanged(weapon) || isGrappleHit(turn.sheet, command) ? undefined : net;
    // An explosive's blast calls for the coolness roll, and an attack calls for only one.
    const gunfire = weapon.magazine > 0 && blastPowerOf(weapon) === 0;
    for (const target of new Map([foe, ...furtherAt].map((each) => [each.id, each])).values()) {
      const further = furtherAt.filter(({ id }) => id === target.id).map(() => plain);
      strike(turn, target, {
        ...(target.id === foe.id && { hit: { ...blow, location, successes, ...(fells && { fells }) } }),
        ...(further.length > 0 && { further }),
        gunfire,
      });
    }
  } else {
    reportDamage(turn, dealtTo(foe), blow, location, command.targetArmor ?? 0);
    if (fells) turn.note('They fall prone too.');
    if (spare > 0)
      turn.offers.unshift({
        kind: 'chip',
        label: 'Turn an ammo 6 into a further hit',
        command: turn.amended({ furtherHits: untargeted + 1 }),
      });
    if (command.targetArmor) turn.offer(`No armor on the ${location}`, { targetArmor: 0 });
  }
  if (untargeted > 0)
    turn.figure(
      'Further hits',
      untargeted,
      `damage ${base} each, in the same hex, on targets no harder to hit`,
    );
}
