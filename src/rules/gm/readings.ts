import { named, type Reading } from '../core/engine/readings';
import { trackOf, type GmRules } from '../core/gm/gm-rules';
import type { Foe, Sheet } from '../core/gm/sheet';
import { timeOfDay } from '../core/party/time';
import { clockReadings } from '../core/sheet/clocks';
import type { Fact } from '../core/text/printout';
import { partyDayOf } from './moves/day';
import { orderOf } from './moves/order';
import { gmRulesOf } from './games';

const worded = (facts: readonly Fact[]): string[] => facts.flatMap((fact) => fact || []);

export const lineOf = (gmRules: GmRules, foe: Pick<Foe, 'figures' | 'state'>): string =>
  worded(gmRules.line(foe)).join(' · ');

/** A foe that is out of the fight has nothing else the matter with it. */
export function conditionsOf(gmRules: GmRules, foe: Foe): string[] {
  const out = gmRules.outAs(foe);
  return out ? [out] : worded(gmRules.conditions(foe));
}

function foeReadings(gmRules: GmRules, foe: Foe): Reading[] {
  const { id, name, hidden } = foe;
  return [
    { id: `foe ${id}`, label: name, value: hidden ? 'hidden' : 'revealed', gone: 'removed' },
    ...gmRules.tracks.map((track) => ({
      id: `foe ${id} ${track.key}`,
      label: `${name} ${track.label}`,
      value: trackOf(gmRules, foe, track).value,
    })),
    { id: `foe ${id} conditions`, label: name, value: conditionsOf(gmRules, foe).join(', ').toLowerCase() },
    { id: `foe ${id} line`, label: name, value: lineOf(gmRules, foe) },
  ];
}

function dayReadings({ day: rules }: GmRules, sheet: Sheet): Reading[] {
  const day = partyDayOf(sheet);
  if (!rules || !day) return [];
  return [
    named('Time', timeOfDay(day.shift)),
    ...rules.settings.map(({ id, label }) => named(label, day.setting[id] ?? '')),
  ];
}

export function readings(sheet: Sheet): Reading[] {
  const gmRules = gmRulesOf(sheet);
  return [
    named('Name', sheet.name),
    ...sheet.foes.flatMap((foe) => foeReadings(gmRules, foe)),
    ...sheet.cards.flatMap(({ id, name, vitals }) =>
      vitals.map(({ label, value }, index) => ({
        id: `card ${id} ${index}`,
        label: `${name} ${label}`,
        value,
      })),
    ),
    ...sheet.cards.map(({ id, name }) => ({
      id: `card ${id}`,
      label: 'Card',
      value: name,
      gone: `${name} removed`,
    })),
    ...clockReadings(sheet),
    ...sheet.clocks.map(({ id, name, secret }) => ({
      id: `clock secret ${id}`,
      label: name,
      value: secret ? 'hidden' : 'shared',
    })),
    ...(sheet.fight
      ? [{ id: 'fight', label: 'Fight', value: `round ${sheet.fight.round}`, gone: 'ends' }]
      : []),
    ...dayReadings(gmRules, sheet),
    ...(sheet.mission ? [{ id: 'mission', label: 'Mission', value: sheet.mission.name, gone: 'ends' }] : []),
    ...(sheet.mission?.scene ? [named('Scene', sheet.mission.scene.number)] : []),
    named(
      'Order',
      orderOf(sheet, () => true)
        .map(({ name, rank }) => `${name} (${rank})`)
        .join(', '),
    ),
  ];
}
