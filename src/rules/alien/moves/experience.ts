import { noteCompany, type Closing } from '../../core/career/career';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { addEntry } from '../../core/sheet/entries';
import { requireAlive } from '../../year-zero/life';
import { BLANK_ENTRIES, LIMITS, type Sheet, type Turn } from '../sheet';
import { XP_QUESTIONS, type Skill } from '../tables';
import { requireNothingOwed, settle } from './owed';
import { rollPool, type RollOptions } from './skill-roll';

export const TALENT_COST = 5;

export function costToRaise(sheet: Sheet, skill: Skill): number {
  return 5 * (sheet.ratings[skill] + 1);
}

function pay(sheet: Sheet, cost: number): void {
  requireAlive(sheet);
  if (cost > sheet.xp) refuse(`That costs ${cost} XP, and you have ${sheet.xp}.`);
  sheet.xp -= cost;
}

function raiseSkill(turn: Turn, skill: Skill, taught: boolean): void {
  const { sheet } = turn;
  turn.title = `Raise ${skill}`;
  if (sheet.ratings[skill] === LIMITS.skill.max) refuse(`${skill} is as high as it goes.`);
  pay(sheet, costToRaise(sheet, skill));
  // XP is spent between sessions, so the one that has just ended counts.
  const tried = (sheet.tried[skill] ?? -1) >= sheet.session - 1;
  if (sheet.ratings[skill] === 0 && !tried && !taught)
    turn.forbid(`Learning ${skill} takes a success with it in the last session, or a shift of teaching.`);
  sheet.ratings[skill] += 1;
}

export const experienceMoves = {
  endSession(turn, { answers, ...closing }: { answers: string[] } & Closing) {
    const { sheet } = turn;
    noteCompany(turn, closing);
    turn.title = `Session ${sheet.session} ends`;
    requireNothingOwed(sheet);
    sheet.xp += XP_QUESTIONS.filter((question) => answers.includes(question)).length;
    turn.chapter = sheet.session;
    sheet.session += 1;
    if (sheet.shaken) sheet.owed.push({ what: 'trauma', about: null });
    sheet.shaken = false;
  },
  traumaRoll(turn, command: RollOptions) {
    const { sheet } = turn;
    turn.title = 'Trauma roll';
    turn.chapter = sheet.session - 1;
    settle(sheet, 'trauma');
    if (rollPool(turn, { rating: 'Empathy', noPush: true, noStress: true }, command) > 0)
      return turn.note('It leaves no mark.');
    addEntry(sheet.injuries, { ...BLANK_ENTRIES.injuries, name: 'Mental trauma' });
    turn.note('It leaves a mark. Roll on the book’s trauma table, and write in the result.');
  },
  raiseSkill(turn, { skill, taught }: { skill: Skill; taught?: boolean }) {
    raiseSkill(turn, skill, taught ?? false);
  },
  buyTalent(turn, command: { name: string }) {
    const { sheet } = turn;
    turn.title = 'New talent';
    pay(sheet, TALENT_COST);
    addEntry(sheet.talents, {
      ...BLANK_ENTRIES.talents,
      name: command.name.trim() || refuse('Give it a name first.'),
    });
  },
} satisfies Moves<Sheet>;
