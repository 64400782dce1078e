import type { Characters } from '../../store/characters';
import type { Sitting } from '../../store/table/session';

/** Does something at the table for a character whose sheet is not on screen. */
export async function withSitting<Result>(
  characters: Characters,
  id: string,
  work: (sitting: Sitting) => Result | Promise<Result>,
): Promise<Result> {
  try {
    const opened = await characters.open(id);
    if ('problem' in opened) throw new Error(opened.problem);
    return await work(await opened.sit());
  } finally {
    characters.close(id);
  }
}
