import * as v from 'valibot';
import type { RequestTransition } from '../rules/core/engine/game';
import type { CharacterRecord } from './records';

// What start-up, Undo and backups do with a record's table state without loading the table's code. `table/state.ts` has the whole schema.

export const TABLE_STATE_FORMAT = 2;

/** Stands for the receiver of a gift that format 1 addressed to whoever read its code. */
export const UNNAMED_RECEIVER = 'unnamed';

/** Tells tables apart without holding their keys: these 48 bits leave 208 of the secret unknown. */
export const tableIdOf = ({ secret }: { secret: string }): string => secret.slice(0, 8);

const markSchema = v.looseObject({
  format: v.literal(TABLE_STATE_FORMAT),
  requests: v.array(
    v.looseObject({ id: v.string(), state: v.string(), answers: v.number(), step: v.optional(v.string()) }),
  ),
});

/** Whether there is anything to do for a table. A copy of a character has another id, and so is at none. */
export function isAtTable({ id, table }: CharacterRecord): boolean {
  return v.is(v.object({ activeFor: v.literal(id) }), table);
}

/** Whether the character follows a party's day. A copy of it does not. */
export function isWithParty({ id, table }: CharacterRecord): boolean {
  return v.is(v.object({ activeFor: v.literal(id), followedDay: v.object({}) }), table);
}

const oldRequestSchema = v.looseObject({
  from: v.string(),
  to: v.nullable(v.string()),
  ask: v.looseObject({}),
  state: v.string(),
  turns: v.number(),
  short: v.optional(v.boolean()),
});
export const oldRequestsSchema = v.array(oldRequestSchema);

const NEW_STATES: Record<string, string> = {
  sent: 'waiting',
  withdrawn: 'withdrawing',
  taken: 'accepted',
  back: 'returned',
};
export const upgradeRequestState = (state: string): string => NEW_STATES[state] ?? state;

/** Brings a request of format 1 up to date. `owner` is the character whose record or seat listed it. */
export function upgradeRequest(
  { ask, turns, short, ...request }: v.InferOutput<typeof oldRequestSchema>,
  owner: string,
  table: string | null,
): object {
  return {
    ...request,
    side: request.from === owner ? 'sent' : 'received',
    state: upgradeRequestState(request.state),
    to: request.to ?? UNNAMED_RECEIVER,
    table,
    terms: ask,
    answers: turns,
    ...(short && { owed: ask.count }),
  };
}

const oldPlaceSchema = v.object({ invite: v.looseObject({ secret: v.string() }), isHost: v.boolean() });
const oldStateSchema = v.object({
  format: v.optional(v.never()),
  owner: v.string(),
  activeFor: v.optional(v.string()),
  at: v.optional(oldPlaceSchema),
  left: v.optional(oldPlaceSchema),
  isLinked: v.optional(v.boolean()),
  deals: oldRequestsSchema,
  replaced: v.optional(oldRequestsSchema),
  horizons: v.record(v.string(), v.number()),
  shared: v.optional(v.looseObject({})),
});

/** Brings a record's table state up to today's format. State that cannot be read is given back untouched. */
export function upgradeTableState({ table, revision }: Pick<CharacterRecord, 'table' | 'revision'>): unknown {
  if (!v.is(oldStateSchema, table)) return table;
  const { owner, activeFor, at, left, isLinked, deals, replaced, horizons, shared } = table;
  const place = at ?? left;
  const upgraded = (requests: typeof deals): object[] =>
    requests.map((request) => upgradeRequest(request, owner, place ? tableIdOf(place.invite) : null));
  return {
    format: TABLE_STATE_FORMAT,
    owner,
    activeFor,
    at: at && { invite: at.invite, isOrganizer: at.isHost },
    isLinked,
    since: revision,
    requests: upgraded(deals),
    replaced: replaced && upgraded(replaced),
    forgotten: { gifts: horizons, others: horizons },
    requestedSteps: [],
    shared,
  };
}

/**
 * Table state as a backup holds it. A restored character has no undo steps, and the fight has gone on without it, so
 * whatever refers to those is left out.
 */
export function portableTableState(table: unknown): unknown {
  const upgraded = upgradeTableState({ table, revision: 0 });
  if (!v.is(markSchema, upgraded)) return upgraded;
  const { followed: _followed, fights: _fights, ...rest } = upgraded;
  return { ...rest, since: 0, requestedSteps: [] };
}

const MOST_REPLACED = 120;

/**
 * The table state of a backup that replaces a stored character. The stored requests go along, so that the restored sheet
 * gives up or regains the gifts that it has forgotten. A backup from before the character joined keeps the seat too.
 */
export function restoredTableState(incoming: unknown, stored: unknown): unknown {
  const old = portableTableState(stored);
  if (!v.is(markSchema, old)) return incoming ?? stored;
  const restored = incoming ?? { ...old, requests: [], forgotten: { gifts: {}, others: {} } };
  if (!v.is(markSchema, restored)) return restored;
  const replaced = [...(Array.isArray(old.replaced) ? old.replaced : []), ...old.requests];
  const { holder = restored.holder, secretKey = restored.secretKey } = old;
  return { ...restored, holder, secretKey, replaced: replaced.slice(-MOST_REPLACED) };
}

/** Marks the requests that a step made, as that step is undone. The table then withdraws them, even if the step has since left the history. */
export function withStepUndone(record: CharacterRecord, step: string): CharacterRecord {
  const { table } = record;
  if (!v.is(markSchema, table) || table.requests.every((request) => request.step !== step)) return record;
  const requests = table.requests.map((request) =>
    request.step === step ? { ...request, wasUndone: true } : request,
  );
  return { ...record, table: { ...table, requests, activeFor: record.id } };
}

/** Moves a request on with its step, or back with that step's undo. Null if a teammate's answer has moved the request elsewhere. */
export function withTransition(
  record: CharacterRecord,
  { id, done, undone }: RequestTransition,
  isForward: boolean,
): CharacterRecord | null {
  const { table } = record;
  if (!v.is(markSchema, table) || done === null) return null;
  // A gift that is redone goes as a new request, which names the same step.
  const found = table.requests.findLast((request) => request.id === id || request.step === id);
  if (found?.state !== (isForward ? undone : done)) return null;
  const requests = table.requests.map((request) =>
    request === found
      ? { ...request, state: isForward ? done : undone, answers: found.answers + 1 }
      : request,
  );
  return { ...record, table: { ...table, requests, activeFor: record.id } };
}
