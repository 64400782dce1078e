import { refuse, type Turn } from './turn';

interface Profiled<Field extends string> {
  name: string;
  profile: Partial<Record<Field, string>>;
}

export type ProfileMoves<Field extends string> = {
  rename(turn: Turn<Profiled<Field>>, options: { name: string }): void;
  write(turn: Turn<Profiled<Field>>, options: { field: Field; text: string }): void;
};

/** For a sheet that has a name and a profile of free text. */
export function profileMoves<Field extends string>(): ProfileMoves<Field> {
  return {
    rename(turn, { name }) {
      turn.title = 'Set by hand';
      turn.sheet.name = name.trim() || refuse('Give them a name first.');
    },
    write(turn, { field, text }) {
      turn.title = 'Set by hand';
      turn.sheet.profile[field] = text;
    },
  };
}

/** The two commands that the shell sends by itself, as such a game spells them. */
export const SHELL_COMMANDS = {
  quickStart: () => ({ type: 'finishCreation', rollTheRest: true }) as const,
  rename: (name: string) => ({ type: 'rename', name }) as const,
};
