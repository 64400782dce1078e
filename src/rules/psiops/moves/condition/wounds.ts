import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { maxHp, type Sheet, type Turn } from '../../sheet';
import type { Attribute } from '../../tables/attributes';
import { gainSupply } from '../gear/supplies';
import { when, type RollOptions } from '../rolls/modifiers';
import { rollTwoDice } from '../rolls/two-dice';
import { nothingOwed, settle } from './owed';
import { breakConcentration, concentratingOn } from './powers';
import { offerStress } from './stress-offer';

export const STATE_NAMES: Record<Sheet['state'], string> = {
  active: 'Active',
  unconscious: 'Unconscious',
  incapacitated: 'Incapacitated',
  stabilised: 'Stabilised',
  dead: 'Dead',
};

function isIncapacitated({ state }: Sheet): boolean {
  return state === 'incapacitated' || state === 'stabilised';
}

export function explainPastZero(turn: Turn): void {
  turn.because('pastZero', 'taken off the wound roll');
}

export function loseHp(turn: Turn, amount: number, lethal: boolean): void {
  const { sheet } = turn;
  if (amount >= sheet.hp && sheet.state !== 'dead')
    sheet.owed.wound = { pastZero: amount - sheet.hp, lethal };
  if (amount > sheet.hp && sheet.state !== 'dead') explainPastZero(turn);
  sheet.hp = Math.max(0, sheet.hp - amount);
  sheet.psychicallyHealed = false;
  for (const name of concentratingOn(sheet)) turn.note(`The damage breaks your concentration on ${name}.`);
  breakConcentration(sheet);
  offerStress(turn, 'damage');
}

/** Any healing above 0 ends incapacitation, and cancels a wound roll that is still owed. */
export function heal(sheet: Sheet, amount: number): void {
  sheet.hp = Math.min(maxHp(sheet), sheet.hp + amount);
  if (sheet.hp === 0) return;
  sheet.owed.wound = null;
  if (isIncapacitated(sheet)) sheet.state = 'active';
}

export function setState(sheet: Sheet, state: Sheet['state']): void {
  sheet.state = state;
  if (state === 'active') return;
  breakConcentration(sheet);
  sheet.owed.conscious = false;
  sheet.owed.strike = null;
  if (state !== 'dead') return;
  sheet.hp = 0;
  sheet.owed = nothingOwed();
  sheet.powers = [];
}

/** Lowers HP to a maximum that has shrunk. A maximum of 0 is death. */
export function settleMaxHp(turn: Turn): void {
  const { sheet } = turn;
  sheet.hp = Math.min(sheet.hp, maxHp(sheet));
  if (maxHp(sheet) > 0) return;
  setState(sheet, 'dead');
  turn.note('Your injuries leave you no HP at all. You die.');
}

function woundRoll(turn: Turn, command: RollOptions & { nonLethal?: boolean }): void {
  const { sheet } = turn;
  turn.title = 'Wound roll';
  const { wound } = sheet.owed;
  settle(sheet, 'wound');
  const pastZero = wound?.pastZero ?? 0;
  const lethal = !(command.nonLethal ?? !wound?.lethal);
  const outcomes =
    maxHp(sheet) <= 1
      ? { failure: 'Dead', partial: 'Dead', success: 'Dead', critical: 'Dead' }
      : {
          failure: lethal ? 'Dead' : 'Incapacitated',
          partial: 'Injured',
          success: 'Injured',
          critical: 'Rally',
        };
  const modifiers = when(pastZero, 'Damage past zero', -pastZero, 'Wounds');
  const { grade, low } = rollTwoDice(
    turn,
    { attribute: 'strength', action: false, modifiers, outcomes },
    command,
  );

  if (grade === 'failure' && lethal) {
    turn.note('The wound is fatal.');
    return setState(sheet, 'dead');
  }
  sheet.injuries += 1;
  if (sheet.mission) sheet.mission.injuries += 1;
  settleMaxHp(turn);
  if (sheet.state === 'dead') return;

  if (grade === 'failure') {
    turn.note('You are down. Left unattended for 10 minutes, you die.');
    setState(sheet, 'incapacitated');
  } else if (grade === 'critical') {
    turn.note('You are hurt, but you get back up.');
    turn.because('hp', 'the lower die');
    heal(sheet, low);
    sheet.state = 'active';
    sheet.owed.conscious = false;
  } else {
    turn.note('You are alive, just.');
    heal(sheet, 1);
    sheet.owed.conscious = sheet.state === 'active';
  }
}

function stayConscious(turn: Turn, options: RollOptions): void {
  const { sheet } = turn;
  turn.title = 'Stay conscious';
  settle(sheet, 'conscious');
  const outcomes = { failure: 'Knocked out', partial: 'Awake', success: 'Awake', critical: 'Awake' };
  const { grade } = rollTwoDice(turn, { attribute: 'strength', action: false, outcomes }, options);
  if (grade !== 'failure') return turn.note('You stay in the fight.');
  turn.note('You black out until an ally revives you.');
  setState(sheet, 'unconscious');
  offerStress(turn, 'knocked out');
}

function insertion(turn: Turn, command: RollOptions & { attribute: Attribute }): void {
  const { sheet } = turn;
  turn.title = 'Emergency insertion';
  settle(sheet, 'insertion');
  const outcomes = { failure: 'Trouble', partial: 'Deployed', success: 'Supplied' };
  const { grade } = rollTwoDice(turn, { attribute: command.attribute, action: false, outcomes }, command);
  turn.note(grade === 'failure' ? 'You arrive, and the GM says what went wrong.' : 'You arrive as planned.');
  if (grade === 'success' || grade === 'critical') gainSupply(sheet);
  if (grade === 'critical') sheet.bankedAdvantage = true;
}

export function declareState(turn: Turn, state: Sheet['state']): void {
  const { sheet } = turn;
  if (state === sheet.state) refuse(`This operative is already ${state}.`);
  if (maxHp(sheet) === 0) refuse('With a maximum of 0 HP nobody lives. Remove an injury first.');
  turn.title = sheet.state === 'unconscious' && state === 'active' ? 'Revived' : STATE_NAMES[state];
  setState(sheet, state);
  // Incapacitated means 0 HP, and being up means at least 1.
  if (isIncapacitated(sheet)) sheet.hp = 0;
  else if (state !== 'dead' && sheet.hp === 0) heal(sheet, 1);
}

export const woundMoves = {
  woundRoll,
  stayConscious,
  insertion,
  setState(turn, { state }: { state: Sheet['state'] }) {
    declareState(turn, state);
  },
} satisfies Moves<Sheet>;
