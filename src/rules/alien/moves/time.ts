import type { Moves } from '../../core/engine/moves';
import { isBroken, isBrokenBy, loadOf, playsAsAndroid, type Sheet, type Turn } from '../sheet';
import { SPANS, type Response, type Span } from '../tables';
import { isDeadly } from './harm/harm';
import { TO_THE_END } from './harm/hazards';
import { requireNothingOwed } from './owed';
import { gainStress } from './stress';

export interface TimeOptions {
  span: Span;
  /** Unbroken rest in a safe place. A round is too short for any. */
  resting?: boolean;
  /** The response that a stretch of rest clears; the oldest if left out. */
  clears?: Response;
  moving?: boolean;
  /** Still exposed, so no rad is shed. */
  irradiated?: boolean;
}

/** A limit shorter than the span passes again and again, so every roll that is left falls due. */
function oweDeathRolls(
  sheet: Sheet,
  span: Span,
  about: number | string,
  limit: Span | null,
  survived: number,
): void {
  const longer = SPANS.indexOf(span) - SPANS.findIndex((each) => each === limit);
  const rolls = longer > 0 ? 3 - survived : Number(longer === 0);
  for (let roll = 0; roll < rolls; roll++) sheet.owed.push({ what: 'death', about });
}

/** What any passing of time does: rolls fall due, and what lasts for a round ends. */
export function runDown(sheet: Sheet, span: Span): void {
  for (const { id, limit, survived } of sheet.injuries.filter(isDeadly))
    oweDeathRolls(sheet, span, id, limit, survived);
  const fire = sheet.brokenBy?.find(({ hazard }) => hazard === 'fire');
  if (fire) oweDeathRolls(sheet, span, 'fire', 'round', fire.survived);
  if (sheet.acid) sheet.owed.push({ what: 'acid', about: span === 'round' ? null : TO_THE_END });
  delete sheet.orders;
  if (sheet.stealth === 'ambushing') delete sheet.stealth;
}

/** Why a broken character does not get up by themselves, if they do not. */
function keptDown(sheet: Sheet): string | false {
  if (isBrokenBy(sheet, 'hardship')) return 'Broken by hardship, you stay down until its cause is removed.';
  if (isBrokenBy(sheet, 'lack of sleep')) return 'You are out for a whole shift.';
  return isBrokenBy(sheet, 'fire') && 'Broken by fire, you stay down until its death rolls are over.';
}

/** A shift holds thirty stretches or more, which is enough to shed everything. */
function rest(turn: Turn, { span, clears }: TimeOptions): void {
  const { sheet } = turn;
  const shed = span === 'shift' ? sheet.stress : Math.min(1, sheet.stress);
  gainStress(turn, -shed, 'rest');
  // With no stress left to shed, rest still clears responses, or they could never end.
  const cleared =
    span === 'shift'
      ? sheet.responses
      : [sheet.responses.find((held) => held === clears) ?? sheet.responses[0]];
  sheet.responses = sheet.responses.filter((held) => !cleared.includes(held));
  if (playsAsAndroid(sheet))
    turn.note('An android is mended by a shift of work and a Comtech roll. Restore Health by hand.');
  else if (keptDown(sheet)) return;
  else if (!sheet.fatigued) sheet.damage = span === 'shift' ? 0 : Math.max(0, sheet.damage - 1);
  else if (isBroken(sheet))
    turn.note('You get back up with 1 Health. Fatigued, you regain no more by resting.');
  else if (sheet.damage > 0) turn.note('Fatigued, you regain no Health by resting.');
}

export function passTime(turn: Turn, command: TimeOptions): void {
  const { sheet } = turn;
  const { span, moving } = command;
  const resting = command.resting && span !== 'round';
  turn.title = `A ${span} ${resting ? 'of rest' : 'passes'}`;
  requireNothingOwed(sheet);

  const { carried, limit } = loadOf(sheet);
  if (moving && !resting && carried > limit) gainStress(turn, 1, 'moving overloaded');
  if (moving && !resting && sheet.stealth === 'hiding') delete sheet.stealth;
  runDown(sheet, span);
  if (span !== 'round') delete sheet.round;
  else if (sheet.round !== undefined) sheet.round += 1;
  if (span === 'round')
    return turn.note(
      sheet.owed.length > 0
        ? 'The new round calls for a roll.'
        : 'Nothing on the sheet is counted in rounds.',
    );

  sheet.panics = [];
  delete sheet.tracked;
  if (span === 'shift') sheet.brokenBy &&= sheet.brokenBy.filter(({ hazard }) => hazard !== 'lack of sleep');
  if (resting) rest(turn, command);
  const reason = keptDown(sheet);
  if (reason) turn.note(reason);
  else if (isBroken(sheet) && !playsAsAndroid(sheet)) sheet.damage -= 1;
  if (span === 'shift' && !command.irradiated) sheet.radiation = Math.max(0, sheet.radiation - 1);
  const air = sheet.supplies.filter(({ breathing, rating }) => breathing && rating > 0);
  for (const { id } of air) sheet.owed.push({ what: 'supply', about: id });
  if (span === 'shift' && air.length > 0)
    turn.note('Air is rolled for every stretch. Ask the GM how many more rolls a shift takes.');
}

export const timeMoves = { time: passTime } satisfies Moves<Sheet>;
