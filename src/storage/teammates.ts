import * as v from 'valibot';
import { db, writing } from './database';
import { teammateSchema, type Teammate } from './records';

export async function readTeammates(): Promise<Teammate[]> {
  return (await db.teammates.toArray()).filter((teammate) => v.is(teammateSchema, teammate));
}

/** An older snapshot never replaces a newer one. Gives whether this one was kept. */
export function putTeammate(teammate: Teammate): Promise<boolean> {
  return writing(async () => {
    const known = await db.teammates.get(teammate.id);
    if (known && known.at > teammate.at) return false;
    await db.teammates.put(teammate);
    return true;
  });
}

export function removeTeammate(id: string): Promise<void> {
  return db.teammates.delete(id);
}
