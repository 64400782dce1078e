import * as v from 'valibot';
import { timeSchema } from '../../storage/records';
import { tableIdOf } from '../../storage/table-state';
import { membershipSchema, type Membership } from '../state';
import { readSeat, upgradeVersions } from './read-seat';
import { Room } from './room';
import { numbersById, seatSchema, versionSchema, versionsById } from './seat';

// Rooms as a device stores them. They are in no backup, so the invite of a table that was left goes nowhere else.

const roomSchema = v.object({
  place: v.nullable(membershipSchema),
  own: v.nullable(seatSchema),
  former: v.array(seatSchema),
  highest: v.optional(versionSchema),
  peers: v.array(v.object({ seat: seatSchema, heardAt: timeSchema })),
  gone: versionsById,
  isFarewellHeard: v.boolean(),
});
type StoredRoom = v.InferOutput<typeof roomSchema>;

const format1Schema = v.object({
  secret: v.nullable(v.string()),
  own: v.nullable(v.looseObject({})),
  peers: v.array(v.object({ seat: v.looseObject({}), heardAt: timeSchema })),
  gone: numbersById,
});

/** Format 1 stored one room, with its table's secret but not its invite. */
function upgradeRoom(
  { secret, own, peers, gone }: v.InferOutput<typeof format1Schema>,
  at: Membership | undefined,
): StoredRoom {
  const table = secret && tableIdOf({ secret });
  const upgraded = (data: unknown): StoredRoom['former'] =>
    [readSeat(data, table)].filter((seat) => v.is(seatSchema, seat));
  return {
    place: at?.invite.secret === secret ? at : null,
    own: upgraded(own)[0] ?? null,
    former: [],
    // The phone may have been updated since, so only a seat that arrives in format 1 is named as needing that.
    peers: peers.flatMap(({ seat, heardAt }) =>
      upgraded(seat).map((each) => ({ seat: { ...each, needsUpdate: undefined }, heardAt })),
    ),
    gone: upgradeVersions(gone),
    isFarewellHeard: false,
  };
}

/** Rooms that cannot be read are left out, since the table tells all that they held again. */
export function readRooms(owner: string, stored: unknown, at: Membership | undefined, now: number): Room[] {
  const rooms = v.is(format1Schema, stored) ? [upgradeRoom(stored, at)] : stored;
  if (!v.is(v.array(roomSchema), rooms)) return [];
  return rooms.map(({ place, peers, ...fields }) => {
    const room = Object.assign(new Room(owner, place), fields);
    for (const peer of peers) room.peers.set(peer.seat.id, peer);
    if (room.own) room.take(room.own, false, now);
    return room;
  });
}

export function toStoredRoom({
  place,
  own,
  former,
  highest,
  peers,
  gone,
  isFarewellHeard,
}: Room): StoredRoom {
  const stored = [...peers.values()].map(({ seat, heardAt }) => ({ seat, heardAt }));
  return { place, own, former, highest, peers: stored, gone, isFarewellHeard };
}
