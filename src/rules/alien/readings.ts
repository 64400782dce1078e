import type { Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings, weightText } from '../core/sheet/entries';
import { DEBT_NAMES } from './moves/owed';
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
import { ATTRIBUTES, SKILLS } from './tables';

export function conditionsOf(sheet: Sheet): string[] {
  const { carried, limit } = loadOf(sheet);
  const flags = [
    sheet.dead && 'Dead',
    isBroken(sheet) && 'Broken',
    sheet.fatigued && 'Fatigued',
    carried > limit && 'Overloaded',
  ];
  return [
    ...flags.filter((flag) => flag !== false),
    ...[...sheet.responses, ...sheet.panics].map((result) => nameOf(sheet, result)),
  ];
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  return [
    { label: 'Health', value: healthOf(sheet), tone: 'good' },
    { label: 'Maximum Health', value: maxHealth(sheet), tone: 'good' },
    { label: 'Stress', value: sheet.stress, tone: 'bad' },
    { label: 'Resolve', value: resolveOf(sheet), tone: 'good' },
    { label: 'XP', value: sheet.xp, tone: 'good' },
    { label: 'Story points', value: sheet.storyPoints, tone: 'good' },
    { label: 'Radiation', value: sheet.radiation, tone: 'bad' },
    { label: 'Armor', value: armorOf(sheet), tone: 'good' },
    { label: 'Load', value: weightText(loadOf(sheet).carried) },
    { label: 'Name', value: sheet.name },
    { label: 'Android', value: sheet.android ? 'yes' : 'no' },
    ...PROFILE.map((label) => ({ label, value: sheet.profile[label] })),
    ...[...ATTRIBUTES, ...SKILLS].map((label): Reading => ({
      label,
      value: sheet.ratings[label],
      tone: 'good',
    })),
    ...conditionsOf(sheet).map((label): Reading => ({
      key: `is ${label}`,
      label,
      value: 'now',
      tone: 'bad',
      gone: 'ends',
    })),
    ...sheet.supplies.map(({ id, name, rating }): Reading => ({
      key: `rating ${id}`,
      label: name,
      value: rating,
      tone: 'good',
    })),
    ...sheet.weapons.flatMap(({ id, name, ammo, reloads }): Reading[] => [
      { key: `ammo ${id}`, label: `${name} ammo`, value: ammo, tone: 'good' },
      { key: `reloads ${id}`, label: `${name} reloads`, value: reloads, tone: 'good' },
    ]),
    ...entryReadings('Talent', sheet.talents),
    ...entryReadings('Gear', sheet.gear),
    ...entryReadings('Supply', sheet.supplies),
    ...entryReadings('Weapon', sheet.weapons),
    ...entryReadings('Injury', sheet.injuries),
    ...clockReadings(sheet),
    ...[...new Set(sheet.owed.map(({ what }) => what))].map((what): Reading => ({
      key: what,
      label: DEBT_NAMES[what],
      value: 'owed',
      tone: 'bad',
      gone: null,
    })),
  ];
}
