import type { BookEntry } from '../../core/book/entries';
import {
  shelved,
  type FoundryCharacter,
  type FoundryDocument,
  type FoundrySystem,
} from '../../core/importer/foundry';
import { MODIFIER_LIMITS, QUANTITY, type OwnModifier } from '../../core/sheet/entries';
import { clamp, sum } from '../../core/sheet/numbers';
import { likelyKind } from '../../year-zero/columns';
import { blankSheet } from '../moves/creation';
import { LIMITS, maxHealth, type Sheet } from '../sheet';
import { CAREERS, PANICS, RANGES, RESPONSES, SPANS } from '../tables';

const ATTRIBUTE_KEYS = [
  ['str', 'Strength'],
  ['agl', 'Agility'],
  ['wit', 'Wits'],
  ['emp', 'Empathy'],
] as const;
// prettier-ignore
const SKILL_KEYS = [
  ['heavyMach', 'Heavy Machinery'], ['closeCbt', 'Close Combat'], ['stamina', 'Stamina'], ['rangedCbt', 'Ranged Combat'],
  ['mobility', 'Mobility'], ['piloting', 'Piloting'], ['command', 'Command'], ['manipulation', 'Manipulation'],
  ['medicalAid', 'Medical Aid'], ['observation', 'Observation'], ['survival', 'Survival'], ['comtech', 'Comtech'],
] as const;
/** Foundry numbers them from 1. */
// prettier-ignore
const CAREER_NAMES = [
  'Colonial Marine', 'Colonial Marshal', 'Company Agent', 'Kid', 'Medic', 'Mercenary', 'Officer', 'Pilot', 'Roughneck',
  'Scientist', 'Synthetic', 'Homebrew', 'Wildcatter', 'Entertainer',
];
const PROFILE_KEYS = [
  ['appearance', 'Appearance'],
  ['agenda', 'Agenda'],
  ['relOne', 'Buddy'],
  ['relTwo', 'Rival'],
  ['sigItem', 'Signature item'],
  ['cash', 'Cash'],
] as const;
const ANY = { min: 0, max: 1e6 };

const isStored = (item: FoundryDocument): boolean => item.text('header.active') === 'fLocker';
const isActive = (item: FoundryDocument): boolean =>
  !item.has('header.active') || (!isStored(item) && item.flag('header.active'));

function modifiersOf(item: FoundryDocument): OwnModifier[] {
  const groups = [
    ['attributes', ATTRIBUTE_KEYS],
    ['skills', SKILL_KEYS],
  ] as const;
  return groups.flatMap(([group, keys]) =>
    keys.flatMap(([key, on]) => {
      const amount = item.whole(`modifiers.${group}.${key}.value`, MODIFIER_LIMITS);
      return amount ? { on, amount, always: isActive(item) } : [];
    }),
  );
}

function weaponOf(item: FoundryDocument): Record<string, unknown> {
  const range = (key: string): number | undefined => {
    const counted = item.whole(`attributes.${key}.value`, { min: 0, max: RANGES.length });
    return counted ? counted - 1 : undefined;
  };
  const [minRange, maxRange] = [range('minrange'), range('range')];
  const rounds = item.whole('attributes.rounds.value', LIMITS.figure) ?? 0;
  const isMelee = item.text('header.type.value') === '2';
  const guess = likelyKind(item.name, { shots: rounds, reaches: true });
  const kind = isMelee ? 'melee' : guess;
  const isGun = kind !== 'melee' && kind !== 'thrown';
  if (!isGun && rounds > 0) item.leave(`Rounds: ${rounds}`);
  // Before the Evolved Edition, the same field counted reloads.
  const load =
    (item.version ?? 4) < 4
      ? { reloads: rounds }
      : { ammo: rounds, reloads: 0, fullAmmo: rounds || undefined };
  return {
    kind,
    bonus: item.whole('attributes.bonus.value', MODIFIER_LIMITS),
    damage: item.whole('attributes.damage.value', LIMITS.figure),
    maxRange,
    minRange: Math.min(minRange ?? 0, maxRange ?? RANGES.length),
    piercing: item.flag('header.armorpiercing'),
    fullAuto: item.flag('header.fullauto'),
    ...(isGun ? load : { reloads: 0 }),
  };
}

function injuryOf(item: FoundryDocument): Record<string, unknown> {
  const span = item.whole('attributes.timelimit.value', { min: 0, max: SPANS.length });
  const isFatal = item.flag('attributes.fatal');
  if (isFatal && !span) item.leave('It is lethal, with no time limit given, so it is set to a shift.');
  const healing = item.text('attributes.healingtime.value');
  const days = Number(/^(\d{1,2})(?: days?)?$/i.exec(healing)?.[1] ?? 0);
  if (healing && !days) item.leave(`Healing time: ${healing}`);
  return {
    limit: isFatal ? (SPANS[(span ?? 0) - 1] ?? 'shift') : null,
    days,
    note: item.prose('attributes.effects'),
  };
}

