import { HANDOUTS } from '../../core/gm/handout-kind';
import { importedFoe, namesLine } from '../../core/gm/imported-foe';
import { isNone } from '../../core/importer/cells';
import type { FoundryDocument } from '../../core/importer/foundry';
import {
  assumed,
  given,
  guessed,
  valuesIn,
  type ImportedEntry,
  type ImportedField,
} from '../../core/importer/imported';
import { NAME_LENGTH, type Limits } from '../../core/sheet/fields';
import { armorOf, LIMITS, maxHealth, notStored, type Sheet, type Weapon } from '../sheet';
import { FIGURES } from '../table/foes/foe-figures';
import { FOES } from './kinds';

const HEALTH = { min: 1, max: 99 };

/** Foundry keeps a creature's attacks in a roll table, which is exported by itself. */
export function creatureOf(actor: FoundryDocument): ImportedEntry {
  // A creature's maximum stays at 0 unless somebody sets it.
  const [most = 0, left = 0] = ['max', 'value'].map((key) => actor.number(`header.health.${key}`));
  const table = actor
    .text('rTables')
    .replace(/^None$/i, '')
    .slice(0, NAME_LENGTH);
  const why = 'Foundry has a creature’s attacks in a roll table';
  const armor = actor.wholeField('attributes.armorrating.value', LIMITS.figure);
  const [whole, againstFire] = [
    valuesIn({ armor }).armor,
    actor.whole('attributes.armorvfire.value', LIMITS.figure),
  ];
  const lost = typeof whole === 'number' && againstFire !== undefined ? whole - againstFire : 0;
  if (lost < 0) actor.leaveUnread(`Armor against fire: ${againstFire}`);
  // Foundry's sheet has a dash for a skill or an acid that the creature lacks.
  const figureAt = (path: string, limits: Limits): ImportedField | undefined =>
    isNone(actor.text(path)) ? undefined : actor.wholeField(path, limits);
  const speed = figureAt('attributes.speed.value', FIGURES.speed);
  const { fields } = actor.toEntry(FOES, {
    health: actor.wholeField(`header.health.${most >= left ? 'max' : 'value'}`, HEALTH),
    armor,
    speed,
    ...(!valuesIn({ speed }).speed &&
      assumed({ isStill: 1 }, { why: 'the file gives this creature no Speed' })),
    observation: figureAt('general.observation.value', FIGURES.observation),
    acid: figureAt('general.acidSplash.value', FIGURES.acid),
    ...(lost > 0 && assumed({ weakToFire: lost }, { why: `the file has armor ${againstFire} against fire` })),
    ...guessed({ attack: 6 }, { why }),
    ...given({ table: table || undefined }),
  });
  const rest = String(valuesIn(fields).note ?? '')
    .replace(/\n?^C tables: None$/m, '')
    .replace(/^C tables:/m, 'Table of critical injuries:')
    .trim();
  const { note: _whole, ...figures } = fields;
  return importedFoe(FOES, actor.name, figures, [rest, namesLine('Has', actor.items)]);
}

export function agendaOf(item: FoundryDocument): ImportedEntry {
  const note = [item.prose('general.comment.value'), item.prose('notes')].filter(Boolean).join('\n');
  return item.toEntry(HANDOUTS, given({ note, isPrivate: true }));
}

/** A character as a foe, who attacks with the weapon that gives the most dice. */
export function foeOf(sheet: Sheet, notes: string): ImportedEntry {
  const { ratings } = sheet;
  const [brawl, dodge] = [ratings.Strength + ratings['Close Combat'], ratings.Agility + ratings.Mobility];
  const poolOf = ({ kind, bonus }: Weapon): number =>
    bonus + (kind === 'melee' ? brawl : ratings.Agility + ratings['Ranged Combat']);
  const [weapon] = notStored(sheet.weapons).toSorted((a, b) => poolOf(b) - poolOf(a) || b.damage - a.damage);
  const scores = Object.entries(ratings).flatMap(([name, score]) => (score > 0 ? `${name} ${score}` : []));
  const fields = {
    ...given({
      health: maxHealth(sheet),
      armor: armorOf(sheet),
      stamina: ratings.Strength + ratings.Stamina,
      observation: ratings.Wits + ratings.Observation,
    }),
    ...assumed({ attack: Math.max(1, weapon ? poolOf(weapon) : brawl) }, { why: weapon?.name ?? 'unarmed' }),
    ...given({ damage: weapon?.damage ?? 1, piercing: Number(weapon?.piercing ?? false) }),
    ...assumed({ defence: Math.max(brawl, dodge) }, { why: brawl < dodge ? 'dodging' : 'defending' }),
  };
  return importedFoe(FOES, sheet.name, fields, [
    scores.join(', '),
    namesLine('Weapons', sheet.weapons),
    namesLine('Talents', sheet.talents),
    namesLine('Gear', sheet.gear),
    ...Object.entries(sheet.profile).map(([label, text]) => text !== '' && `${label}: ${text}`),
    notes,
  ]);
}
