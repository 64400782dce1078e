import { rollName, rollOn } from '../../core/dice/tables';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { addEntry } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { SURNAMES } from '../../core/text/surnames';
import { BLANK_ENTRIES, LIMITS, type Sheet, type Turn } from '../sheet';
import { CLASSES, PHYSICAL_SKILLS, SKILLS, TRACKS } from '../tables';

export interface CreationOptions {
  rollTheRest?: boolean;
}

// The rules that we have give neither figure. These only make a sample playable.
const EXAMPLE_TRACK = 6;
const EXAMPLE_BOOSTS = 12;

export function blankSheet(): Sheet {
  return {
    name: '',
    creating: true,
    profile: { Ancestry: '', Background: '', Class: '', Personality: '', Motivation: '', Objectives: '' },
    table: { edge: null, tiesSucceed: null, bane: 0, vulnerableAt: 'Stamina', jumpByResult: false },
    // prettier-ignore
    boosts: {
      Accuracy: 0, Endurance: 0, Finesse: 0, Might: 0, Reflex: 0,
      Awareness: 0, Discipline: 0, Empathy: 0, Manipulation: 0, Stealth: 0,
    },
    physical: [...PHYSICAL_SKILLS],
    size: 'Medium',
    speed: 4,
    Vitality: 0,
    Stamina: 0,
    examples: [],
    Damage: 0,
    Blight: 0,
    Stress: 0,
    Fatigue: 0,
    Luck: 0,
    Fortune: 0,
    Money: 30,
    Experience: 0,
    down: null,
    dead: false,
    statuses: [],
    hiddenFrom: '',
    breathDie: 4,
    effects: [],
    owed: [],
    encounters: 0,
    fight: null,
    skills: [],
    abilities: [],
    items: [],
    clocks: [],
  };
}

export function boostsIn(sheet: Sheet): number {
  return sum([...Object.values(sheet.boosts), ...sheet.skills.map(({ boosts }) => boosts)]);
}

function rollTheRest(turn: Turn): void {
  const { sheet } = turn;
  sheet.profile.Class ||= rollOn(turn, 'Class', CLASSES);
  const toSpend = boostsIn(sheet) === 0 ? EXAMPLE_BOOSTS : 0;
  for (let spent = 0; spent < toSpend; spent += 1) {
    sheet.boosts[rollOn(turn, 'A boost in', SKILLS, (skill) => sheet.boosts[skill] === LIMITS.boosts.max)] +=
      1;
  }
  sheet.name ||= rollName(turn, 'Name', SURNAMES);

  sheet.examples = TRACKS.filter((track) => sheet[track] === 0);
  for (const track of sheet.examples) sheet[track] = EXAMPLE_TRACK;
  if (sheet.examples.length > 0)
    turn.note(`Examples to replace with your own figures: ${sheet.examples.join(' and ')}.`);
  if (sheet.items.length > 0) return;
  addEntry(sheet.items, {
    ...BLANK_ENTRIES.items,
    name: 'Example spear',
    place: 'one hand',
    weapon: 'Flex',
    thrown: true,
    burden: 2,
    increment: 4,
    maxRange: 12,
    note: 'Made-up figures. Replace them with a weapon from the rules.',
  });
}

export function finishCreation(turn: Turn, command: CreationOptions): void {
  const { sheet } = turn;
  if (!sheet.creating) refuse('This character is already finished.');
  turn.title = 'Ready to play';
  turn.otherwise = { label: 'Your character', to: 'finished' };
  if (command.rollTheRest) rollTheRest(turn);
  const missing = TRACKS.filter((track) => sheet[track] === 0);
  if (missing.length > 0) refuse(`Enter ${missing.join(' and ')} first.`);
  sheet.creating = false;
}

export const creationMoves = { finishCreation } satisfies Moves<Sheet>;
