import type { Room } from '../../table/protocol/room';
import type { Core } from '../core';
import { cardOf } from './view';

/** Undefined if there is none or it cannot be read, since the table tells it all again. */
export function storedRoom({ storage }: Core, owner: string): Promise<unknown> {
  return storage.wait(async (db) => (await db.seats.get(owner))?.room).catch(() => undefined);
}

/** Stores the seats that a character has seen, and their cards for the squad page. Gives whether there are any cards. */
export async function storeRoom({ storage }: Core, owner: string, room: Room): Promise<boolean> {
  const cards = [...room.peers.values()].flatMap(({ seat, heardAt }) =>
    room.isSeated(seat) && seat.card.vitals.length > 0 ? cardOf(seat, heardAt) : [],
  );
  await storage.write((db) =>
    Promise.all([db.seats.put({ owner, room: room.stored }), db.teammates.bulkPut(cards)]),
  );
  return cards.length > 0;
}
