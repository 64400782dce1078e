import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { entryWithId } from '../../core/sheet/entries';
import { askInPrivate } from '../../core/table/to-gm';
import { requireAlive } from '../../year-zero/life';
import { countFaces } from '../../year-zero/pool';
import type { Sheet, Turn } from '../sheet';
import { requireNothingOwed } from './owed';
import { requireAbleToAct, rollPool, type RollOptions } from './skill-roll';
import { supplyRoll } from './supplies';
import { passTime } from './time';

const AMBUSH_TEXT = 'You take the lowest card, and your first attack has +2 dice and meets no defence.';

interface DetectOptions extends RollOptions {
  /** Amends a roll that was won: what the winner does with it. */
  stealth?: Sheet['stealth'];
}

/** An open opposed roll, so equal successes are a tie, even with none on either side. */
function detect(turn: Turn, command: DetectOptions): void {
  const { sheet } = turn;
  const { against = 0, stealth } = command;
  turn.title = 'Who sees whom';
  requireNothingOwed(sheet);
  rollPool(turn, { rating: 'Observation' }, { ...command, passive: true });
  const roll = turn.events.findLast((event) => event.type === 'roll');
  if (!roll) return;
  // Someone in hiding makes this roll only once they act, which ends the hiding.
  delete sheet.stealth;
  const lead = countFaces(roll.dice, 6) - against;
  if (lead < 0) {
    roll.verdict = 'They see you first';
    return turn.note('Unless a teammate does better, they may show themselves, ambush, hide or back away.');
  }
  if (lead === 0) {
    Object.assign(roll, { verdict: 'You see each other', grade: 'partial' });
    return turn.note('Unless a teammate does better, draw initiative.');
  }
  Object.assign(roll, { verdict: 'You see them first', grade: 'success' });
  if (stealth) sheet.stealth = stealth;
  if (stealth) return turn.note(stealth === 'hiding' ? 'To find you, they have to search.' : AMBUSH_TEXT);
  turn.note('Show yourself, ambush them, hide if there is cover, or back out.');
  turn.offer('Ambush', { stealth: 'ambushing' });
  turn.offer('Hide', { stealth: 'hiding' });
}

export const stealthMoves = {
  detect,
  /** Finding a place takes a stretch. */
  hide(turn) {
    requireAbleToAct(turn);
    if (turn.sheet.stealth === 'hiding') refuse('You are hiding already.');
    passTime(turn, { span: 'stretch' });
    turn.title = 'Hide, for a stretch';
    turn.sheet.stealth = 'hiding';
  },
  /** For what a teammate's roll has won, or the table has ruled. */
  setStealth(turn, { stealth }: Pick<DetectOptions, 'stealth'>) {
    requireAlive(turn.sheet);
    turn.title = 'Set by hand';
    if (stealth) turn.sheet.stealth = stealth;
    else delete turn.sheet.stealth;
  },
  /** `power` is the id of the supply that the tracker runs on. */
  track(turn, { power }: { power: number }) {
    const { sheet } = turn;
    turn.title = 'Motion tracker';
    requireAbleToAct(turn);
    const supply = entryWithId(sheet.supplies, power);
    if (supply.rating === 0) refuse(`${supply.name} is empty.`);
    if (sheet.tracked) turn.forbid('The tracker gives one reading a stretch.');
    supply.rating = supplyRoll(turn, 'Power roll', supply.rating);
    sheet.tracked = true;
    turn.note('The GM says what has moved within its range in the last stretch. A ping is no sighting.');
    askInPrivate(turn, 'Motion tracker');
  },
} satisfies Moves<Sheet>;
