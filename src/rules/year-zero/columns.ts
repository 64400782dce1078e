import { isNone, wholeIn } from '../core/importer/cells';
import { numberColumn, optionIn, type Column } from '../core/importer/columns';
import type { Limits } from '../core/sheet/fields';
import { INJURY_ROWS } from './injuries';
import type { WeaponKind } from './weapons';

/** The first that matches wins, so a "grenade launcher" is heavy and a "submachine gun" is not. */
const KIND_WORDS: [WeaponKind, RegExp][] = [
  ['rifle', /sub-?machine|\bsmg\b/i],
  [
    'heavy',
    /heavy weapon|^heavy$|launcher|machine ?gun|smart ?gun|mortar|cannon|missile|\b(?:rpg|[lh]mg|gpmg)\b/i,
  ],
  ['thrown', /throw(?!er)|grenade|molotov|^mobility$/i],
  ['pistol', /pistol|revolver|handgun|sidearm/i],
  ['rifle', /rifle|carbine|shotgun/i],
  ['melee', /melee|close combat|\b(?:knife|axe|hatchet|club|baton|machete|sword|bayonet|crowbar|bat)\b/i],
];

export function kindIn(text: string): WeaponKind | undefined {
  // A "rifle with grenades" is a rifle.
  const [thing = ''] = text.split(/\swith\s|\sw\/|\s[+&]/i);
  return KIND_WORDS.find(([, words]) => words.test(thing))?.[0];
}

/** A weapon that holds several shots is a gun, whatever its name suggests. A table may give a grenade one. */
export function likelyKind(
  name: string,
  { shots = 0, reaches }: { shots?: number; reaches?: boolean },
): WeaponKind {
  const kind = kindIn(name);
  const isHandHeld = kind === 'melee' || kind === 'thrown';
  if (shots > Number(kind === 'thrown')) return kind && !isHandHeld ? kind : 'rifle';
  if (kind === 'melee' && reaches) return 'thrown';
  return kind ?? (reaches === false ? 'melee' : 'rifle');
}

export const KIND: Column = {
  id: 'kind',
  headings: ['Kind', 'Type', 'Class', 'Category', 'Skill'],
  read(cell) {
    const kind = kindIn(cell);
    return { ...(kind && { kind }), ...(!isNone(cell) && cell.toLowerCase() !== kind && { note: cell }) };
  },
};

export const INJURY_ROW = numberColumn(
  'row',
  ['Number', 'Row', 'Roll', 'D66', 'D10', 'No', 'Result'],
  INJURY_ROWS,
  { none: null },
);

/** Healing time that is rolled, as "2D6" is, is left for the player to roll. */
export function healingColumn(limits: Limits): Column {
  return {
    id: 'days',
    headings: ['Days to heal', 'Days', 'Healing time', 'Heal time', 'Healing', 'Heal'],
    read(cell) {
      if (isNone(cell)) return { days: 0 };
      const days = cell.replace(/days?$/i, '').trim();
      return /\p{L}/u.test(days)
        ? { days: 0, note: `Healing time: ${cell}` }
        : { days: wholeIn(days, limits) };
    },
  };
}

/** How often an injury calls for a roll against death. */
export function limitColumn(spans: readonly string[]): Column {
  return {
    id: 'limit',
    headings: ['Time limit', 'Limit'],
    read: (cell) => ({
      limit: isNone(cell) || /^no$/i.test(cell) ? null : optionIn(cell.replace(/turn/i, 'stretch'), spans),
    }),
  };
}
