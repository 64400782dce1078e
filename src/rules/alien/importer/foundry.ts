import type { FoundryCharacter, FoundryDocument, FoundrySystem } from '../../core/importer/foundry';
import {
  assumed,
  given,
  guessed,
  type ImportedEntry,
  type ImportedFields,
} from '../../core/importer/imported';
import { NAME_LENGTH, NOTE_LENGTH } from '../../core/sheet/fields';
import { sum } from '../../core/sheet/numbers';
import { blankSheet } from '../moves/creation';
import { armorOf, LIMITS, maxHealth, notStored, type Sheet } from '../sheet';
import { CAREERS, PANICS, RESPONSES } from '../tables';
import {
  ATTRIBUTE_KEYS,
  dropped,
  editionOf,
  entryOf,
  isActive,
  SKILL_KEYS,
  type Edition,
} from './foundry-items';
import { agendaOf, creatureOf, foeOf } from './foundry-foes';
import { GEAR, INJURIES, SUPPLIES, TALENTS } from './kinds';
import { WEAPONS } from './weapon-kind';

/** Foundry numbers them from 1. */
// prettier-ignore
const CAREER_NAMES = [
  'Colonial Marine', 'Colonial Marshal', 'Company Agent', 'Kid', 'Medic', 'Mercenary', 'Officer', 'Pilot', 'Roughneck',
  'Scientist', 'Synthetic', 'Homebrew', 'Wildcatter', 'Entertainer',
];
// prettier-ignore
const PROFILE_PATHS = [
  ['general.appearance.value', 'Appearance'], ['general.agenda.value', 'Agenda'], ['general.relOne.value', 'Buddy'],
  ['general.relTwo.value', 'Rival'], ['general.sigItem.value', 'Signature item'], ['general.cash.value', 'Cash'],
  ['adhocitems', 'Tiny items'],
] as const;
const SUPPLY_KEYS = [
  ['Air', 'airsupply'],
  ['Power', 'power'],
  ['Food', 'food'],
  ['Water', 'water'],
] as const;
const ANY = { min: 0, max: 1e6 };
const COUNTS = [
  ['stress', 'header.stress.value', LIMITS.stress],
  ['xp', 'general.xp.value', ANY],
  ['storyPoints', 'general.sp.value', LIMITS.storyPoints],
  ['radiation', 'general.radiation.value', LIMITS.radiation],
] as const;

/** Foundry adds a supply up from the active things that hold it, so the total that an actor saved may be stale. */
function suppliesOf({ items }: FoundryDocument): ImportedEntry[] {
  return SUPPLY_KEYS.flatMap(([name, key]) => {
    const held = items.filter(isActive).map((item) => item.whole(`attributes.${key}.value`, ANY) ?? 0);
    const [total, most] = [sum(held), LIMITS.figure.max];
    const fields =
      total > most ? assumed({ rating: most }, { why: `it was ${total}` }) : given({ rating: total });
    return total > 0 || name === 'Air' || name === 'Power' ? { kind: SUPPLIES, name, fields } : [];
  });
}

/** What Foundry adds to Health in either edition. */
function healthBonusOf({ items }: FoundryDocument): number {
  const active = items.filter((item) => item.type !== 'talent' && item.type !== 'weapon' && isActive(item));
  const isTough = ({ type, name }: FoundryDocument): boolean => type === 'talent' && /^tough$/i.test(name);
  return (
    sum(active.map((item) => item.number('modifiers.attributes.health.value') ?? 0)) +
    2 * items.filter(isTough).length
  );
}

/** The two editions work out Health differently, so a saved maximum may show which one was played. */
function editionFrom(actor: FoundryDocument, { Strength, Agility }: Sheet['ratings']): Edition {
  const natural = (actor.number('header.health.max') ?? 0) - healthBonusOf(actor);
  const [first, evolved] = [Strength, Math.ceil((Strength + Agility) / 2)];
  const byVersion = editionOf(actor);
  if (byVersion.isCertain || first === evolved) return byVersion;
  return natural === first
    ? { likely: 'first', isCertain: false }
    : { likely: 'evolved', isCertain: natural === evolved };
}

function ratingsOf(actor: FoundryDocument): Sheet['ratings'] {
  const { ratings } = blankSheet();
  for (const [key, name] of ATTRIBUTE_KEYS)
    ratings[name] =
      actor.whole(`attributes.${key}.value`, LIMITS.attribute) ?? actor.refuse(`It has no ${name}.`);
  for (const [key, name] of SKILL_KEYS) ratings[name] = actor.whole(`skills.${key}.value`, LIMITS.skill) ?? 0;
  return ratings;
}

