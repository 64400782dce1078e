import { rollName, rollOn } from '../../core/dice/tables';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { addEntry } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { SURNAMES } from '../../core/text/surnames';
import { BLANK_ENTRIES, LIMITS, type Sheet, type Turn } from '../sheet';
import { ATTRIBUTES, LETTERS, SKILLS } from '../tables';

export interface CreationOptions {
  rollTheRest?: boolean;
}

/** All start at C, with three steps up. Dropping one to D pays for a fourth, which leaves the total alone. */
export const ATTRIBUTE_LEVELS = 11;
/** One B, two C and three D. */
const SKILL_LEVELS = [3, 2, 2, 1, 1, 1] as const;

export function blankSheet(): Sheet {
  return {
    name: '',
    creating: true,
    profile: {
      Nationality: '',
      Branch: '',
      Rank: '',
      Age: '',
      Appearance: '',
      Buddy: '',
      'Moral code': '',
      'Big dream': '',
      Diseases: '',
    },
    // prettier-ignore
    ratings: {
      Strength: 2, 'Close Combat': 0, 'Heavy Weapons': 0, Stamina: 0,
      Agility: 2, Driving: 0, Mobility: 0, 'Ranged Combat': 0,
      Intelligence: 2, Recon: 0, Survival: 0, Tech: 0,
      Empathy: 2, Command: 0, 'Medical Aid': 0, Persuasion: 0,
      'Coolness under fire': 2, 'Unit morale': 2,
    },
    damage: 0,
    stress: 0,
    hitBonus: 0,
    stressBonus: 0,
    xp: 0,
    rads: 0,
    permanentRads: 0,
    food: 3,
    water: 3,
    dead: false,
    conditions: [],
    collapsedFrom: null,
    marks: [],
    backpackOn: false,
    combat: null,
    travel: {
      terrain: 'Open',
      season: 'Summer',
      shifts: 0,
      sleptToday: false,
      takenToday: [],
      failedLesson: null,
      marchesToday: 0,
      daysStarving: 0,
      resting: false,
      hiddenCamp: null,
    },
    owed: [],
    session: 1,
    tested: false,
    specialties: [],
    gear: [],
    weapons: [],
    injuries: [],
    vehicles: [],
    clocks: [],
  };
}

export function attributeLevels({ ratings }: Sheet): number {
  return sum(ATTRIBUTES.map((attribute) => ratings[attribute]));
}

/** The archetype's skill levels that no skill has yet, and the levels held beyond them. */
export function skillSpread({ ratings }: Sheet): { missing: number[]; surplus: number[] } {
  const missing: number[] = [...SKILL_LEVELS];
  const surplus: number[] = [];
  for (const level of SKILLS.map((skill) => ratings[skill]).filter(Boolean)) {
    if (missing.includes(level)) missing.splice(missing.indexOf(level), 1);
    else surplus.push(level);
  }
  return { missing, surplus };
}

/** Where the sheet goes past an archetype's limits. A life path may, so they warn and never forbid. */
export function creationWarnings(sheet: Sheet): { attributes: string[]; skills: string[] } {
  const over = attributeLevels(sheet) - ATTRIBUTE_LEVELS;
  const { surplus } = skillSpread(sheet);
  return {
    attributes: [
      ...(over > 0 ? [`That is ${over} more than an archetype’s steps.`] : []),
      ...(ATTRIBUTES.filter((attribute) => sheet.ratings[attribute] === 1).length > 1
        ? ['Only one attribute may drop to D.']
        : []),
    ],
    skills:
      surplus.length > 0
        ? [`Beyond an archetype’s skills: ${surplus.map((level) => LETTERS[level]).join(', ')}.`]
        : [],
  };
}

function rollTheRest(turn: Turn): void {
  const { sheet } = turn;
  const { ratings } = sheet;
  while (attributeLevels(sheet) < ATTRIBUTE_LEVELS)
    ratings[rollOn(turn, 'A step up in', ATTRIBUTES, (each) => ratings[each] === LIMITS.attribute.max)] += 1;
  for (const level of skillSpread(sheet).missing) {
    if (SKILLS.some((skill) => ratings[skill] === 0))
      ratings[rollOn(turn, `Skill at ${LETTERS[level]}`, SKILLS, (skill) => ratings[skill] > 0)] = level;
  }
  sheet.permanentRads ||= turn.rollDie('rads', 'Permanent rads', 6);
  sheet.name ||= rollName(turn, 'Name', SURNAMES);
  const note = 'Made-up figures. Replace them with gear from the book.';
  if (sheet.weapons.length === 0)
    addEntry(sheet.weapons, {
      ...BLANK_ENTRIES.weapons,
      name: 'Example rifle',
      rateOfFire: 4,
      spare: 60,
      note,
    });
  if (sheet.gear.length === 0)
    addEntry(sheet.gear, { ...BLANK_ENTRIES.gear, name: 'Example vest', armor: 1, covers: ['torso'], note });
}

export function finishCreation(turn: Turn, command: CreationOptions): void {
  const { sheet } = turn;
  if (!sheet.creating) refuse('This character is already finished.');
  turn.title = 'Ready to play';
  turn.otherwise = { label: 'Your character', to: 'finished' };
  if (command.rollTheRest) rollTheRest(turn);
  for (const warning of Object.values(creationWarnings(sheet)).flat()) turn.note(warning);
  sheet.creating = false;
}

export const creationMoves = { finishCreation } satisfies Moves<Sheet>;
