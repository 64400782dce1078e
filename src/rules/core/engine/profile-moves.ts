import type { Turn } from './turn';

interface Profiled<Field extends string> {
  profile: Partial<Record<Field, string>>;
}

export type ProfileMoves<Field extends string> = {
  write(turn: Turn<Profiled<Field>>, options: { field: Field; text: string }): void;
};

/** For a sheet that has a profile of free text. */
export function profileMoves<Field extends string>(): ProfileMoves<Field> {
  return {
    write(turn, { field, text }) {
      turn.title = `Edit ${field}`;
      turn.wording = true;
      turn.sheet.profile[field] = text;
    },
  };
}