function entry(item: FoundryDocument): BookEntry | null {
  const { name, type } = item;
  const notes = ['attributes.comment.value', 'general.comment.value', 'notes', 'notes.notes'];
  const common = (): Record<string, unknown> => ({
    modifiers: modifiersOf(item),
    note: notes
      .map((path) => item.prose(path, 900))
      .filter(Boolean)
      .join('\n'),
  });
  const thing = (): Record<string, unknown> => ({
    ...common(),
    quarters: item.quarters('attributes.weight.value'),
    quantity: item.whole('attributes.quantity.value', QUANTITY),
  });
  switch (type) {
    case 'weapon':
      return shelved('weapons', name, { ...thing(), ...weaponOf(item) });
    case 'armor':
      return shelved('gear', name, {
        ...thing(),
        armor: item.whole('attributes.armorrating.value', LIMITS.figure),
        worn: isActive(item),
      });
    case 'item':
      return shelved('gear', name, thing());
    case 'talent':
    case 'specialty':
      return shelved('talents', name, common());
    case 'critical-injury':
      return shelved('injuries', name, { modifiers: modifiersOf(item), ...injuryOf(item) });
    default:
      return null;
  }
}

/** Foundry adds a supply up from the things that hold it. */
function suppliesOf(actor: FoundryDocument, carried: FoundryDocument[]): BookEntry[] {
  const supplies = [
    ['Air', 'air', 'airsupply'],
    ['Power', 'power', 'power'],
    ['Food', 'food', 'food'],
    ['Water', 'water', 'water'],
  ] as const;
  return supplies.flatMap(([name, own, held]) => {
    const inGear = sum(
      carried.filter(isActive).map((item) => item.whole(`attributes.${held}.value`, LIMITS.figure) ?? 0),
    );
    const rating = Math.max(inGear, actor.whole(`consumables.${own}.value`, LIMITS.figure) ?? 0);
    if (rating > LIMITS.figure.max)
      actor.leave(`${name} is ${rating}, and stops at ${LIMITS.figure.max} here.`);
    return rating > 0 || name === 'Air' || name === 'Power'
      ? shelved('supplies', name, { rating: Math.min(rating, LIMITS.figure.max) })
      : [];
  });
}

function readHealth(actor: FoundryDocument, sheet: Sheet, carried: FoundryDocument[]): void {
  const bonuses = carried
    .filter(isActive)
    .map((item) => item.whole('modifiers.attributes.health.value', LIMITS.bonus) ?? 0);
  sheet.healthBonus = clamp(sum(bonuses), LIMITS.bonus.min, LIMITS.bonus.max);
  const ours = maxHealth(sheet);
  const left = actor.whole('header.health.value', ANY) ?? ours;
  const theirs = Math.max(left, actor.whole('header.health.max', ANY) || ours);
  sheet.damage = left === theirs ? 0 : Math.max(0, ours - left);
  if (theirs !== ours)
    actor.leave(
      `Health was ${left} of ${theirs} in Foundry, as in the first edition. The Evolved formula gives ${ours}, so it is ${ours - sheet.damage} of ${ours} here. Health bonus can change that.`,
    );
}

function readProfile(actor: FoundryDocument, sheet: Sheet): void {
  const career = actor.text('general.career.value');
  sheet.profile.Career = CAREER_NAMES[Number(career) - 1] ?? (career === '0' ? '' : career.slice(0, 200));
  const index = CAREERS.findIndex(({ name }) => name === sheet.profile.Career);
  sheet.career = index < 0 ? null : index;
  for (const [key, field] of PROFILE_KEYS) sheet.profile[field] = actor.prose(`general.${key}.value`);
  sheet.profile['Tiny items'] = actor.prose('adhocitems');
}

function character(actor: FoundryDocument): FoundryCharacter {
  const sheet: Sheet = {
    ...blankSheet(),
    name: actor.name,
    creating: false,
    android: actor.type === 'synthetic',
    supplies: [],
  };
  for (const [key, name] of ATTRIBUTE_KEYS)
    sheet.ratings[name] =
      actor.whole(`attributes.${key}.value`, LIMITS.attribute) ?? actor.refuse(`It has no ${name}.`);
  for (const [key, name] of SKILL_KEYS)
    sheet.ratings[name] = actor.whole(`skills.${key}.value`, LIMITS.skill) ?? 0;
  readProfile(actor, sheet);

  const carried = actor.items.filter((item) => !isStored(item));
  for (const item of actor.items.filter(isStored))
    item.leave('It is stored away, so it is not on the sheet.');
  readHealth(actor, sheet, carried);
  const isOn = (name: string): boolean => {
    const path = `general.${name.toLowerCase().replace(' ', '')}`;
    return actor.flag(path) || actor.flag(`${path}.value`);
  };
  Object.assign(sheet, {
    stress: actor.whole('header.stress.value', LIMITS.stress) ?? 0,
    xp: actor.whole('general.xp.value', ANY) ?? 0,
    storyPoints: actor.whole('general.sp.value', LIMITS.storyPoints) ?? 0,
    radiation: actor.whole('general.radiation.value', LIMITS.radiation) ?? 0,
    fatigued: isOn('fatigued'),
    responses: RESPONSES.filter(isOn),
    panics: PANICS.filter(isOn),
  });
  return {
    sheet,
    entries: [...suppliesOf(actor, carried), ...carried.flatMap((item) => entry(item) ?? [])],
    notes: ['notes', 'notes.notes'].map((path) => actor.prose(path, Infinity)).join(''),
  };
}

export const foundry: FoundrySystem = {
  id: 'alienrpg',
  characters: ['character', 'synthetic'],
  derived:
    /(?:^|\.)(?:label|mod|max|calculatedMax|ability|icon|description|lastRoll|totalweight|totalWeight|totalPower)$|^(?:header\.(?:active|npc|type|resolve)|general\.armor)\b/,
  character,
  entry,
};
