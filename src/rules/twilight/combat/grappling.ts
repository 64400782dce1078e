import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { strike, type KnownFoe } from '../../core/table/to-gm';
import { requireAlive } from '../../year-zero/life';
import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { requireAbleToAct, setCondition } from '../moves/state';
import type { Sheet, Turn } from '../sheet';
import { countAction, spendAction } from './actions';
import { attackModifiers, type AttackOptions } from './attack-options';
import { rollBlock } from './block';
import { DISARMING, successesNeeded, type HoldOrShove } from './close';
import { UNARMED } from './weapons';

// Shoving, disarming and grappling: by the character, and at them.

/** What the GM's screen is told. `End` is a grapple that is over, in which the foe `was` one side. With `stands`, a block kept it from beginning. */
export type Struggle =
  | { name: HoldOrShove; successes: number; strength: number; wasProne: boolean }
  | { name: 'Break free'; successes: number }
  | { name: 'End'; was: GrappleSide; stands: boolean };

export const GRAPPLE_SIDES = ['Grappled', 'Grappling'] as const;
type GrappleSide = (typeof GRAPPLE_SIDES)[number];

const CLOSE_COMBAT = { ratings: ratingsFor('Close Combat') };

function tell(turn: Turn, foe: KnownFoe | null | undefined, struggle: Struggle): void {
  if (foe) strike(turn, foe, { struggle });
}

export function beginGrapple(sheet: Sheet, as: GrappleSide, foe: KnownFoe | null | undefined): void {
  setCondition(sheet, as, true);
  setCondition(sheet, 'Prone', true);
  if (foe) sheet.grappleWith = { id: foe.id, ...(foe.name !== undefined && { name: foe.name }) };
}

export function endGrapple(sheet: Sheet): void {
  setCondition(sheet, 'Grappling', false);
  setCondition(sheet, 'Grappled', false);
}

function shoveText(net: number): string {
  return net > 1 ? 'They fall prone.' : 'They fall prone, unless they are stronger than you.';
}

export interface WithstandOptions extends RollOptions {
  name: HoldOrShove;
  /** The attacker's successes. */
  successes: number;
  /** The attacker's, given only for a shove. */
  strength?: number;
  wasProne?: boolean;
  foe?: KnownFoe;
  blocks?: boolean;
}

export const grapplingMoves = {
  /** A shove, a disarm or a grapple. A foe of the GM's blocks on the GM's screen. */
  struggle(turn, command: Omit<AttackOptions, 'weapon'> & { name: HoldOrShove }) {
    const { sheet } = turn;
    const { name, foe } = command;
    const wasProne = sheet.conditions.includes('Prone');
    turn.title = name;
    requireAbleToAct(turn);
    spendAction(turn, name === 'Grapple' ? 'slow' : 'fast');
    const modifiers = attackModifiers(sheet, UNARMED, { ...command, weapon: null });
    const { net } = skillRoll(turn, { ...CLOSE_COMBAT, modifiers }, command);
    if (net === 0) return;
    tell(turn, foe, { name, successes: net, strength: sheet.ratings.Strength, wasProne });
    if (name === 'Grapple') beginGrapple(sheet, 'Grappling', foe);
    const grappled = 'You both go down. They drop their weapon, and can only try to break free.';
    turn.note({ Shove: shoveText(net), Disarm: DISARMING, Grapple: grappled }[name]);
  },
  /** An opposed roll. A foe of the GM's resists on the GM's screen, which then says if the grapple has ended. */
  breakFree(turn, command: RollOptions & { isFree?: boolean }) {
    const { sheet } = turn;
    turn.title = 'Break free';
    requireAbleToAct(turn);
    if (!sheet.conditions.includes('Grappled')) refuse('Nobody has hold of you.');
    countAction(turn, 'slow');
    const { net } = skillRoll(turn, CLOSE_COMBAT, command);
    if (net === 0) return turn.note('They keep their hold.');
    if (sheet.grappleWith && !command.isFree && !command.against) {
      tell(turn, sheet.grappleWith, { name: 'Break free', successes: net });
      turn.note('You are free if the Referee rolls fewer successes for them.');
      return turn.offer('They rolled fewer', { isFree: true });
    }
    tell(turn, sheet.grappleWith, { name: 'End', was: 'Grappling', stands: false });
    endGrapple(sheet);
  },
  /** The grappler's side of an attempt to break free. It cannot be pushed, and a tie holds. */
  keepHold(turn, command: RollOptions & { successes: number; foe?: KnownFoe }) {
    const { sheet } = turn;
    turn.title = 'Keep hold';
    requireAlive(sheet);
    if (skillRoll(turn, { ...CLOSE_COMBAT, noPush: true }, command).net >= command.successes)
      return turn.note('You keep your hold.');
    turn.note('They break free.');
    tell(turn, command.foe, { name: 'End', was: 'Grappled', stands: false });
    endGrapple(sheet);
  },
  endGrapple(turn) {
    const { sheet } = turn;
    turn.title = 'The grapple ends';
    requireAlive(sheet);
    const was = sheet.conditions.includes('Grappled') ? 'Grappling' : 'Grappled';
    tell(turn, sheet.grappleWith, { name: 'End', was, stands: false });
    endGrapple(sheet);
  },
  /** A foe's shove, disarm or grapple that has succeeded, unless it is blocked. */
  withstand(turn, command: WithstandOptions) {
    const { sheet } = turn;
    const { name, foe, successes, strength, wasProne } = command;
    turn.title = `Against a ${name.toLowerCase()}`;
    requireAlive(sheet);
    const left = successes - (command.blocks ? rollBlock(turn, command) : 0);
    if (left < successesNeeded(name, strength, sheet.ratings.Strength)) {
      if (name === 'Grapple') tell(turn, foe, { name: 'End', was: 'Grappling', stands: !wasProne });
      return turn.note(left > 0 ? 'You are the stronger, and keep your feet.' : 'You block it.');
    }
    if (name === 'Shove') setCondition(sheet, 'Prone', true);
    if (name === 'Grapple') beginGrapple(sheet, 'Grappled', foe);
    const dropped =
      left > 1 ? 'You drop what you hold.' : 'You drop what you hold, unless it is in both hands.';
    const grappled = 'You both go down. You drop your weapon, and can only try to break free.';
    turn.note({ Shove: 'You are knocked down.', Disarm: dropped, Grapple: grappled }[name]);
  },
  /** A block of an attack that the sheet is not told of. */
  block(turn, command: RollOptions) {
    turn.title = 'Block';
    turn.figure('Their successes cancelled', rollBlock(turn, command));
  },
} satisfies Moves<Sheet>;
