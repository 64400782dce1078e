import { noteCompany, type Closing } from '../../core/career/career';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { addEntry } from '../../core/sheet/entries';
import { requireAlive } from '../../year-zero/life';
import { BLANK_ENTRIES, LIMITS, type Sheet, type Turn } from '../sheet';
import { sidesOf, XP_QUESTIONS, type Skill } from '../tables';
import { requireNothingOwed } from './owed';
import { successesOn } from './step-dice';

export const SPECIALTY_COST = 10;

export interface SpecialtyOptions {
  name: string;
  /** The levels of the teacher's Empathy and Persuasion. */
  empathy: number;
  persuasion: number;
}

export function costToRaise(sheet: Sheet, skill: Skill): number {
  return 5 * (sheet.ratings[skill] + 1);
}

function requireMeans(turn: Turn, cost: number): void {
  const { sheet } = turn;
  requireAlive(sheet);
  if (cost > sheet.xp) refuse(`That costs ${cost} XP, and you have ${sheet.xp}.`);
  if (!sheet.travel.resting) turn.forbid('XP is spent only in a shift of rest or sleep.');
}

function raiseSkill(turn: Turn, skill: Skill, taught: boolean): void {
  const { sheet } = turn;
  turn.title = `Raise ${skill}`;
  if (sheet.ratings[skill] === LIMITS.skill.max) refuse(`${skill} is as high as it goes.`);
  requireMeans(turn, costToRaise(sheet, skill));
  if (!taught && !sheet.marks.includes(skill))
    turn.forbid(`${skill} needs a mark for a meaningful success, or a shift with a better teacher.`);
  sheet.xp -= costToRaise(sheet, skill);
  sheet.ratings[skill] += 1;
  sheet.marks = sheet.marks.filter((marked) => marked !== skill);
}

function learnSpecialty(turn: Turn, { name, empathy, persuasion }: SpecialtyOptions): void {
  const { sheet } = turn;
  turn.title = 'Learn a specialty';
  if (!name.trim()) refuse('Name the specialty first.');
  if (![1, 2, 3, 4].includes(empathy) || ![0, 1, 2, 3, 4].includes(persuasion))
    refuse('The teacher’s ratings run from D to A.');
  requireMeans(turn, SPECIALTY_COST);
  if (sheet.travel.failedLesson === sheet.travel.shifts)
    turn.forbid('The teacher can try again only in another shift.');
  const faces = Object.entries({ Empathy: empathy, Persuasion: persuasion }).map(([rating, level]) =>
    level ? turn.rollDie(rating, `Teacher’s ${rating}`, sidesOf(level)) : 0,
  );
  if (!faces.some(successesOn)) {
    sheet.travel.failedLesson = sheet.travel.shifts;
    return turn.note('The lesson does not take. You keep your XP, and they can try in another shift.');
  }
  sheet.xp -= SPECIALTY_COST;
  addEntry(sheet.specialties, { ...BLANK_ENTRIES.specialties, name: name.trim() });
}

/** A 1 on the coolness die raises it, and then a success on the Empathy die lowers that. */
function harden(turn: Turn): void {
  const { ratings } = turn.sheet;
  const coolness = ratings['Coolness under fire'];
  if (coolness === LIMITS.attribute.max || turn.rollDie('coolness', 'Coolness die', sidesOf(coolness)) !== 1)
    return;
  ratings['Coolness under fire'] += 1;
  if (ratings.Empathy > 1 && successesOn(turn.rollDie('empathy', 'Empathy die', sidesOf(ratings.Empathy))))
    ratings.Empathy -= 1;
}

export const experienceMoves = {
  endSession(turn, command: { answers: string[]; harden?: boolean } & Closing) {
    const { sheet } = turn;
    noteCompany(turn, command);
    turn.title = `Session ${sheet.session} ends`;
    requireNothingOwed(sheet);
    sheet.xp += XP_QUESTIONS.filter((question) => command.answers.includes(question)).length;
    if (command.harden) harden(turn);
    turn.chapter = sheet.session;
    sheet.session += 1;
    sheet.tested = false;
  },
  raiseSkill(turn, { skill, taught }: { skill: Skill; taught?: boolean }) {
    raiseSkill(turn, skill, taught ?? false);
  },
  learnSpecialty,
} satisfies Moves<Sheet>;
