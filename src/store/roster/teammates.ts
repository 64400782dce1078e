import type { Database } from '../../storage/database';
import type { Teammate } from '../../storage/records';
import type { KeptCard } from '../../storage/teammates';
import type { Core } from '../core';
import { onRequest } from '../on-request';
import type { Reader, ReadResult } from '../whole';

export interface Teammates {
  /** By name. */
  list(): Promise<ReadResult<Teammate[]>>;
  /** Keeps the card unless a newer one is here. */
  offer(card: Teammate): Promise<KeptCard>;
  /** Keeps the card whatever is here. */
  put(card: Teammate): Promise<void>;
  remove(id: string): Promise<void>;
}

export function createTeammates({ storage, now, announce }: Core, reader: Reader): Teammates {
  async function announced<Result>(id: string, write: (db: Database) => Promise<Result>): Promise<Result> {
    const result = await storage.write(write);
    announce(id);
    return result;
  }
  return {
    async list() {
      const { found, reached } = await reader.teammates();
      return { found: found.toSorted((a, b) => a.summary.name.localeCompare(b.summary.name)), reached };
    },
    async offer(card) {
      const { putTeammate } = await onRequest();
      return announced(card.id, (db) => putTeammate(db, card, now()));
    },
    put: async (card) => void (await announced(card.id, (db) => db.teammates.put(card))),
    remove: (id) => announced(id, (db) => db.teammates.delete(id)),
  };
}
