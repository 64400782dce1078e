import type { EventOf } from '../../core/engine/events';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { signed } from '../../core/sheet/numbers';
import { isBroken, LIMITS, nameOf, playsAsAndroid, resolveOf, type Turn, type Sheet } from '../sheet';
import { PANIC_RULES, PANICS, RESPONSE_RULES, RESPONSES, type Panic, type Response } from '../tables';
import { requireNothingOwed, settle } from './owed';

/** Neither androids nor the broken gain stress. */
export function gainStress(turn: Turn, amount: number, why: string): void {
  const { sheet } = turn;
  if (amount > 0 && (playsAsAndroid(sheet) || isBroken(sheet))) return;
  sheet.stress = Math.max(0, Math.min(LIMITS.stress.max, sheet.stress + amount));
  turn.because('stress', why);
}

/** D6 + stress − Resolve. */
function rollAgainstResolve(turn: Turn, label: string): EventOf<'roll'> & { total: number } {
  const { sheet } = turn;
  const modifiers = [
    { source: 'Stress', effect: signed(sheet.stress), topic: label },
    { source: 'Resolve', effect: signed(-resolveOf(sheet)), topic: label },
  ];
  const bonus = sheet.stress - resolveOf(sheet);
  const cool = Math.min(6, Math.max(0, -bonus)) / 6;
  const odds = [
    { label: 'Keep cool', grade: 'success', chance: cool },
    { label: 'It gets to you', grade: 'failure', chance: 1 - cool },
  ] as const;
  const [face = 1] = turn.roll({
    id: 'resolve',
    label,
    sides: 6,
    count: 1,
    forecast: { modifiers, odds: [...odds] },
  });
  return {
    type: 'roll',
    dice: [{ sides: 6, face }],
    modifiers,
    bonus,
    total: face + bonus,
    verdict: 'Keeping cool',
    grade: 'success',
  };
}

function hold({ sheet }: Turn, response: Response): void {
  sheet.responses = [
    ...sheet.responses.filter((held) => held !== response && !(response === 'Deflated' && held === 'Jumpy')),
    response,
  ];
}

export function stressResponse(turn: Turn): 'Mess Up' | Response | null {
  const { sheet } = turn;
  const { total, dice, modifiers } = rollAgainstResolve(turn, 'Stress response');
  const why = modifiers.map(({ source, effect }) => `${source} ${effect}`).join(', ');
  turn.events.push({
    type: 'figure',
    label: 'Stress response',
    value: signed(total).replace('+', ''),
    why,
    dice,
  });
  const response = RESPONSES[total - 1];
  if (total > RESPONSES.length) {
    turn.note('Mess Up: the action fails, whatever the dice showed.');
    gainStress(turn, 1, 'Mess Up');
    return 'Mess Up';
  }
  if (!response || (response === 'Jumpy' && sheet.responses.includes('Deflated'))) {
    turn.note('You keep your cool.');
    return null;
  }
  if (sheet.responses.includes(response)) {
    gainStress(turn, 1, `${nameOf(sheet, response)} again`);
  } else {
    turn.note(`${nameOf(sheet, response)}: ${RESPONSE_RULES[response].text}`);
    hold(turn, response);
  }
  return response;
}

interface PanicOptions {
  /** Amends the roll: the result cannot be carried out here. */
  otherwise?: boolean;
  /** It is the roll that the sheet is waiting for. */
  isOwed?: boolean;
}

function panic(turn: Turn, { otherwise, isOwed }: PanicOptions): void {
  const { sheet } = turn;
  turn.title = 'Panic';
  if (isOwed) settle(sheet, 'panic');
  else requireNothingOwed(sheet);
  if (playsAsAndroid(sheet) || isBroken(sheet))
    turn.forbid(playsAsAndroid(sheet) ? 'Androids do not panic.' : 'The broken make no panic rolls.');
  const roll = rollAgainstResolve(turn, 'Panic');
  const { total } = roll;
  turn.events.push(roll);
  if (total < 1) return;

  // A result that is already held moves up the table.
  const firstUnheld = (row: number): Panic =>
    PANICS.slice(row).find((each) => !sheet.panics.includes(each)) ?? 'Catatonic';
  const rolled = firstUnheld(total - 1);
  const alternative = PANIC_RULES[rolled].otherwise;
  const result = otherwise && alternative ? firstUnheld(PANICS.indexOf(alternative.becomes)) : rolled;
  if (alternative && !otherwise) turn.offer(alternative.when, { otherwise: true });

  const { text, stress } = PANIC_RULES[result];
  Object.assign(roll, { verdict: nameOf(sheet, result), grade: 'failure' });
  turn.note(text);
  if (stress) gainStress(turn, stress, nameOf(sheet, result));
  if (result === 'Scream' || result === 'Frenzy') turn.requests.push({ kind: 'panic' });
  if (result === 'Flee') turn.requests.push({ kind: 'stress' });
  if (result === 'Twitchy') sheet.owed.push({ what: 'supply', about: null });
  if (!sheet.panics.includes(result)) sheet.panics.push(result);
  if (PANICS.indexOf(result) >= PANICS.indexOf('Scream')) sheet.shaken = true;
}

export const stressMoves = {
  response(turn) {
    const { sheet } = turn;
    // Made apart from its roll, when the sheet has changed since and the roll can no longer be amended.
    const { about } = settle(sheet, 'response');
    turn.title = `Stress response to ${about}`;
    if (stressResponse(turn) === 'Mess Up') turn.note('Take back by hand whatever that roll gained you.');
  },
  panic,
  endPanic(turn) {
    const { sheet } = turn;
    turn.title = 'Panic ends';
    if (sheet.panics.length === 0) refuse('You are not panicking.');
    sheet.panics = [];
  },
  setResponse(turn, command: { response: Response; held: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    turn.otherwise = { label: nameOf(sheet, command.response), to: 'held' };
    if (command.held) hold(turn, command.response);
    else sheet.responses = sheet.responses.filter((held) => held !== command.response);
  },
} satisfies Moves<Sheet>;
