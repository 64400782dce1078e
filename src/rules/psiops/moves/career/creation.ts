import { rollOn } from '../../../core/dice/tables';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { signed, sum } from '../../../core/sheet/numbers';
import { DEFAULT_HOUSE_RULES, type HouseRules } from '../../house-rules';
import { STARTING_HP, STARTING_MOMENTUM, type Sheet, type Turn } from '../../sheet';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../../tables/attributes';
import { EQUIPMENT, LONG_GUNS } from '../../tables/equipment';
import { nothingOwed } from '../condition/owed';
import { newItem, stow } from '../gear/inventory';
import type { Item } from '../gear/item';
import { roomFor } from '../gear/slots';
import { issueKit } from '../gear/supplies';
import {
  learnLanguage,
  learnSkill,
  learnTalent,
  rollCodename,
  rollScienceField,
  rollStandIn,
  setDrive,
} from './dossier';
import { newMission } from './service-record';

const ROLLED_SCORES = [-1, 0, 1, 2, 3] as const;
const ASSIGNED_SCORES = [2, 1, 0, -1] as const;

export function blankSheet(houseRules: HouseRules = DEFAULT_HOUSE_RULES): Sheet {
  const sheet: Sheet = {
    name: '',
    creation: { chosen: [], swapped: false },
    attributes: { strength: 0, reflexes: 0, tactics: 0, willpower: 0 },
    baseHp: STARTING_HP,
    injuries: 0,
    hp: STARTING_HP,
    momentum: STARTING_MOMENTUM,
    stress: 0,
    state: 'active',
    effects: [],
    bankedAdvantage: false,
    armorAdjustment: { label: '', amount: 0 },
    owed: nothingOwed(),
    talents: [],
    powers: [],
    precognitionUsed: false,
    psychicallyHealed: false,
    skills: [],
    drive: null,
    languages: [],
    items: [],
    nextItemId: 1,
    fatigue: 0,
    deprived: false,
    battle: null,
    worstHit: null,
    swarm: 0,
    clocks: [],
    mission: null,
    record: [],
    houseRules: { ...houseRules },
  };
  issueKit(sheet);
  return sheet;
}

export function chosenEquipment(sheet: Sheet): Item[] {
  return sheet.items.filter(({ piece }) => piece === null);
}

export type Part = 'attributes' | 'talents' | 'equipment' | 'drive' | 'skills' | 'languages' | 'codename';

/** How many of each thing the operative has, and how many the rules give. */
export function progressOf(sheet: Sheet): Record<Part, { has: number; needs: number }> {
  const { attributes, talents } = sheet;
  return {
    attributes: { has: (sheet.creation?.chosen ?? ATTRIBUTES).length, needs: ATTRIBUTES.length },
    talents: { has: sum(talents.map(({ improved }) => 1 + improved)), needs: 2 },
    equipment: { has: chosenEquipment(sheet).length, needs: 2 },
    drive: { has: Number(sheet.drive !== null), needs: 1 },
    skills: { has: sheet.skills.length, needs: 2 },
    languages: {
      has: sheet.languages.length,
      needs: 2 + Math.max(0, attributes.willpower, attributes.tactics),
    },
    codename: { has: Number(sheet.name !== ''), needs: 1 },
  };
}

export function isUnfinished(sheet: Sheet, part: Part): boolean {
  const { has, needs } = progressOf(sheet)[part];
  return has < needs;
}

function rollAttributes(turn: Turn, kept: readonly Attribute[] = []): void {
  const { sheet } = turn;
  const unassigned: number[] = [...ASSIGNED_SCORES];
  for (const attribute of ATTRIBUTES.filter((each) => !kept.includes(each))) {
    const label = ATTRIBUTE_NAMES[attribute];
    if (sheet.houseRules.startingAttributes === 'assigned') {
      const [face = 1] =
        unassigned.length > 1 ? turn.roll({ id: attribute, label, sides: unassigned.length, count: 1 }) : [];
      sheet.attributes[attribute] = unassigned.splice(face - 1, 1)[0] ?? 0;
    } else {
      const [first = 1, second = 1] = turn.roll({ id: attribute, label, sides: 3, count: 2 });
      sheet.attributes[attribute] = first + 1 - second;
      const dice = [first, second].map((face) => ({ sides: 3, face }));
      turn.events.push({ type: 'figure', label, value: signed(sheet.attributes[attribute]), dice });
    }
  }
  sheet.creation = { chosen: [...ATTRIBUTES], swapped: false };
}

export function startingScores({ houseRules }: Sheet): readonly number[] {
  return houseRules.startingAttributes === 'rolled' ? ROLLED_SCORES : ASSIGNED_SCORES.toReversed();
}

