import type { Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings } from '../core/sheet/entries';
import { actionsLeft } from './moves/actions';
import { timeOfDay } from './moves/shift-tasks';
import { DEBT_NAMES } from './moves/state';
import { hitCapacity, incapacityOf, loadOf, PROFILE, stressCapacity, type Sheet } from './sheet';
import { ATTRIBUTES, LETTERS, NERVE, SKILLS } from './tables';

export function conditionsOf(sheet: Sheet): string[] {
  const { combat, backpack, limit } = loadOf(sheet);
  return [
    ...(sheet.dead ? ['Dead'] : []),
    ...(incapacityOf(sheet) ? ['Incapacitated'] : []),
    ...sheet.conditions,
    ...(Math.max(combat, backpack) > limit ? ['Overloaded'] : []),
  ];
}

function equipment(sheet: Sheet): Reading[] {
  return [
    ...sheet.weapons.flatMap(({ id, name, loaded, spare, reliability, jammed }): Reading[] => [
      { key: `loaded ${id}`, label: `${name} rounds`, value: loaded, tone: 'good' },
      { key: `spare ${id}`, label: `${name} spare rounds`, value: spare, tone: 'good' },
      { key: `weapon reliability ${id}`, label: `${name} reliability`, value: reliability, tone: 'good' },
      ...(jammed
        ? [{ key: `jam ${id}`, label: name, value: 'jammed', tone: 'bad', gone: 'cleared' } as const]
        : []),
    ]),
    ...sheet.gear.flatMap(({ id, name, reliability, armor }): Reading[] => [
      { key: `gear reliability ${id}`, label: `${name} reliability`, value: reliability ?? '', tone: 'good' },
      { key: `armor ${id}`, label: `${name} armor`, value: armor, tone: 'good' },
    ]),
    ...entryReadings('Weapon', sheet.weapons),
    ...entryReadings('Gear', sheet.gear),
  ];
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  const { travel, combat } = sheet;
  return [
    { label: 'Damage', value: sheet.damage, tone: 'bad' },
    { label: 'Stress', value: sheet.stress, tone: 'bad' },
    { label: 'Hit capacity', value: hitCapacity(sheet), tone: 'good' },
    { label: 'Stress capacity', value: stressCapacity(sheet), tone: 'good' },
    { label: 'XP', value: sheet.xp, tone: 'good' },
    { label: 'Food', value: sheet.food, tone: 'good' },
    { label: 'Water', value: sheet.water, tone: 'good' },
    { label: 'Temporary rads', value: sheet.rads, tone: 'bad' },
    { label: 'Permanent rads', value: sheet.permanentRads, tone: 'bad' },
    { label: 'Name', value: sheet.name },
    { label: 'Backpack', value: sheet.backpackOn ? 'on' : 'off' },
    ...PROFILE.map((label) => ({ label, value: sheet.profile[label] })),
    ...[...ATTRIBUTES, ...NERVE, ...SKILLS].map((label) => ({
      label,
      value: LETTERS[sheet.ratings[label]] ?? '',
    })),
    ...sheet.marks.map((skill): Reading => ({
      key: `mark ${skill}`,
      label: skill,
      value: 'marked',
      tone: 'good',
      gone: 'mark gone',
    })),
    ...conditionsOf(sheet).map((label): Reading => ({
      key: `is ${label}`,
      label,
      value: 'now',
      tone: 'bad',
      gone: 'ends',
    })),
    ...equipment(sheet),
    ...entryReadings('Specialty', sheet.specialties),
    ...entryReadings('Injury', sheet.injuries),
    ...(combat
      ? [
          { label: 'Combat', value: `round ${combat.round}`, gone: 'ends' },
          { label: 'Actions left', value: actionsLeft(combat) },
        ]
      : []),
    { label: 'Time', value: timeOfDay(travel) },
    { label: 'Terrain', value: travel.terrain },
    { label: 'Season', value: travel.season },
    { label: 'Camp hidden by', value: travel.hiddenCamp ?? '' },
    ...clockReadings(sheet),
    ...[...new Set(sheet.owed.map(({ what }) => DEBT_NAMES[what]))].map((label): Reading => ({
      label,
      value: 'owed',
      tone: 'bad',
      gone: null,
    })),
  ];
}
