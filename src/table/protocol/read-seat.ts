import * as v from 'valibot';
import { summarySchema } from '../../storage/records';
import { oldRequestsSchema, upgradeRequest } from '../../storage/table-state';
import { cardOf } from '../card';
import { numbersById, SEAT_FORMAT, seatSchema, type Seat, type Version } from './seat';

const format1Schema = v.looseObject({
  format: v.literal(1),
  id: v.string(),
  sequence: v.number(),
  game: v.string(),
  card: summarySchema,
  board: v.optional(v.looseObject({ game: v.string() })),
  isHost: v.optional(v.boolean()),
  seen: numbersById,
  gone: numbersById,
  deals: oldRequestsSchema,
});

/** Format 1 had no claims, so any seat of today's format is newer. */
const versionOf = (sequence: number): Version => ({ claim: 0, device: '', sequence });

export function upgradeVersions(sequences: Record<string, number>): Record<string, Version> {
  return Object.fromEntries(Object.entries(sequences).map(([id, sequence]) => [id, versionOf(sequence)]));
}

function upgradeSeat(old: v.InferOutput<typeof format1Schema>, table: string | null): object {
  return {
    ...old,
    format: SEAT_FORMAT,
    needsUpdate: true,
    role: old.board ? 'gm' : 'player',
    game: old.board?.game ?? old.game,
    version: versionOf(old.sequence),
    card: cardOf(old.card),
    isOrganizer: old.isHost,
    seen: upgradeVersions(old.seen),
    gone: upgradeVersions(old.gone),
    requests: old.deals.map((request) => upgradeRequest(request, old.id, table)),
    forgotten: { gifts: {}, others: {} },
  };
}

const newerSchema = v.object({ format: v.pipe(v.number(), v.minValue(SEAT_FORMAT + 1)) });

/** Checks a seat from a relay, a link or storage. `table` is the id of the table that it was found at, which format 1 does not say. */
export function readSeat(data: unknown, table: string | null = null): Seat | 'too new' | null {
  const read = v.safeParse(seatSchema, v.is(format1Schema, data) ? upgradeSeat(data, table) : data);
  if (read.success) return read.output;
  return v.is(newerSchema, data) ? 'too new' : null;
}
