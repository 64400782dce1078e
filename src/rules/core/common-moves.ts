import { playClock, type ClockCommand, type HasClocks } from './clocks';
import { freeRoll, type FreeRollCommand } from './free-roll';
import type { Command } from './game';
import { isOneOf } from './tables';
import { refuse, type Turn } from './turn';

// The moves that are the same in any game whose sheet has a name, a profile of free text, and clocks.

export type CommonCommand<Field extends string> =
  | ClockCommand
  | FreeRollCommand
  | { type: 'rename'; name: string }
  | { type: 'write'; field: Field; text: string };

interface CommonSheet<Field extends string> extends HasClocks {
  name: string;
  profile: Partial<Record<Field, string>>;
}

const TYPES = ['addClock', 'tickClock', 'renameClock', 'removeClock', 'freeRoll', 'rename', 'write'] as const;

export function isCommon<C extends Command>(
  command: C,
): command is Extract<C, { type: (typeof TYPES)[number] }> {
  return isOneOf(TYPES, command.type);
}

export function playCommon<Field extends string>(
  turn: Turn<CommonSheet<Field>>,
  command: CommonCommand<Field>,
): void {
  const { sheet } = turn;
  turn.title = 'Set by hand';
  if (command.type === 'rename') sheet.name = command.name.trim() || refuse('Give them a name first.');
  else if (command.type === 'write') sheet.profile[command.field] = command.text;
  else if (command.type === 'freeRoll') freeRoll(turn, command);
  else playClock(turn, command);
}

/** The two commands that the shell sends by itself, as such a game spells them. */
export const SHELL_COMMANDS = {
  quickStart: () => ({ type: 'finishCreation', rollTheRest: true }) as const,
  rename: (name: string) => ({ type: 'rename', name }) as const,
};
