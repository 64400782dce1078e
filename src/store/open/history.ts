import { knownDice, noDice, type Dice } from '../../rules/core/dice/dice';
import type {
  Command,
  RequestTransition,
  Game,
  NeedsDice,
  Outcome,
  Played,
  Refused,
} from '../../rules/core/engine/game';
import type { Offer } from '../../rules/core/engine/offers';
import { renamed } from '../../rules/core/engine/readings';
import { showsDice } from '../../rules/core/engine/secret-rolls';
import { upgrade, versionOf } from '../../storage/migrate';
import {
  timeAfter,
  type Change,
  type CharacterRecord,
  type LogEntry,
  type Step,
  type Timeline,
} from '../../storage/records';
import { isWithParty, withStepUndone, withTransition } from '../../storage/table-state';
import { today } from '../today';

const HISTORY_LENGTH = 100;

/** What the player asked for, kept so that it can be asked again on another tab's newer sheet. */
export type Intent =
  | { type: 'play'; command: Command; realDice: boolean }
  | { type: 'amend'; stepId: string; command: Command; realDice: boolean }
  | { type: 'undo' | 'redo'; stepId: string }
  /** Something that the table does. One that is `unasked` says nothing when it turns out not to be needed. */
  | { type: 'table'; unasked?: boolean; make(timeline: Timeline, dice: Dice, stamp: Stamp): Plan };

export interface Stamp {
  id: string;
  /** The clock's time, for the log. */
  at: number;
  /** The character's time, which is later than the clock's if that has been set back. */
  updatedAt?: number;
}

export type Plan = { kind: 'change'; change: Change } | Refused | NeedsDice;

export function latestStep({ steps }: Timeline): Step | null {
  return steps.findLast((step) => !step.undone) ?? null;
}

/** The latest step that did more than name or describe something. */
export function latestMove({ steps }: Timeline): Step | null {
  return steps.findLast((step) => !step.undone && !step.wording) ?? null;
}

/** The result that the player can go back to: the latest, unless that was rolled on the side of one with offers. */
export function openStep(timeline: Timeline): Step | null {
  const own = timeline.steps.findLast((step) => !step.undone && !step.aside && !step.wording);
  return own?.offers.length ? own : latestMove(timeline);
}

/** The commands by which the player has named or described things since this step, oldest first. */
export function wordingSince({ steps }: Timeline, { revision }: Step): Command[] {
  return steps.flatMap(
    (step) => (step.wording && !step.undone && step.revision > revision && step.command) || [],
  );
}

/** A step's events, with things called by the names that the player has given them since. */
export function eventsAsNamed(game: Game, timeline: Timeline, step: Step): Step['events'] {
  if (wordingSince(timeline, step).length === 0) return step.events;
  return renamed(step.events, game.readings(timeline.record.sheet));
}

/** Format 2's entries do not say whether a roll was secret, but the steps that are left of them do. */
export function withSecrecy(entries: readonly LogEntry[], steps: readonly Step[]): LogEntry[] {
  const commands = new Map(steps.map(({ id, command }) => [id, command]));
  return entries.map((entry) => {
    const command = commands.get(entry.id);
    return command && entry.secret === undefined ? { ...entry, secret: Boolean(command.secret) } : entry;
  });
}

export function nextRedo({ steps }: Timeline): Step | null {
  return steps.find((step) => step.undone) ?? null;
}

export function applyChange(steps: readonly Step[], { record, step, forget, afresh }: Change): Timeline {
  const kept = steps.filter(
    ({ revision, undone }) =>
      revision !== step?.revision && !forget.includes(revision) && !(afresh && undone),
  );
  return { record, steps: [...kept, ...(step ? [step] : [])].toSorted((a, b) => a.revision - b.revision) };
}

const CHANGED = 'The sheet has changed since then.';
export const refusal = (reason: string): Refused => ({ kind: 'refused', reason, overrulable: false });

type Account = Pick<LogEntry, 'title' | 'events'>;
type Before = Pick<CharacterRecord, 'id' | 'revision'> & Partial<CharacterRecord>;

