import { condition, named, type Reading } from '../core/engine/readings';
import { timeOfDay } from '../core/party/time';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings } from '../core/sheet/entries';
import { lethalityReadings } from '../year-zero/injuries';
import { actionsLeft } from './combat/actions';
import { owed } from './moves/owed';
import { hitCapacity, incapacityOf, loadOf, PROFILE, stressCapacity, type Sheet } from './sheet';
import { ATTRIBUTES, LETTERS, NERVE, SKILLS } from './tables';
import { helpReadings } from '../core/sheet/help';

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
      { id: `loaded ${id}`, label: `${name} rounds`, value: loaded, tone: 'good' },
      { id: `spare ${id}`, label: `${name} spare rounds`, value: spare, tone: 'good' },
      { id: `weapon reliability ${id}`, label: `${name} reliability`, value: reliability, tone: 'good' },
      ...(jammed
        ? [{ id: `jam ${id}`, label: name, value: 'jammed', tone: 'bad', gone: 'cleared' } as const]
        : []),
    ]),
    ...sheet.gear.flatMap(({ id, name, reliability, armor }): Reading[] => [
      { id: `gear reliability ${id}`, label: `${name} reliability`, value: reliability ?? '', tone: 'good' },
      { id: `armor ${id}`, label: `${name} armor`, value: armor, tone: 'good' },
    ]),
    ...sheet.vehicles.flatMap(({ id, name, reliability, fuel }): Reading[] => [
      { id: `vehicle reliability ${id}`, label: `${name} reliability`, value: reliability, tone: 'good' },
      { id: `fuel ${id}`, label: `${name} fuel`, value: fuel, tone: 'good' },
    ]),
    ...entryReadings('Vehicle', sheet.vehicles),
    ...entryReadings('Weapon', sheet.weapons),
    ...entryReadings('Gear', sheet.gear),
  ];
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  const { travel, combat } = sheet;
  return [
    { id: 'damage', label: 'Damage', value: sheet.damage, tone: 'bad' },
    { id: 'stress', label: 'Stress', value: sheet.stress, tone: 'bad' },
    { id: 'hitCapacity', label: 'Hit capacity', value: hitCapacity(sheet), tone: 'good' },
    { id: 'stressCapacity', label: 'Stress capacity', value: stressCapacity(sheet), tone: 'good' },
    { id: 'xp', label: 'XP', value: sheet.xp, tone: 'good' },
    { id: 'food', label: 'Food', value: sheet.food, tone: 'good' },
    { id: 'water', label: 'Water', value: sheet.water, tone: 'good' },
    { id: 'rawMeat', label: 'Raw meat', value: sheet.rawMeat ?? 0, tone: 'good' },
    { id: 'woodAndGrain', label: 'Wood and grain', value: sheet.woodAndGrain ?? 0, tone: 'good' },
    { id: 'temporaryRads', label: 'Temporary rads', value: sheet.rads, tone: 'bad' },
    { id: 'permanentRads', label: 'Permanent rads', value: sheet.permanentRads, tone: 'bad' },
    { id: 'session', label: 'Session', value: sheet.session },
    { id: 'name', label: 'Name', value: sheet.name },
    { id: 'backpack', label: 'Backpack', value: sheet.backpackOn ? 'on' : 'off' },
    ...PROFILE.map((field) => named(field, sheet.profile[field])),
    ...[...ATTRIBUTES, ...NERVE, ...SKILLS].map((rating) =>
      named(rating, LETTERS[sheet.ratings[rating]] ?? ''),
    ),
    ...sheet.marks.map((skill): Reading => ({
      id: `mark ${skill}`,
      label: skill,
      value: 'marked',
      tone: 'good',
      gone: 'mark gone',
    })),
    ...conditionsOf(sheet).map((name) => condition(name, name, 'bad')),
    ...equipment(sheet),
    ...entryReadings('Specialty', sheet.specialties),
    ...entryReadings('Injury', sheet.injuries),
    ...lethalityReadings(sheet.injuries, 'death save'),
    ...(combat
      ? [
          { id: 'combat', label: 'Combat', value: `round ${combat.round}`, gone: 'ends', underWay: true },
          { id: 'actionsLeft', label: 'Actions left', value: actionsLeft(combat) },
        ]
      : []),
    { id: 'time', label: 'Time', value: timeOfDay(travel.shifts) },
    { id: 'terrain', label: 'Terrain', value: travel.terrain },
    { id: 'season', label: 'Season', value: travel.season },
    { id: 'weather', label: 'Weather', value: travel.weather ?? 'Fair' },
    { id: 'rations', label: 'Rations', value: travel.keepsRations ? 'kept to yourself' : 'shared' },
    { id: 'campHiddenBy', label: 'Camp hidden by', value: travel.hiddenCamp ?? '' },
    ...clockReadings(sheet),
    ...owed.readings(sheet),
    ...helpReadings(sheet, '+1'),
  ];
}
