import { addEntry } from '../../core/sheet/entries';
import { GameTable } from '../../core/testing/table';
import { beamSaber } from '../game';
import { rules } from '../table';
import { blankSheet } from '../moves/pilot/creation';

const DEFAULTS = {
  factions: { type: 'Democracy', status: 0, trust: 4 },
  squads: { status: 0, tier: 1, faction: null },
  regions: { wealth: 2, collected: 0, faction: null, squad: null },
  cohorts: {
    kind: 'Fire team',
    expertise: ['Toughs'],
    edges: [],
    flaws: [],
    harm: 0,
    green: false,
    guest: null,
  },
  assets: { quality: 1 },
  abilities: { raises: false },
  connections: { ticks: 1, beliefs: [], rival: false },
  quirks: { exhausted: false },
  wounds: {},
};

function fill(target, given) {
  for (const [key, value] of Object.entries(given)) {
    if (key === 'upgrades')
      target.upgrades = value.map((each) => ({
        name: each.split(': ')[0],
        choice: each.split(': ')[1] ?? null,
      }));
    else if (key in DEFAULTS)
      value.reduce(
        (list, fields, index) => (
          addEntry(list, { ...DEFAULTS[key], name: `${key} ${index + 1}`, ...fields }),
          list
        ),
        (target[key] = []),
      );
    else if (value?.constructor === Object) fill(target[key], value);
    else target[key] = value;
  }
}

/** No dots, four fresh quirks, and three factions at trust 4: the patron (1), the target (2) and the employer (3). */
export function pilot(given = {}) {
  const sheet = { ...blankSheet(), name: 'Sato', creating: false };
  fill(sheet, {
    connections: [{}],
    vehicle: { quirks: [{}, {}, {}, {}] },
    squad: { picks: 0, patron: 1, factions: [{}, {}, {}], mission: { target: 2, employer: 3 } },
  });
  fill(sheet, given);
  return sheet;
}

export const table = (given) => new GameTable(beamSaber.withMoves(rules.moves), pilot(given));

/** A table at this stage of a mission. */
export const at = (stage, squad = {}, given = {}) =>
  table({ ...given, squad: { ...squad, mission: { stage, ...squad.mission } } });

export const levels = (scene, side = 'pilot') => scene.sheet[side].wounds.map(({ level }) => level);
export const fresh = (scene) =>
  scene.sheet.vehicle.quirks.filter(({ exhausted }) => !exhausted).map(({ id }) => id);
export const trusts = (scene) => scene.sheet.squad.factions.map(({ trust }) => trust);
export const stock = ({ sheet: { squad } }) => [squad.Materiel, squad.Personnel];
export const pool = (scene, command) => Number.parseInt(scene.forecast(command).pool);
export const clock = (fields) => ({ id: 1, name: 'Clock', segments: 8, filled: 0, danger: false, ...fields });