/** A change that only replaces the sheet and logs it. */
export function bareChange(
  game: Game,
  before: Before,
  sheet: unknown,
  { title, events }: Account,
  stamp: Stamp,
): Change {
  const summary = game.summarize(sheet);
  const revision = before.revision + 1;
  const chapter = summary.chapter ?? before.summary?.chapter ?? 0;
  const creating = !before.summary || before.summary.creating;
  return {
    base: before.head ?? null,
    record: {
      ...before,
      copy: undefined,
      game: game.id,
      version: versionOf(game),
      revision,
      head: stamp.id,
      updatedAt: timeAfter(before.updatedAt ?? 0, stamp.updatedAt ?? stamp.at),
      summary,
      sheet,
    },
    entry: {
      id: stamp.id,
      at: stamp.at,
      revision,
      chapter,
      title,
      events,
      struck: null,
      ...(creating && { creating }),
    },
    step: null,
    forget: [],
    strikes: [],
  };
}

function withRequestMoved(
  change: Change,
  transition: RequestTransition | undefined,
  isForward: boolean,
): Plan {
  const record = transition ? withTransition(change.record, transition, isForward) : change.record;
  if (!record) return refusal('That is settled with a teammate, and stays as it is.');
  return { kind: 'change', change: { ...change, record } };
}

function played(
  game: Game,
  timeline: Timeline,
  outcome: Played<unknown>,
  stamp: Stamp,
  {
    isMilestone,
    ...terms
  }: Pick<Step, 'realDice' | 'amends' | 'command' | 'transition'> & { isMilestone?: boolean },
): Plan {
  const { record, steps } = timeline;
  const { title, events, offers, requests, dice, aside, wording, concealed } = outcome;
  const change = bareChange(game, record, outcome.sheet, outcome, stamp);
  const standing = steps.filter((step) => !step.undone);
  const leaving = [...standing.slice(0, 1 - HISTORY_LENGTH), ...steps.filter((step) => step.undone)];

  const { id, revision } = change.entry;
  change.step = {
    id,
    revision,
    title,
    events,
    offers,
    dice,
    ...terms,
    ...(aside && { aside }),
    ...(wording && { wording }),
    ...(concealed && { concealed }),
    ...(requests[0] && { requests }),
    undone: false,
    sheet: record.sheet,
    version: record.version,
  };
  const [was, now] = [record.summary, change.record.summary];
  change.entry.chapter = outcome.chapter ?? change.entry.chapter;
  if (isMilestone || was.chapter !== now.chapter || was.memorial !== now.memorial)
    change.entry.milestone = true;
  if (terms.command?.secret || showsDice(events)) change.entry.secret = Boolean(terms.command?.secret);
  if (terms.realDice && dice.length > 0) change.entry.realDice = true;
  change.forget = leaving.map((step) => step.revision);
  if (steps.length === 0) change.afresh = true;
  if (terms.amends !== null) change.strikes = [{ revision: terms.amends, struck: 'amended' }];
  return withRequestMoved(change, terms.transition, true);
}

/** The step that a chain of amendments began with. */
export function originOf(steps: readonly Step[], step: Step | undefined): Step | undefined {
  if (!step || step.amends === null) return step;
  return originOf(
    steps,
    steps.find(({ revision }) => revision === step.amends),
  );
}

function travel(game: Game, { record }: Timeline, step: Step, stamp: Stamp): Plan {
  const far = upgrade(game, step);
  if ('problem' in far) return refusal('That step cannot be read.');
  const undoing = !step.undone;
  const title = `${undoing ? 'Undid' : 'Redid'}${step.amends === null ? '' : ' a change to'}: ${step.title}`;
  const change = bareChange(game, record, far.sheet, { title, events: [] }, stamp);
  change.step = { ...step, undone: undoing, sheet: record.sheet, version: record.version };
  change.entry.undoes = true;
  change.strikes = [{ revision: step.revision, struck: undoing ? 'undone' : null }];
  if (step.amends !== null)
    change.strikes.push({ revision: step.amends, struck: undoing ? null : 'amended' });
  if (undoing) change.record = withStepUndone(change.record, step.id);
  return withRequestMoved(change, step.transition, !undoing);
}

