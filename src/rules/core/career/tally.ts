import { GRADES, type EventOf, type GameEvent } from '../engine/events';
import { netChanges } from '../engine/net-changes';
import { isOfTable, isSecret } from '../engine/secret-rolls';
import { isChangeOf } from '../sheet/privacy';
import { FURTHER_HIT } from '../table/to-gm';
import { COMPANY, CREATED, SESSION_END, type Career, type ReadingChange } from './career';

// A career in figures, counted from the log. So they are of what was really played, leave out what was undone, and store nothing.

/** What a tally reads of a log entry. */
export interface Played {
  at: number;
  chapter: number;
  title: string;
  events: readonly GameEvent[];
  struck: string | null;
  creating?: boolean;
  undoes?: boolean;
  secret?: boolean;
  quiet?: boolean;
  revision?: number;
}

interface Highlight {
  /** The higher, the more it is worth telling. */
  rank: number;
  text: string;
}

/** One mission's or session's. */
export interface Tally {
  /** The times of its first and latest rolls, or of its end. */
  first?: number;
  last?: number;
  sittings: number;
  rolls: number;
  criticals: number;
  dealt: number;
  taken: number;
  downs: number;
  experience: number;
  best?: Highlight;
  worst?: Highlight;
  company?: string;
  /** Where the log files its latest entry. */
  chapter: number;
}

export interface Tallies {
  /** By the number of the mission or session. 0 has what happened outside any. */
  of: Record<number, Tally | undefined>;
  sessionsEnded: number;
  entries: number;
  hasHadTable: boolean;
  /** The log goes back to the making of the character. */
  hasCreation: boolean;
  /** What the taps on one counter that end the log come to, and their tally as it was before them. */
  tapping?: { number: number; net: Played; before: Tally };
}

export const noTallies = (): Tallies => ({
  of: {},
  sessionsEnded: 0,
  entries: 0,
  hasHadTable: false,
  hasCreation: false,
});

// prettier-ignore
export const emptyTally = (): Tally => ({ sittings: 0, rolls: 0, criticals: 0, dealt: 0, taken: 0, downs: 0, experience: 0, chapter: 0 });

const BREAK_MS = 6 * 60 * 60 * 1000;
/** A tap that is reversed this soon was a slip. */
const SLIP_MS = 15_000;
/** Any low point outranks any failed roll. */
const LOW_POINT = 10_000;

const higher = (kept: Highlight | undefined, found: Highlight): Highlight =>
  kept && kept.rank >= found.rank ? kept : found;

function countRoll(
  tally: Tally,
  { grade, total, verdict, pending }: EventOf<'roll'>,
  { title, secret }: Played,
): void {
  tally.rolls += 1;
  if (grade === 'critical') tally.criticals += 1;
  if (secret || pending) return;
  const score = total ?? (Number.parseInt(verdict, 10) || 0);
  const text = `${total ?? verdict.toLowerCase()}, ${title}`;
  if (grade !== 'failure')
    tally.best = higher(tally.best, { rank: 100 * GRADES.indexOf(grade ?? 'success') + score, text });
  else tally.worst = higher(tally.worst, { rank: -score, text });
}

const riseOf = ({ from, to }: ReadingChange): number => Number(to) - Number(from ?? to) || 0;

function countChange(tally: Tally, change: ReadingChange, career: Career): void {
  const { harm, experience = [], lows } = career;
  if (isChangeOf(change, harm.readings)) tally.taken += Math.max(0, riseOf(change) * (harm.isLeft ? -1 : 1));
  if (isChangeOf(change, experience)) tally.experience += Math.max(0, riseOf(change));
  if (career.isDown(change)) tally.downs += 1;
  const index = lows.findIndex((low) => low.is(change));
  const low = lows[index];
  if (low) tally.worst = higher(tally.worst, { rank: LOW_POINT - index, text: low.text });
}

/** Not every game's figure for damage has an id, and format 1's have none. */
const isDealt = ({ id, label }: EventOf<'figure'>): boolean =>
  id === 'dealt' || id === FURTHER_HIT || /^Damage (dealt|to )/.test(label);

function countTime(tally: Tally, at: number): void {
  if (tally.last === undefined || at - tally.last > BREAK_MS) tally.sittings += 1;
  tally.first ??= at;
  tally.last = at;
}

function countEvents(tally: Tally, entry: Played, career: Career): void {
  const { events } = entry;
  const { readings, maximum = [] } = career.harm;
  const isResized = events.some((event) => isChangeOf(event, maximum));
  for (const event of events) {
    if (event.type === 'roll') {
      if (career.isAttempt?.(event, events) ?? event.grade !== null) countRoll(tally, event, entry);
    } else if (event.type === 'change') {
      if (!(isResized && isChangeOf(event, readings))) countChange(tally, event, career);
    } else if (event.type === 'figure' && event.id === COMPANY) tally.company = event.value;
    else if (event.type === 'figure' && isDealt(event)) tally.dealt += Number(event.value) || 0;
    else if (event.type === 'note') tally.dealt += career.dealtByNote?.(event.text) ?? 0;
  }
}

/** A step of a counter is titled with that counter's name. */
const isTap = ({ title, events }: Played): boolean =>
  events.some((event) => event.type === 'change' && event.label === title) &&
  events.every(({ type }) => type !== 'roll');

/** Counts a run of taps on one counter by what it comes to, so that a slip and its correction leave no figure. */
function countTap(tallies: Tallies, number: number, tap: Played, career: Career): void {
  const { tapping } = tallies;
  const run =
    tapping?.number === number &&
    tapping.net.title === tap.title &&
    Math.abs(tap.at - tapping.net.at) <= SLIP_MS
      ? tapping
      : undefined;
  const before = run?.before ?? tallies.of[number] ?? emptyTally();
  const net = run ? { ...tap, events: netChanges([tap, run.net]) } : tap;
  const tally = { ...before, chapter: tap.chapter };
  countEvents(tally, net, career);
  tallies.of[number] = tally;
  tallies.tapping = { number, net, before };
}

/** Formats 1 and 2 filed the end of a numbered session under the next one, so its title is what places it. */
const NUMBERED_END = /^Session (\d+) ends$/;

/** Adds entries, oldest first. */
export function addToTallies(tallies: Tallies, entries: readonly Played[], career: Career): Tallies {
  for (const entry of entries) {
    tallies.hasCreation ||= entry.title === CREATED;
    tallies.entries += 1;
    tallies.hasHadTable ||= isOfTable(entry, tallies.entries);
    if (entry.struck || entry.undoes || entry.creating) continue;
    const ended = career.noun === 'Session' ? NUMBERED_END.exec(entry.title)?.[1] : undefined;
    const number = career.finished ? Number(ended ?? entry.chapter) : tallies.sessionsEnded + 1;
    if (isTap(entry)) {
      countTap(tallies, number, entry, career);
      continue;
    }
    tallies.tapping = undefined;
    const tally = (tallies.of[number] ??= emptyTally());
    const { rolls } = tally;
    tally.chapter = entry.chapter;
    countEvents(tally, { ...entry, secret: isSecret(entry, tallies.hasHadTable) }, career);
    const isEnd = entry.title === SESSION_END || ended !== undefined;
    // Tidying a sheet in midweek is no evening of play.
    if (tally.rolls > rolls || (isEnd && tally.first === undefined)) countTime(tally, entry.at);
    if (entry.title === SESSION_END) tallies.sessionsEnded += 1;
  }
  return tallies;
}
