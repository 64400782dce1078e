import { plainName } from '../book/entries';
import { NAME_LENGTH } from '../sheet/fields';
import type { Mission, Scene } from './mission';

/** The lists of a scene whose items have ids. */
export const PART_LISTS = ['foes', 'people', 'clocks', 'handouts', 'loot'] as const;

export const blankScene = (id: number): Scene => ({
  id,
  name: '',
  readAloud: '',
  secret: '',
  foes: [],
  people: [],
  clocks: [],
  handouts: [],
  loot: [],
  tables: [],
});

export const blankMission = (key: string, name: string, game: string): Mission => ({
  key,
  name,
  game,
  briefing: '',
  secret: '',
  scenes: [],
  ready: [],
});

/** An id for a new part. It follows the clock, so that no screen takes a new scene for a deleted one that it has played. */
export function newPartId({ scenes, ready }: Mission, now: number): number {
  const parts = [
    ...scenes,
    ...ready,
    ...scenes.flatMap((scene) => PART_LISTS.flatMap((list): { id: number }[] => scene[list])),
  ];
  return parts.reduce((id, part) => Math.max(id, part.id + 1), now);
}

/** `wanted`, or "Salt Harbor (2)" and so on if that is taken. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const used = new Set(taken.map(plainName));
  let name = wanted;
  for (let number = 2; used.has(plainName(name)); number += 1)
    name = `${wanted.slice(0, NAME_LENGTH - ` (${number})`.length)} (${number})`;
  return name;
}

/** A copy in which each scene and foe has `nameOf` the rollable table that it names. */
export function withTableNames(original: Mission, nameOf: (table: string) => string): Mission {
  const mission = structuredClone(original);
  for (const scene of mission.scenes) {
    scene.tables = scene.tables.map(nameOf);
    for (const group of scene.foes) if (group.table) group.table = nameOf(group.table);
  }
  return mission;
}

/** The names of the rollable tables that a mission's scenes and foes use. */
export const tablesNamedIn = ({ scenes }: Mission): string[] =>
  scenes.flatMap(({ tables, foes }) => [...tables, ...foes.flatMap(({ table }) => table ?? [])]);
