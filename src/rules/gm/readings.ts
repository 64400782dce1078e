import { named, type Reading } from '../core/engine/readings';
import { trackOf, type Referee } from '../core/gm/gm-rules';
import type { Foe, Sheet } from '../core/gm/sheet';
import { clockReadings } from '../core/sheet/clocks';
import type { Fact } from '../core/text/printout';
import { orderOf } from './moves/fight';
import { refereeOf } from './games';

const worded = (facts: readonly Fact[]): string[] => facts.flatMap((fact) => fact || []);

export const lineOf = (referee: Referee, foe: Foe): string => worded(referee.line(foe)).join(' · ');

/** A foe that is out of the fight has nothing else the matter with it. */
export function conditionsOf(referee: Referee, foe: Foe): string[] {
  const out = referee.outAs(foe);
  return out ? [out] : worded(referee.conditions(foe));
}

function foeReadings(referee: Referee, foe: Foe): Reading[] {
  const { id, name, hidden } = foe;
  return [
    { id: `foe ${id}`, label: name, value: hidden ? 'hidden' : 'revealed', gone: 'removed' },
    ...referee.tracks.map((track) => ({
      id: `foe ${id} ${track.key}`,
      label: `${name} ${track.label}`,
      value: trackOf(referee, foe, track).value,
    })),
    { id: `foe ${id} conditions`, label: name, value: conditionsOf(referee, foe).join(', ').toLowerCase() },
    { id: `foe ${id} line`, label: name, value: lineOf(referee, foe) },
  ];
}

export function readings(sheet: Sheet): Reading[] {
  const referee = refereeOf(sheet);
  return [
    named('Name', sheet.name),
    ...sheet.foes.flatMap((foe) => foeReadings(referee, foe)),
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
    ...(sheet.mission ? [{ id: 'mission', label: 'Mission', value: sheet.mission.name, gone: 'ends' }] : []),
    named(
      'Order',
      orderOf(sheet, () => true)
        .map(({ name, rank }) => `${name} (${rank})`)
        .join(', '),
    ),
  ];
}