function profileOf(actor: FoundryDocument): Partial<Sheet['profile']> {
  const career = actor.text('general.career.value');
  const written = [
    ['Career', CAREER_NAMES[Number(career) - 1] ?? career.slice(0, NAME_LENGTH)],
    ...PROFILE_PATHS.map(([path, field]) => [field, actor.prose(path, NOTE_LENGTH)]),
  ];
  // Foundry starts a career and cash at 0.
  return Object.fromEntries(written.filter(([, text]) => text !== '' && text !== '0'));
}

function conditionsOf(actor: FoundryDocument): Pick<Sheet, 'fatigued' | 'dead' | 'responses' | 'panics'> {
  const isOn = (name: string): boolean => {
    const id = name.toLowerCase().replace(' ', '');
    const signs = [actor.hasStatus(id), actor.flag(`general.${id}`), actor.flag(`general.${id}.value`)];
    return signs.includes(true);
  };
  return {
    fatigued: isOn('fatigued'),
    dead: isOn('dead'),
    responses: RESPONSES.filter(isOn),
    panics: PANICS.filter(isOn),
  };
}

/** Foundry keeps the Health that is left, and the sheet the damage taken. */
function writeHealth(
  sheet: Sheet,
  left: number | undefined,
  saved: number,
  { likely }: Edition,
): ImportedFields {
  const ours = maxHealth(sheet);
  if (left === undefined) return guessed({ health: `Health ${ours - sheet.damage} of ${ours}` });
  const theirs = Math.max(left, saved || ours);
  sheet.damage = left === theirs && !sheet.dead ? 0 : Math.max(0, ours - (sheet.dead ? 0 : left));
  if (theirs === ours) return {};
  const cause = likely === 'first' ? ', by the first edition’s rule' : '';
  return assumed(
    { health: `Health ${ours - sheet.damage} of ${ours}` },
    {
      why: `it was ${left} of ${theirs} in Foundry${cause}. Health bonus, under Edit on the Dossier tab, can change it`,
    },
  );
}

function armorFact(sheet: Sheet): ImportedFields {
  const suits = notStored(sheet.gear).filter(({ worn, armor }) => worn && armor > 0);
  const why = 'Foundry adds up all that is worn, and only the best suit counts here';
  return suits.length > 1 ? assumed({ armor: `Armor ${armorOf(sheet)}` }, { why }) : {};
}

function character(actor: FoundryDocument): FoundryCharacter<Sheet> {
  const [ratings, profile, conditions] = [ratingsOf(actor), profileOf(actor), conditionsOf(actor)];
  const counts = COUNTS.map(([key, path, limits]) => [key, actor.whole(path, limits)] as const);
  const [left, saved = 0] = [actor.whole('header.health.value', ANY), actor.whole('header.health.max', ANY)];
  const edition = editionFrom(actor, ratings);
  return {
    entries: [...suppliesOf(actor), ...actor.items.flatMap((item) => entryOf(item, { edition }) ?? [])],
    notes: ['notes', 'notes.notes'].map((path) => actor.prose(path, Infinity)).join(''),
    write(sheet) {
      Object.assign(
        sheet,
        structuredClone({ name: actor.name, android: actor.type === 'synthetic', ratings, ...conditions }),
      );
      Object.assign(sheet.profile, profile);
      for (const [key, value] of counts) sheet[key] = value ?? sheet[key];
      const career = CAREERS.findIndex(({ name }) => name === profile.Career);
      sheet.career = career < 0 ? sheet.career : career;
      sheet.damage = left === undefined ? Math.min(sheet.damage, maxHealth(sheet)) : 0;
    },
    finish: (sheet) => ({ ...writeHealth(sheet, left, saved, edition), ...armorFact(sheet) }),
  };
}

export const foundry: FoundrySystem<Sheet> = {
  id: 'alienrpg',
  characters: ['character', 'synthetic'],
  bookkeeping: new RegExp(
    [
      /(?:^|\.)(?:label|mod|min|max|calculatedMax|ability|attrib|icon|description|lastRoll|total[wW]eight|totalPower)$/,
      /^header\.(?:active|npc|type|resolve)\b|^consumables\./,
      /^general\.(?:armor|addpanic|stressresponse|critInj|encumbrance|career)\b/,
    ]
      .map(({ source }) => source)
      .join('|'),
  ),
  passingStatuses: ['encumbered', 'criticalinj', 'radiation', 'fastAction', 'slowAction'],
  lists: [GEAR, WEAPONS, TALENTS, SUPPLIES, INJURIES],
  emptySheet: () => ({ ...blankSheet(), creating: false, supplies: [] }),
  character,
  dropped,
  foe: foeOf,
  isNpc: (actor) => actor.text('header.npc') === 'true',
  entry(document) {
    if (document.type === 'creature') return creatureOf(document);
    return document.type === 'agenda' ? agendaOf(document) : entryOf(document);
  },
};
