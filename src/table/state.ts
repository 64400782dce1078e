import * as v from 'valibot';
import { count, shortText } from '../rules/core/sheet/fields';
import { idSchema, type CharacterRecord } from '../storage/records';
import { TABLE_STATE_FORMAT, tableIdOf } from '../storage/table-state';
import { deliveriesSchema, uploadSchema } from './handouts/terms';
import { inviteSchema } from './protocol/invite';
import { keySchema } from './protocol/keys';
import { claimSchema, numbersById } from './protocol/seat';
import { offersSchema, wantSchema } from './ready/schemas';
import { cannotGoBack, isSettled, requestSchema, type Request } from './requests/request';
import { followedSchema, fightsSchema, reachedSchema } from './rounds/schemas';
import { KEPT_FIGHTS } from './rounds/state-round';
import { sharedSchema } from './squad/schemas';

export const membershipSchema = v.object({ invite: inviteSchema, isOrganizer: v.boolean() });
export type Membership = v.InferOutput<typeof membershipSchema>;

const tableStateSchema = v.object({
  format: v.literal(TABLE_STATE_FORMAT),
  owner: idSchema,
  /** The owner's id while there is anything to do for a table. Start-up reads it to know whether to load this code. */
  activeFor: v.optional(idSchema),
  at: v.optional(membershipSchema),
  /** The character has teammates whose seats came by code or link. */
  isLinked: v.optional(v.boolean()),
  /** The revision at which the character joined. Earlier steps put nothing in the feed and send no request. */
  since: count,
  /** The latest claim on the seat that was made with this copy of the character. */
  holder: v.optional(claimSchema),
  /** Opens the requests that are sealed to this seat. */
  secretKey: v.optional(keySchema),
  requests: v.array(requestSchema),
  /** The requests of the record that a restored backup replaced. */
  replaced: v.optional(v.array(requestSchema)),
  /** For each sender, the `at` of the latest request that was settled and then dropped from `requests`. */
  forgotten: v.object({ gifts: numbersById, others: numbersById }),
  /** The steps whose automatic requests have been made, so that a forgotten request is not made again. */
  requestedSteps: v.array(shortText),
  shared: v.optional(sharedSchema),
  /** A player's sheet follows the rounds that the GM's screen states. */
  followed: v.optional(followedSchema),
  /** The fight that the sheet was following when it left its table, or lost its seat. */
  interruptedFight: v.optional(shortText),
  /** How far the sheet had got in its fights by then. The GM's Undo can reopen one that had ended. */
  interruptedRounds: v.optional(reachedSchema),
  fights: v.optional(fightsSchema),
  /** `shift` is the latest of a GM's day at which the sheet was in step. `trail` has the latest steps that the table made, each with the shift that it led to. */
  followedDay: v.optional(
    v.object({ gm: idSchema, shift: count, trail: v.array(v.object({ step: shortText, shift: count })) }),
  ),
  /** For the GM: the party's shift, and the one that Undo has come back from, if it has. */
  statedDay: v.optional(v.object({ shift: count, undoneFrom: v.optional(count) })),
  /** For the GM: the seats that have been at the table, so that only a newcomer is sent what the others have had. */
  welcomed: v.optional(v.array(idSchema)),
  deliveries: v.optional(deliveriesSchema),
  uploads: v.optional(v.array(uploadSchema)),
  /** How many pictures have reached the host. The seat says so, which has waiting phones fetch them at once. */
  uploaded: v.optional(count),
  /** The GM's ready characters, and on a player's side the offer that this character came from. */
  offers: v.optional(offersSchema),
  claimed: v.optional(wantSchema),
  /** The player has been told that the GM can read the sheet, and has not turned that off. */
  showsSheet: v.optional(v.boolean()),
  /** How often the player has turned that off, on any device. */
  timesHidden: v.optional(count),
});

/** What a character's record holds about the table. */
export type TableState = v.InferOutput<typeof tableStateSchema>;

const ownedSchema = v.object({ owner: v.string() });
const checked = new WeakSet<object>();

/** Checks each stored object once, since the state is read on every tap. */
function isTableState(table: unknown): table is TableState {
  if (typeof table !== 'object' || table === null) return false;
  if (!checked.has(table) && v.is(tableStateSchema, table)) checked.add(table);
  return checked.has(table);
}

/** Null if the state is damaged or from a newer version, and must be left as it is. A copy of a character starts with none. */
export function tableStateOf({ id, table, revision }: CharacterRecord): TableState | null {
  const isAnothers = v.is(ownedSchema, table) && table.owner !== id;
  if (table !== undefined && !isAnothers) return isTableState(table) ? table : null;
  return emptyTableState(id, revision);
}

export function emptyTableState(owner: string, since: number): TableState {
  const forgotten = { gifts: {}, others: {} };
  return { format: TABLE_STATE_FORMAT, owner, since, requests: [], forgotten, requestedSteps: [] };
}

export function withActiveMark(state: TableState): TableState {
  const { owner, at, shared, isLinked, requests } = state;
  const isActive = at || shared || isLinked || !requests.every(isSettled);
  return { ...state, activeFor: isActive ? owner : undefined };
}

export const currentTableId = ({ at }: TableState): string | null => (at ? tableIdOf(at.invite) : null);

/** Adds a request, or replaces the one with its id. */
export function withRequest(state: TableState, request: Request): TableState {
  const index = state.requests.findIndex(({ id }) => id === request.id);
  return {
    ...state,
    requests: index < 0 ? [...state.requests, request] : state.requests.with(index, request),
  };
}

/** The fight goes on without this sheet, which will play none of the rounds that it misses. */
export function withFollowingStopped(state: TableState): TableState {
  if (!state.followed) return state;
  const { fight, round, earlier = [] } = state.followed;
  const interruptedRounds = [...(state.interruptedRounds ?? []), ...earlier, { fight, round }].slice(
    -KEPT_FIGHTS,
  );
  return { ...state, followed: undefined, interruptedFight: fight, interruptedRounds };
}

/** Moves to another table, or with no `at` to none. What was asked of the character at the old table, where `seated` are, is declined. */
export function withPlace(
  state: TableState,
  at: Membership | undefined,
  revision: number,
  seated: readonly { id: string }[],
): TableState {
  const left = currentTableId(state);
  const requests = state.requests.map((request): Request =>
    request.state === 'open' && left && request.table === left && !cannotGoBack(request, seated)
      ? { ...request, state: 'declined' }
      : request,
  );
  // A GM who leaves may next run a table for another group, whose invite page must not show this one's ready characters.
  const offers = at && state.offers;
  return {
    ...withFollowingStopped(state),
    at,
    requests,
    offers,
    since: revision,
    isLinked: undefined,
    followedDay: undefined,
  };
}
