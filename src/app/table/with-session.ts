import type { Characters } from '../../store/characters';
import type { TableSession } from '../../store/table/session';

/** Does something at the table for a character whose sheet is not on screen. */
export async function withSession<Result>(
  characters: Characters,
  id: string,
  work: (session: TableSession) => Result | Promise<Result>,
): Promise<Result> {
  try {
    const opened = await characters.open(id);
    if ('problem' in opened) throw new Error(opened.problem);
    return await work(await opened.tableSession());
  } finally {
    characters.close(id);
  }
}