function pickAttribute(sheet: Sheet, attribute: Attribute, score: number): void {
  const { attributes, houseRules } = sheet;
  if (!startingScores(sheet).includes(score))
    refuse(`An attribute starts at ${startingScores(sheet).map(signed).join(', ')}.`);
  if (houseRules.startingAttributes === 'rolled') {
    attributes[attribute] = score;
    return;
  }
  // Assigned scores stay one of each: the attribute that had this score gets the one given up.
  const complete = ASSIGNED_SCORES.every((each) => Object.values(attributes).includes(each));
  if (!complete) ATTRIBUTES.forEach((each, index) => (attributes[each] = ASSIGNED_SCORES[index] ?? 0));
  const holder = ATTRIBUTES.find((each) => attributes[each] === score) ?? attribute;
  attributes[holder] = attributes[attribute];
  attributes[attribute] = score;
}

function rollEquipment(turn: Turn): void {
  const { sheet } = turn;
  const first = chosenEquipment(sheet).length === 0;
  const kind = first
    ? rollOn(turn, 'Weapon', LONG_GUNS)
    : rollOn(turn, 'Equipment', EQUIPMENT, (row) => sheet.items.some((item) => item.kind === row));
  const item = newItem(sheet, kind);
  // The dice have fallen, so an item with no slot is set down and not refused.
  if (roomFor(sheet, item)) stow(sheet, item);
}

function rollTheRest(turn: Turn): void {
  const rolls: [Part, () => unknown][] = [
    ['attributes', () => rollAttributes(turn, turn.sheet.creation?.chosen)],
    ['talents', () => learnTalent(turn, undefined, 'roll again')],
    ['equipment', () => rollEquipment(turn)],
    ['drive', () => setDrive(turn)],
    ['skills', () => learnSkill(turn)],
    ['languages', () => learnLanguage(turn)],
    ['codename', () => rollCodename(turn)],
  ];
  for (const [part, roll] of rolls) {
    while (isUnfinished(turn.sheet, part)) roll();
  }
  for (const skill of turn.sheet.skills)
    if (skill.name === 'Science' && !skill.field) rollScienceField(turn, skill);
}

function finishCreation(turn: Turn, today: string, rolling: boolean): void {
  const { sheet } = turn;
  const parts = Object.entries(progressOf(sheet));
  const missing = parts.filter(([, { has, needs }]) => has < needs).map(([part]) => part);
  for (const [part, { has, needs }] of parts)
    if (has > needs) turn.forbid(`The rules give you ${needs} for ${part}, and you have ${has}.`);
  if (missing.length > 0 && !rolling) turn.forbid(`Still to choose: ${missing.join(', ')}.`);
  if (rolling) rollTheRest(turn);
  sheet.creation = null;
  sheet.owed.duplicateTalent = null;
  sheet.mission ??= newMission(sheet, '', today);
  rollStandIn(turn);
}

/** Refuses once the operative is finished. */
function creationOf({ sheet }: Turn): NonNullable<Sheet['creation']> {
  return sheet.creation ?? refuse('This operative is already finished.');
}

export const creationMoves = {
  rollAttributes(turn) {
    creationOf(turn);
    turn.title = 'Attributes';
    rollAttributes(turn);
  },
  pickAttribute(turn, command: { attribute: Attribute; score: number }) {
    const { sheet } = turn;
    const creation = creationOf(turn);
    turn.title = 'Attributes';
    // Assigning one score deals out all four.
    creation.chosen = ATTRIBUTES.filter(
      (each) =>
        each === command.attribute ||
        creation.chosen.includes(each) ||
        sheet.houseRules.startingAttributes === 'assigned',
    );
    pickAttribute(sheet, command.attribute, command.score);
    turn.otherwise = { label: ATTRIBUTE_NAMES[command.attribute], to: 'chosen' };
  },
  swapAttributes(turn, { first, second }: { first: Attribute; second: Attribute }) {
    const { sheet } = turn;
    const creation = creationOf(turn);
    turn.title = 'Attributes';
    if (isUnfinished(sheet, 'attributes')) refuse('Roll your attributes first.');
    if (first === second) refuse('Choose two different attributes.');
    if (creation.swapped) turn.forbid('You have made your one swap.');
    [sheet.attributes[first], sheet.attributes[second]] = [sheet.attributes[second], sheet.attributes[first]];
    creation.swapped = true;
    turn.otherwise = { label: 'Your one swap', to: 'used' };
  },
  rollEquipment(turn) {
    creationOf(turn);
    turn.title = 'Equipment';
    rollEquipment(turn);
  },
  finishCreation(turn, command: { today: string; rollTheRest?: boolean }) {
    creationOf(turn);
    turn.title = 'Ready for duty';
    turn.otherwise = { label: 'Your character', to: 'finished' };
    finishCreation(turn, command.today, command.rollTheRest ?? false);
  },
} satisfies Moves<Sheet>;
