import type { FoundryCharacter, FoundryDocument, FoundrySystem } from '../../core/importer/foundry';
import { blankSheet } from '../moves/creation';
import { hitCapacity, LIMITS, stressCapacity, type Sheet } from '../sheet';
import { LETTERS } from '../tables';
import { ATTRIBUTE_KEYS, entry, SKILL_KEYS } from './foundry-items';

// prettier-ignore
const PROFILE_KEYS = [
  ['bio.nationality', 'Nationality'], ['bio.branch', 'Branch'], ['bio.militaryRank', 'Rank'], ['bio.age', 'Age'],
  ['bio.appearance', 'Appearance'], ['bio.buddy', 'Buddy'], ['bio.moralCode', 'Moral code'], ['bio.bigDream', 'Big dream'],
  ['diseases', 'Diseases'],
] as const;
const CONDITION_KEYS = [
  ['starving', 'Starving'],
  ['dehydrated', 'Dehydrated'],
  ['sleepless', 'Sleep deprived'],
  ['hypothermic', 'Hypothermic'],
] as const;
const ANY = { min: 0, max: 1e6 };

/** 0 for untrained. */
function levelAt(actor: FoundryDocument, path: string, name: string): number {
  const score = actor.text(`${path}.score`);
  const level = LETTERS.findIndex((letter) => letter === score.toUpperCase());
  if (level < 0 && !/^[f\p{Pd}−]?$/iu.test(score))
    actor.refuse(`Its ${name} is “${score.slice(0, 20)}”, which is not A to D.`);
  return Math.max(0, level);
}

function readRatings(actor: FoundryDocument, { ratings }: Sheet): void {
  for (const [key, name] of ATTRIBUTE_KEYS)
    ratings[name] = levelAt(actor, `attributes.${key}`, name) || actor.refuse(`It has no ${name}.`);
  for (const [key, name] of SKILL_KEYS) ratings[name] = levelAt(actor, `skills.${key}`, name);
  for (const [key, name] of [
    ['cuf', 'Coolness under fire'],
    ['unitMorale', 'Unit morale'],
  ] as const) {
    const level = levelAt(actor, key, name);
    if (level === 0) actor.leave(`${name} had no grade, so it is D.`);
    ratings[name] = Math.max(1, level);
  }
}

/** Foundry keeps what is left, and the sheet what has been taken. */
function harmTaken(actor: FoundryDocument, key: string, name: string, capacity: number): number {
  const left = actor.whole(`${key}.value`, ANY) ?? capacity;
  if (left > capacity) actor.leave(`${name} had ${left} left in Foundry, and the ratings give ${capacity}.`);
  return Math.max(0, capacity - left);
}

function character(actor: FoundryDocument): FoundryCharacter {
  const sheet: Sheet = {
    ...blankSheet(),
    name: actor.name,
    creating: false,
    // Foundry keeps rations as gear.
    food: 0,
    water: 0,
    hitBonus: actor.whole('health.modifier', LIMITS.bonus) ?? 0,
    stressBonus: actor.whole('sanity.modifier', LIMITS.bonus) ?? 0,
    xp: actor.whole('xp.value', ANY) ?? 0,
    rads: actor.whole('rads.temporary', LIMITS.rounds) ?? 0,
    permanentRads: actor.whole('rads.permanent', LIMITS.rounds) ?? 0,
    conditions: CONDITION_KEYS.flatMap(([key, name]) => (actor.flag(`conditions.${key}`) ? name : [])),
  };
  readRatings(actor, sheet);
  sheet.damage = harmTaken(actor, 'health', 'Hit capacity', hitCapacity(sheet));
  sheet.stress = harmTaken(actor, 'sanity', 'Stress capacity', stressCapacity(sheet));
  for (const [path, field] of PROFILE_KEYS) sheet.profile[field] = actor.prose(path);

  const pouch = actor.items.filter(({ type }) => type === 'ammunition');
  const things = actor.items.filter((item) => !pouch.includes(item));
  const entries = things.flatMap((item) => entry(item, pouch, things) ?? []);
  return {
    sheet,
    entries: [...entries, ...pouch.flatMap((item) => entry(item) ?? [])],
    notes: actor.prose('description', Infinity),
  };
}

export const foundry: FoundrySystem = {
  id: 't2k4e',
  characters: ['character', 'npc'],
  derived:
    /(?:^|\.)(?:max|min|label)$|^(?:(?:attributes|skills)\.\w+|cuf|unitMorale)\.value$|^(?:equipped|attribute|skill|itemType|encumbrance|armorRating|hitCapacity|stressCapacity|props\.magazine)\b/,
  character,
  entry: (document) => entry(document),
};
