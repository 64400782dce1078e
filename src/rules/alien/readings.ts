import type { Vital } from '../core/engine/game';
import { condition, named, type Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings, weightText } from '../core/sheet/entries';
import { lethalityReadings } from '../year-zero/injuries';
import { owed } from './moves/owed';
import {
  armorOf,
  healthOf,
  isBroken,
  loadOf,
  maxHealth,
  nameOf,
  PROFILE,
  resolveOf,
  type Sheet,
} from './sheet';
import { AMBUSHING, ATTRIBUTES, HIDING, SKILLS } from './tables';
import { helpReadings } from '../core/sheet/help';

export function vitalsOf(sheet: Sheet): Vital[] {
  return [
    { id: 'health', label: 'Health', value: healthOf(sheet), max: maxHealth(sheet) },
    { id: 'stress', label: 'Stress', value: sheet.stress, max: null, isHarm: true },
    { id: 'resolve', label: 'Resolve', value: resolveOf(sheet), max: null },
  ];
}

/** Each id is also the condition's topic in the reference. */
export function heldConditions(sheet: Sheet): { id: string; label: string }[] {
  const { carried, limit } = loadOf(sheet);
  const flags = [
    sheet.dead && 'Dead',
    isBroken(sheet) && 'Broken',
    sheet.fatigued && 'Fatigued',
    carried > limit && 'Overloaded',
    sheet.acid !== undefined && 'Acid',
    sheet.stealth === 'hiding' && HIDING,
    sheet.stealth === 'ambushing' && AMBUSHING,
  ];
  return [
    ...flags.filter((flag) => flag !== false).map((id) => ({ id, label: id })),
    ...[...sheet.responses, ...sheet.panics].map((id) => ({ id, label: nameOf(sheet, id) })),
  ];
}

export function conditionsOf(sheet: Sheet): string[] {
  return heldConditions(sheet).map(({ label }) => label);
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  return [
    { id: 'health', label: 'Health', value: healthOf(sheet), tone: 'good' },
    { id: 'maximumHealth', label: 'Maximum Health', value: maxHealth(sheet), tone: 'good' },
    { id: 'stress', label: 'Stress', value: sheet.stress, tone: 'bad' },
    { id: 'resolve', label: 'Resolve', value: resolveOf(sheet), tone: 'good' },
    { id: 'xp', label: 'XP', value: sheet.xp, tone: 'good' },
    { id: 'storyPoints', label: 'Story points', value: sheet.storyPoints, tone: 'good' },
    { id: 'radiation', label: 'Radiation', value: sheet.radiation, tone: 'bad' },
    { id: 'armor', label: 'Armor', value: armorOf(sheet), tone: 'good' },
    { id: 'load', label: 'Load', value: weightText(loadOf(sheet).carried) },
    { id: 'session', label: 'Session', value: sheet.session },
    { id: 'name', label: 'Name', value: sheet.name },
    { id: 'android', label: 'Android', value: sheet.android ? 'yes' : 'no' },
    { id: 'passing', label: 'Passing as human', value: sheet.passing ? 'yes' : 'no' },
    ...PROFILE.map((field) => named(field, sheet.profile[field])),
    ...[...ATTRIBUTES, ...SKILLS].map((rating) => named(rating, sheet.ratings[rating], 'good')),
    ...heldConditions(sheet).map(({ id, label }) => condition(id, label, 'bad')),
    ...sheet.supplies.map(({ id, name, rating }): Reading => ({
      id: `rating ${id}`,
      label: name,
      value: rating,
      tone: 'good',
    })),
    ...sheet.weapons.flatMap(({ id, name, ammo, reloads }): Reading[] => [
      { id: `ammo ${id}`, label: `${name} ammo`, value: ammo, tone: 'good' },
      { id: `reloads ${id}`, label: `${name} reloads`, value: reloads, tone: 'good' },
    ]),
    ...(['gear', 'weapons'] as const).flatMap((list) =>
      sheet[list].map(({ id, name, stored }) => ({
        id: `${list} ${id} carried`,
        label: name,
        value: stored ? 'not carried' : 'carried',
      })),
    ),
    ...entryReadings('Talent', sheet.talents),
    ...entryReadings('Gear', sheet.gear),
    ...entryReadings('Supply', sheet.supplies),
    ...entryReadings('Weapon', sheet.weapons),
    ...entryReadings('Injury', sheet.injuries),
    ...lethalityReadings(sheet.injuries, 'death roll'),
    ...(sheet.round === undefined
      ? []
      : [{ id: 'combat', label: 'Combat', value: `round ${sheet.round}`, gone: 'ends', underWay: true }]),
    ...(sheet.brokenBy ?? []).map(({ hazard }): Reading => ({
      id: `broken by ${hazard}`,
      label: 'Broken by',
      value: hazard,
      tone: 'bad',
      gone: `${hazard} no longer`,
    })),
    ...(sheet.orders
      ? [
          {
            id: 'orders',
            label: 'Orders',
            value: `+${sheet.orders.dice} from ${sheet.orders.from}`,
            gone: null,
          },
        ]
      : []),
    ...(sheet.tracked
      ? [{ id: 'tracked', label: 'Motion tracker', value: 'used this stretch', gone: null }]
      : []),
    ...clockReadings(sheet),
    ...owed.readings(sheet),
    ...helpReadings(sheet, '+1 die'),
  ];
}
