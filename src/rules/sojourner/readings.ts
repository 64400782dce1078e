import { isOneOf } from '../core/dice/tables';
import { condition, named, type Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings } from '../core/sheet/entries';
import { shownEffects } from './moves/effects';
import { owed } from './moves/owed';
import { speedOf, statusesOf } from './moves/statuses';
import { dieOf, PROFILE, skillNames, type Sheet, type TableSettings } from './sheet';
import { EDGE_TEXT, HARMS, SLOTS, TALLIES, TRACKS, type Status } from './tables';
import { helpReadings } from '../core/sheet/help';

const WELCOME: readonly Status[] = ['Hidden', 'Stable'];

export function conditionsOf(sheet: Sheet): string[] {
  return sheet.dead ? ['Dead'] : statusesOf(sheet);
}

export function tableText({
  edge,
  tiesSucceed,
  bane,
  vulnerableAt,
  jumpByResult,
}: TableSettings): Record<string, string> {
  const ties = tiesSucceed ? 'succeed' : 'fail';
  return {
    Edge: edge ? EDGE_TEXT[edge][0].toLowerCase() : 'not applied',
    Ties: tiesSucceed === null ? 'asked each time' : ties,
    Bane: bane > 0 ? `${bane} or less` : 'not announced',
    'Vulnerable at': vulnerableAt,
    'Long jump': jumpByResult ? 'half the result' : 'against d8',
  };
}

const TURN_TEXT = { before: 'to come', own: 'now', after: 'over' } as const;

function fightReadings({ fight }: Sheet): Reading[] {
  if (!fight) return [];
  const slots = fight.phase === 'own' ? SLOTS : [];
  return [
    { id: 'tacticalMode', label: 'Tactical Mode', value: 'now', gone: 'ends' },
    { id: 'round', label: 'Round', value: fight.round, underWay: true },
    { id: 'turn', label: 'Your turn', value: TURN_TEXT[fight.phase] },
    ...slots.map((slot) => ({
      id: slot,
      label: `Your ${slot}`,
      value: fight.slots.includes(slot) ? 'ready' : 'spent',
    })),
  ];
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  return [
    ...HARMS.map((harm) => named(harm, sheet[harm], 'bad')),
    ...[...TRACKS, ...TALLIES].map((track) => named(track, sheet[track], 'good')),
    ...conditionsOf(sheet).map((status) =>
      condition(status, status, isOneOf(WELCOME, status) ? 'good' : 'bad'),
    ),
    { id: 'speed', label: 'Speed', value: speedOf(sheet).speed, tone: 'good' },
    ...(sheet.statuses.includes('Breathless')
      ? [{ id: 'breathDie', label: 'Breath die', value: `d${sheet.breathDie}` }]
      : []),
    ...shownEffects(sheet).map(({ name }, index, all): Reading => ({
      id: `effect ${name} ${all.slice(0, index).filter((each) => each.name === name).length}`,
      label: name,
      value: 'now',
      gone: 'ends',
    })),
    ...fightReadings(sheet),
    ...skillNames(sheet).map((label) => ({ id: `skill ${label}`, label, value: `d${dieOf(sheet, label)}` })),
    ...sheet.items.map(({ id, name, place }) => ({ id: `place ${id}`, label: name, value: place })),
    { id: 'name', label: 'Name', value: sheet.name },
    { id: 'size', label: 'Size', value: sheet.size },
    { id: 'hiddenFrom', label: 'Hidden from', value: sheet.hiddenFrom },
    ...Object.entries(tableText(sheet.table)).map(([label, value], index) => ({
      id: `setting ${index}`,
      label,
      value,
    })),
    ...PROFILE.map((field) => named(field, sheet.profile[field])),
    ...entryReadings('Skill', sheet.skills),
    ...entryReadings('Ability', sheet.abilities),
    ...entryReadings('Item', sheet.items),
    ...clockReadings(sheet),
    ...owed.readings(sheet),
    ...helpReadings(sheet, 'Edge'),
  ];
}