/** The result waits for this offer to be taken, though what is owed may also be skipped. */
function isAwaited({ kind }: Offer, move?: string): boolean {
  return kind === 'row' || (kind === 'owed' && move !== 'waive');
}

export const awaitsOffer = (timeline: Timeline): boolean =>
  openStep(timeline)?.offers.some((offer) => isAwaited(offer)) ?? false;

function amendable(timeline: Timeline, stepId: string): Step | undefined {
  return [latestMove(timeline), openStep(timeline)].find((step) => step?.id === stepId) ?? undefined;
}

/** Lays what the player has typed over an outcome. Words for something that is no longer there are left out. */
function withWording(game: Game, outcome: Played<unknown>, commands: readonly Command[]): Played<unknown> {
  if (commands.length === 0) return outcome;
  const sheet = commands.reduce((current, command) => {
    const again = game.play(current, { ...command, anyway: true }, noDice);
    return again.kind === 'played' ? again.sheet : current;
  }, outcome.sheet);
  return { ...outcome, sheet, events: renamed(outcome.events, game.readings(sheet)) };
}

/** A command with what the store knows of its table, which a preview has to have too. */
export const asPlayed = ({ record }: Timeline, command: Command): Command =>
  isWithParty(record) ? { ...command, withParty: true } : command;

/**
 * Plays a command on the sheet, or in place of the step that `amends` names. An amendment is played from the sheet
 * before that roll, with its dice, so nothing is charged twice. What has been typed since that roll is kept.
 */
export function playOn(
  game: Game,
  timeline: Timeline,
  given: Command,
  dice: Dice,
  amends?: string,
): Outcome<unknown> {
  const command = asPlayed(timeline, given);
  if (amends !== undefined) {
    const step = amendable(timeline, amends);
    const origin = originOf(timeline.steps, step);
    const before = origin && upgrade(game, origin);
    if (!step || !before || 'problem' in before) return refusal(CHANGED);
    const amended = game.play(before.sheet, command, knownDice(step.dice, dice));
    return amended.kind === 'played' ? withWording(game, amended, wordingSince(timeline, origin)) : amended;
  }
  const outcome = game.play(timeline.record.sheet, command, dice);
  const awaited = openStep(timeline)?.offers.find((offer) => isAwaited(offer, command.type));
  if (!awaited || command.anyway) return outcome;
  if (outcome.kind === 'played' && outcome.wording) return outcome;
  if (outcome.kind === 'refused' ? !outcome.overrulable : outcome.aside) return outcome;
  // One "Do it anyway" overrules both objections, so the refusal names both.
  const objection = outcome.kind === 'refused' ? `${outcome.reason} ` : '';
  return {
    ...refusal(
      `${objection}Your last roll is not finished, and this would end its offer of “${awaited.label}”.`,
    ),
    overrulable: true,
  };
}

/** Works out the change that an intent makes. `timeline` holds a sheet in today's format. */
export function plan(game: Game, timeline: Timeline, intent: Intent, dice: Dice, stamp: Stamp): Plan {
  if (intent.type === 'table') return intent.make(timeline, dice, stamp);
  if (intent.type === 'play' || intent.type === 'amend') {
    const stepId = intent.type === 'amend' ? intent.stepId : undefined;
    const outcome = playOn(game, timeline, { today: today(stamp.at), ...intent.command }, dice, stepId);
    if (outcome.kind !== 'played') return outcome;
    const amends = timeline.steps.find(({ id }) => id === stepId)?.revision ?? null;
    return played(game, timeline, outcome, stamp, {
      realDice: intent.realDice,
      amends,
      isMilestone: game.milestones?.includes(intent.command.type),
      ...(intent.type === 'play' && intent.command.transition && { transition: intent.command.transition }),
      ...((outcome.dice.length > 0 || outcome.wording) && { command: intent.command }),
    });
  }
  const step = intent.type === 'redo' ? nextRedo(timeline) : latestStep(timeline);
  return step?.id === intent.stepId ? travel(game, timeline, step, stamp) : refusal(CHANGED);
}
