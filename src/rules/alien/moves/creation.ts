import { rollName, rollOn } from '../../core/dice/tables';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { addEntry } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { SURNAMES } from '../../core/text/surnames';
import { BLANK_ENTRIES, blankWeapon, type Sheet, type Turn } from '../sheet';
import { ATTRIBUTES, CAREERS, SKILLS, type Attribute, type Rating, type Skill } from '../tables';

export const SKILL_POINTS = 10;

export function blankSheet(): Sheet {
  const sheet: Sheet = {
    name: '',
    creating: true,
    career: null,
    profile: {
      Career: '',
      Appearance: '',
      Agenda: '',
      Buddy: '',
      Rival: '',
      'Signature item': '',
      'Tiny items': '',
      Cash: '',
    },
    android: false,
    // prettier-ignore
    ratings: {
      Strength: 2, 'Close Combat': 0, 'Heavy Machinery': 0, Stamina: 0,
      Agility: 2, Mobility: 0, Piloting: 0, 'Ranged Combat': 0,
      Wits: 2, Comtech: 0, Observation: 0, Survival: 0,
      Empathy: 2, Command: 0, Manipulation: 0, 'Medical Aid': 0,
    },
    healthBonus: 0,
    resolveBonus: 0,
    damage: 0,
    stress: 0,
    xp: 0,
    storyPoints: 0,
    radiation: 0,
    fatigued: false,
    dead: false,
    responses: [],
    panics: [],
    aliases: {},
    owed: [],
    session: 1,
    shaken: false,
    tried: {},
    talents: [],
    gear: [],
    supplies: [],
    weapons: [],
    injuries: [],
    clocks: [],
  };
  for (const name of ['Air', 'Power']) addEntry(sheet.supplies, { ...BLANK_ENTRIES.supplies, name });
  return sheet;
}

export function pointsIn(sheet: Sheet, ratings: readonly Rating[]): number {
  return sum(ratings.map((rating) => sheet.ratings[rating]));
}

/** An android adds 3 to each of two attributes. */
export function attributePoints({ android }: Sheet): number {
  return android ? 20 : 14;
}

export function attributeCap({ career, android }: Sheet, attribute: Attribute): number {
  return (CAREERS[career ?? -1]?.key === attribute ? 5 : 4) + (android ? 3 : 0);
}

function skillCap({ career }: Sheet, skill: Skill): number {
  return CAREERS[career ?? -1]?.skills.includes(skill) ? 3 : 1;
}

/** Where the sheet goes past creation's limits. They warn, and never forbid. */
export function creationWarnings(sheet: Sheet): { attributes: string[]; skills: string[] } {
  const { ratings } = sheet;
  const over = (spent: number, given: number): string[] =>
    spent > given ? [`That is ${spent - given} over the ${given} points.`] : [];
  return {
    attributes: [
      ...over(pointsIn(sheet, ATTRIBUTES), attributePoints(sheet)),
      ...ATTRIBUTES.filter((each) => ratings[each] < 2 || ratings[each] > attributeCap(sheet, each)).map(
        (each) => `${each} starts at 2 to ${attributeCap(sheet, each)}.`,
      ),
    ],
    skills: [
      ...over(pointsIn(sheet, SKILLS), SKILL_POINTS),
      ...SKILLS.filter((each) => ratings[each] > skillCap(sheet, each)).map(
        (each) => `${each} starts at ${skillCap(sheet, each)} at most.`,
      ),
    ],
  };
}

function pickCareer(sheet: Sheet, career: number): void {
  sheet.career = career;
  sheet.profile.Career = (CAREERS[career] ?? refuse('There is no such career.')).name;
}

/** Spends what is left, first on the career's own ratings and then wherever the dice say. */
function spendPoints<Name extends Rating>(
  turn: Turn,
  names: readonly Name[],
  points: number,
  first: readonly Name[],
  cap: (name: Name) => number,
): void {
  const { sheet } = turn;
  const full = (name: Name): boolean => sheet.ratings[name] >= cap(name);
  const favoured = first.filter((name) => !full(name));
  while (pointsIn(sheet, names) < points && !names.every(full)) {
    const next = favoured.shift();
    const name = next ?? rollOn(turn, 'A point in', names, full);
    if (!full(name)) sheet.ratings[name] += 1;
  }
}

function rollTheRest(turn: Turn): void {
  const { sheet } = turn;
  if (sheet.career === null) {
    // Nine careers, on a D10.
    const names = [...CAREERS.map(({ name }) => name), 'None'];
    pickCareer(sheet, names.indexOf(rollOn(turn, 'Career', names, (name) => name === 'None')));
  }
  const { key, skills } = CAREERS[sheet.career ?? 0] ?? refuse('There is no such career.');
  spendPoints(turn, ATTRIBUTES, attributePoints(sheet), [key, key], (attribute) =>
    attributeCap(sheet, attribute),
  );
  spendPoints(turn, SKILLS, SKILL_POINTS, [...skills, ...skills], (skill) => skillCap(sheet, skill));
  sheet.name ||= rollName(turn, 'Name', SURNAMES);
  if (sheet.weapons.length > 0) return;
  addEntry(sheet.weapons, {
    ...blankWeapon('pistol'),
    name: 'Example pistol',
    bonus: 1,
    note: 'Made-up figures. Replace them with a weapon from the book.',
  });
}

export const creationMoves = {
  pickCareer(turn, { career }: { career: number }) {
    const { sheet } = turn;
    if (!sheet.creating) refuse('This character is already finished.');
    turn.title = 'Career';
    pickCareer(sheet, career);
  },
  finishCreation(turn, command: { rollTheRest?: boolean }) {
    const { sheet } = turn;
    if (!sheet.creating) refuse('This character is already finished.');
    turn.title = 'Ready to play';
    turn.otherwise = { label: 'Your character', to: 'finished' };
    if (command.rollTheRest) rollTheRest(turn);
    for (const warning of Object.values(creationWarnings(sheet)).flat()) turn.note(warning);
    sheet.creating = false;
  },
} satisfies Moves<Sheet>;
