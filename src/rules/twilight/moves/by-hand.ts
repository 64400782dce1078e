import type { Moves } from '../../core/engine/moves';
import { playEntry, type EntryOptions } from '../../core/sheet/entries';
import { markWritten } from '../../year-zero/injuries';
import { BLANK_ENTRIES, type Sheet } from '../sheet';
import { SKILLS, type Condition, type Skill } from '../tables';
import { setCondition } from './state';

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
} satisfies Moves<Sheet>;
