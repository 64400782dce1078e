import * as v from 'valibot';
import type { Shareable } from '../../rules/core/table/shared';
import type { Seat } from '../protocol/seat';
import type { GameData, KeptSquad, Shared } from './schemas';

// A shared squad has one keeper, who applies everyone's patches in turn. A sheet shows the keeper's squad with its own newer patches on top.

export type SquadRules = Shareable<unknown>;

const KEPT_PATCHES = { own: 30, others: 100 };

const textOf = ({ keeper, part, applied }: KeptSquad): string => JSON.stringify([keeper, part, applied]);

/** A keeper that is restored, or open in two tabs, can make two editions of one number. Every seat then picks the same. */
export function outranks(one: KeptSquad, other: KeptSquad | undefined): boolean {
  if (!other) return true;
  return (one.term - other.term || one.edition - other.edition || Number(textOf(one) > textOf(other))) > 0;
}

/** The latest version of each shared squad in these seats, leaving out any that the game cannot read. */
export function bestSquads(
  seats: readonly Seat[],
  { schema }: Pick<SquadRules, 'schema'>,
  own?: KeptSquad,
): KeptSquad[] {
  const best = new Map(own && [[own.id, own]]);
  for (const agreed of seats.flatMap(({ shared }) => shared?.agreed ?? []))
    if (outranks(agreed, best.get(agreed.id)) && v.is(schema, agreed.part)) best.set(agreed.id, agreed);
  return [...best.values()];
}

function withPatches(
  rules: SquadRules,
  agreed: KeptSquad,
  author: string,
  outbox: Shared['outbox'],
): KeptSquad {
  return outbox.reduce((now, { number, patch }) => {
    if (number <= (now.applied[author] ?? 0)) return now;
    const part = rules.patched(now.part, patch);
    return {
      ...now,
      part,
      edition: now.edition + 1,
      applied: { ...now.applied, [author]: number },
      voided: part === now.part ? { ...now.voided, [author]: number } : now.voided,
    };
  }, agreed);
}

/** Null if one of the patches builds on something that the part no longer has. */
function relaidOn(rules: SquadRules, part: GameData, [patch, ...later]: GameData[]): GameData | null {
  if (patch === undefined) return part;
  const next = rules.patched(part, patch);
  return next === part ? null : relaidOn(rules, next, later);
}

interface Situation {
  me: string;
  /** The part as the sheet has it, and how many of the teammates' changes that sheet holds. */
  part: GameData;
  merged: number;
  seats: readonly Seat[];
  now: number;
}

export interface Merged {
  shared: Shared;
  /** The sheet's own part with all of the teammates' changes so far, and the part that it should have. */
  caughtUp: GameData;
  target: GameData;
  /** One of this character's changes came after a teammate had done the same, and is dropped. */
  wasBeaten: boolean;
  /** An undo went back past something that teammates have built on, and leaves the part as it is. */
  wasHeld: boolean;
}

/** Sends on what the sheet has changed, and takes in what the others have. Null if there is neither. */
export function mergeSquad(
  rules: SquadRules,
  before: Shared,
  { me, part, merged, seats, now }: Situation,
): Merged | null {
  const { id } = before.agreed;
  // An undo has brought back a sheet from before some of the teammates' changes.
  const behind = before.merged - merged;
  const missed = behind > 0 ? before.patches.slice(-behind) : [];
  const relaid = missed.length === behind ? relaidOn(rules, part, missed) : null;
  const caughtUp = relaid ?? before.shown;

  let agreed = bestSquads(seats, rules, before.agreed).find((each) => each.id === id) ?? before.agreed;
  const patch = rules.diff(before.shown, caughtUp);
  const last = Math.max(before.outbox.at(-1)?.number ?? 0, agreed.applied[me] ?? 0);
  const outbox = patch ? [...before.outbox, { number: Math.max(last + 1, now), patch }] : before.outbox;
  if (agreed.keeper === me) {
    agreed = withPatches(rules, agreed, me, outbox);
    for (const seat of seats)
      if (seat.shared?.id === id && seat.id !== me)
        agreed = withPatches(rules, agreed, seat.id, seat.shared.outbox);
  }
  if (!patch && behind === 0 && agreed === before.agreed) return null;

  const [was, is] = [
    withPatches(rules, before.agreed, me, before.outbox),
    withPatches(rules, agreed, me, outbox),
  ];
  const waiting = outbox.filter(({ number }) => number > (agreed.applied[me] ?? 0)).length;
  return {
    shared: { ...before, agreed, outbox: outbox.slice(-waiting - KEPT_PATCHES.own) },
    caughtUp,
    target: is.part,
    wasHeld: relaid === null && missed.length === behind,
    wasBeaten: (is.voided[me] ?? 0) > (was.voided[me] ?? 0),
  };
}

/** Records the squadmates' patch. A dropped change clears the record, so that an undo past it leaves the squad alone. */
export function withTheirPatch({ shared, wasBeaten }: Merged, theirs: GameData | null): Shared {
  if (!theirs && !wasBeaten) return shared;
  const patches = wasBeaten || !theirs ? [] : [...shared.patches, theirs].slice(-KEPT_PATCHES.others);
  return { ...shared, patches, merged: shared.merged + 1 };
}

/** What a seat says of the shared squad. The squad itself is included only if the keeper's seat may lack it. */
export function squadForSeat({ agreed, outbox }: Shared, me: string, seats: readonly Seat[]): Seat['shared'] {
  const kept = seats.find(({ id }) => id === agreed.keeper)?.shared?.agreed;
  const isNeeded = agreed.keeper === me || kept?.id !== agreed.id || outranks(agreed, kept);
  return { id: agreed.id, outbox, ...(isNeeded && { agreed }) };
}
