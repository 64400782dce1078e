import type { Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings } from '../core/sheet/entries';
import { shownEffects } from './moves/effects';
import { speedOf, statusesOf } from './moves/statuses';
import { dieOf, PROFILE, skillNames, type Sheet, type TableSettings } from './sheet';
import { EDGE_TEXT, HARMS, SLOTS, TALLIES, TRACKS } from './tables';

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

function fightReadings({ fight }: Sheet): Reading[] {
  if (!fight) return [];
  const slots = fight.phase === 'own' ? SLOTS : [];
  return [
    { label: 'Tactical Mode', value: 'now', gone: 'ends' },
    { label: 'Round', value: fight.round },
    ...slots.map((slot) => ({
      label: `Your ${slot}`,
      value: fight.slots.includes(slot) ? 'ready' : 'spent',
    })),
  ];
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  const plain = {
    Name: sheet.name,
    Size: sheet.size,
    'Hidden from': sheet.hiddenFrom,
    ...tableText(sheet.table),
  };
  return [
    ...HARMS.map((label): Reading => ({ label, value: sheet[label], tone: 'bad' })),
    ...[...TRACKS, ...TALLIES].map((label): Reading => ({ label, value: sheet[label], tone: 'good' })),
    ...conditionsOf(sheet).map((label): Reading => ({
      key: `is ${label}`,
      label,
      value: 'now',
      tone: label === 'Hidden' || label === 'Stable' ? 'good' : 'bad',
      gone: 'ends',
    })),
    { label: 'Speed', value: speedOf(sheet).speed, tone: 'good' },
    ...(sheet.statuses.includes('Breathless') ? [{ label: 'Breath die', value: `d${sheet.breathDie}` }] : []),
    ...shownEffects(sheet).map(({ name }, index, all): Reading => ({
      key: `effect ${name} ${all.slice(0, index).filter((each) => each.name === name).length}`,
      label: name,
      value: 'now',
      gone: 'ends',
    })),
    ...fightReadings(sheet),
    ...skillNames(sheet).map((label) => ({ key: `skill ${label}`, label, value: `d${dieOf(sheet, label)}` })),
    ...sheet.items.map(({ id, name, place }) => ({ key: `place ${id}`, label: name, value: place })),
    ...Object.entries(plain).map(([label, value]) => ({ label, value })),
    ...PROFILE.map((label) => ({ label, value: sheet.profile[label] })),
    ...entryReadings('Skill', sheet.skills),
    ...entryReadings('Ability', sheet.abilities),
    ...entryReadings('Item', sheet.items),
    ...clockReadings(sheet),
  ];
}
