import { isNone } from '../core/importer/cells';
import type { Column } from '../core/importer/columns';
import {
  assumed,
  given,
  guessed,
  type FieldValues,
  type ImportedFields,
  type Question,
} from '../core/importer/imported';
import { WEAPON_KINDS, type WeaponKind } from './weapons';

// Tells which kind a weapon is, from what its source states or else from its name and figures.

/** The first that matches wins, so a "grenade launcher" is heavy and a "submachine gun" is not. */
const KIND_WORDS: [WeaponKind, RegExp][] = [
  ['rifle', /sub-?\s?machine|\bsmgs?\b/i],
  [
    'heavy',
    /heavy weapon|^heavy$|launcher|machine ?gun|smart ?gun|mortar|cannon|missile|\b(?:rpg|[lh]mg|gpmg)s?\b/i,
  ],
  ['pistol', /pistol|revolver|handgun|sidearm/i],
  ['rifle', /(?:rifle|carbine|shotgun)(?! grenade)/i],
  ['thrown', /throw(?!er)|grenade|molotov|^mobility$/i],
  [
    'melee',
    /melee|close combat|\b(?:knife|knives|axe|hatchet|club|baton|machete|sword|bayonet|crowbar|bat)s?\b/i,
  ],
  ['rifle', /\bguns?\b|bow\b|thrower/i],
];

/** Words that are a type of weapon and nothing more. "Pistol grip" is not, and neither is "a club in Warsaw". */
const TYPE_WORDS =
  /^(?:(?:(?:assault|battle|sniper|hunting|civilian|military|hand|light|grenade|rocket|missile) )*(?:pistol|revolver|handgun|rifle|carbine|shotgun|sub-?\s?machine ?gun|smg|machine ?gun|[lh]mg|gpmg|launcher|mortar|grenade)|melee|close combat|thrown|heavy)(?: weapon)?s?$/i;

export function kindIn(text: string): WeaponKind | undefined {
  // A "rifle with grenades" is a rifle.
  const [thing = ''] = text.split(/\swith\s|\sw\/|\s[+&]/i);
  return KIND_WORDS.find(([, words]) => words.test(thing))?.[0];
}

/** The column for a weapon's kind. `more` gives the game's other fields that a stated type settles. */
export function kindColumn(more: (type: string, kind: WeaponKind) => FieldValues = () => ({})): Column {
  return {
    id: 'kind',
    headings: ['Kind', 'Type', 'Class', 'Category', 'Skill'],
    read(cell) {
      // A spear that can be thrown would be gone after one blow.
      if (/melee|close combat/i.test(cell) && kindIn(cell) === 'thrown')
        return { ...assumed({ kind: 'melee' }, { question: KIND_QUESTION }), ...given({ note: cell }) };
      const kind = kindIn(cell);
      const saysMore = !isNone(cell) && cell.toLowerCase() !== kind;
      return given({ kind, ...(kind && saysMore && more(cell, kind)), note: saysMore ? cell : undefined });
    },
    show: ({ kind }) => String(kind),
    takesBare: (text) => TYPE_WORDS.test(text),
    doubtsBare: (text) => /^heavy$/i.test(text) && KIND_QUESTION,
  };
}

/** What a weapon's figures say of it. Each is undefined where the source is silent. */
export interface Evidence {
  shots?: number;
  /** It can be used beyond arm's reach. */
  reaches?: boolean;
}

/** What a name suggests, as far as the figures allow it. A table may give a grenade one shot. */
export function suggestedKind(name: string, { shots = 0, reaches }: Evidence): WeaponKind | undefined {
  const kind = kindIn(name);
  const isHandHeld = kind === 'melee' || kind === 'thrown';
  if (shots > Number(kind === 'thrown')) return kind && !isHandHeld ? kind : 'rifle';
  return reaches === false && kind !== 'thrown' ? 'melee' : kind;
}

export const KIND_QUESTION: Question = {
  text: 'What kind of weapon is it?',
  choices: WEAPON_KINDS.map((kind) => ({
    label: kind.charAt(0).toUpperCase() + kind.slice(1),
    values: { kind },
  })),
};

/**
 * The kind of a weapon whose source states none. A thrown weapon is used up, so that is asked and never assumed.
 * `unloaded` holds the game's fields for a ranged weapon that fires no ammunition.
 */
export function guessKind(name: string, evidence: Evidence, unloaded: FieldValues): ImportedFields {
  const kind = suggestedKind(name, evidence);
  const question = KIND_QUESTION;
  if (kind === 'thrown')
    return {
      ...guessed(unloaded),
      ...guessed({ kind: 'rifle' }, { question, why: 'so that it is not used up unless you choose Thrown' }),
    };
  const isInDoubt = kind === 'melee' && (evidence.reaches || (kindIn(name) ?? kind) !== kind);
  if (kind) return guessed({ kind }, isInDoubt ? { question } : {});
  return guessed({ kind: evidence.reaches ? 'rifle' : 'melee' }, { question });
}
