import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { playEntry, type EntryOptions } from '../../core/sheet/entries';
import { markWritten } from '../../year-zero/injuries';
import { BLANK_ENTRIES, hitCapacity, incapacityOf, stressCapacity, type Sheet } from '../sheet';
import { SKILLS, type Condition, type Skill } from '../tables';
import { setCondition } from './state';

/** Keeps what depends on other values within them, and drops saves that nothing calls for any more. */
export function tidy(sheet: Sheet): void {
  sheet.damage = Math.min(sheet.damage, hitCapacity(sheet));
  sheet.stress = Math.min(sheet.stress, stressCapacity(sheet));
  if (!incapacityOf(sheet) || !sheet.conditions.some((each) => each === sheet.collapsedFrom))
    sheet.collapsedFrom = null;
  sheet.owed = sheet.owed.filter(
    ({ injury }) =>
      !sheet.dead && (injury === null || sheet.injuries.some(({ id, limit }) => id === injury && limit)),
  );
}

export const handMoves = {
  entry(turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>) {
    const { sheet } = turn;
    playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
    if (command.list === 'injuries') markWritten(sheet.injuries, command.id);
    // A smaller magazine holds fewer rounds.
    if (command.edit && !('loaded' in command.edit))
      for (const weapon of sheet.weapons) weapon.loaded = Math.min(weapon.loaded, weapon.magazine);
  },
  flag(turn, { flag, on }: { flag: 'backpackOn' | 'dead'; on: boolean }) {
    turn.title = 'Set by hand';
    turn.sheet[flag] = on;
  },
  condition(turn, { condition, on }: { condition: Condition; on: boolean }) {
    turn.title = 'Set by hand';
    setCondition(turn.sheet, condition, on);
  },
  mark(turn, command: { skill: Skill; on: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    sheet.marks = SKILLS.filter((skill) =>
      skill === command.skill ? command.on : sheet.marks.includes(skill),
    );
  },
  travel(turn, { to }: { to: Partial<Pick<Sheet['travel'], 'terrain' | 'season'>> }) {
    turn.title = 'Set by hand';
    Object.assign(turn.sheet.travel, to);
  },
  waive(turn) {
    turn.title = 'Waived';
    if (!turn.sheet.owed.shift()) refuse('Nothing is owed.');
  },
} satisfies Moves<Sheet>;
