import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { requireNoNegatives } from '../../../core/sheet/counters';
import { addEntry, entryWithId } from '../../../core/sheet/entries';
import { injuryIn, type BookInjury } from '../../../year-zero/injuries';
import { requireAlive } from '../../../year-zero/life';
import {
  armorOf,
  BLANK_ENTRIES,
  isBroken,
  maxHealth,
  playsAsAndroid,
  type Injury,
  type Sheet,
  type Turn,
} from '../../sheet';
import { SPANS } from '../../tables';
import { damageThrough } from './damage';
import { FATAL, FIRST_LASTING, limitOf, rollInjury, deathModifierOf } from './injury-roll';
import { settle } from '../owed';
import { requireAbleToAct, rollPool, skillRoll, type RollOptions } from '../skill-roll';

export interface DamageOptions {
  /** The weapon's own damage, and what extra successes added. */
  base: number;
  extra?: number;
  barrier?: number;
  piercing?: boolean;
  weakSpot?: boolean;
  ignoresArmor?: boolean;
}

export function die(turn: Turn, why: string): void {
  const { sheet } = turn;
  Object.assign(sheet, {
    dead: true,
    damage: maxHealth(sheet),
    owed: [],
    panics: [],
  } satisfies Partial<Sheet>);
  turn.note(`${why} You die.`);
}

/** Gives whether it broke them, or struck them already broken. */
export function loseHealth(turn: Turn, amount: number): boolean {
  const { sheet } = turn;
  sheet.damage = Math.min(maxHealth(sheet), sheet.damage + amount);
  if (amount === 0 || !isBroken(sheet)) return false;
  sheet.panics = [];
  return true;
}

/** Gives whether it calls for a critical injury. */
export function suffer(turn: Turn, amount: number): boolean {
  if (amount >= 2 * maxHealth(turn.sheet)) die(turn, 'That is twice your maximum Health.');
  const isCritical = !turn.sheet.dead && loseHealth(turn, amount);
  if (isCritical) turn.sheet.owed.push({ what: 'injury', about: null });
  return isCritical;
}

/** Gives the damage that gets through. */
export function takeDamage(
  turn: Turn,
  { base, extra = 0, barrier = 0, piercing, weakSpot, ignoresArmor }: DamageOptions,
): number {
  turn.title = 'Take damage';
  requireAlive(turn.sheet);
  requireNoNegatives(base, extra, barrier);
  const armor = ignoresArmor ? 0 : armorOf(turn.sheet);
  const { amount, why } = damageThrough({
    base,
    damage: base + extra,
    armor,
    barrier,
    lowered: Number(piercing ?? 0) + Number(weakSpot ?? 0),
  });
  turn.figure('Damage taken', amount, why);
  suffer(turn, amount);
  return amount;
}

interface InjuryOptions {
  /** The numbered injuries of the player's book. */
  book?: readonly BookInjury[];
  /** Amends the roll: an injury that is held already stands. */
  keepsRepeat?: boolean;
}

function criticalInjury(turn: Turn, { book, keepsRepeat }: InjuryOptions): void {
  const { sheet } = turn;
  turn.title = 'Critical injury';
  settle(sheet, 'injury');
  if (playsAsAndroid(sheet))
    turn.forbid('Androids have a table of their own. Roll on it in the book, and write the result in.');
  const isHeld = (rolled: number): boolean =>
    sheet.injuries.some((injury) => injury.row === rolled && injury.quantity > 0);
  const row = rollInjury(turn, isHeld, keepsRepeat);
  if (row >= FATAL) return die(turn, 'The injury is fatal.');
  const limit = limitOf(row);
  const rolled = { ...BLANK_ENTRIES.injuries, row, limit, deathModifier: deathModifierOf(row) };
  const known = injuryIn(book, row);
  if (known) {
    const injury = addEntry(sheet.injuries, { ...rolled, ...known });
    // The book's may have been saved after treatment, or from a row with these left empty.
    injury.limit ??= rolled.limit;
    injury.deathModifier ||= rolled.deathModifier;
    return turn.note(
      `From your book: ${injury.name}.${injury.limit ? ` Lethal: a death roll every ${injury.limit}.` : ''}`,
    );
  }
  if (row < FIRST_LASTING) return turn.note(`Nothing lasting. See row ${row} in the book.`);

  addEntry(sheet.injuries, { ...rolled, name: `Critical injury ${row}`, unwritten: true });
  turn.note(
    `${limit ? `Lethal: a death roll every ${limit}.` : 'Not lethal.'} Look up row ${row}, and write in its name and effect.`,
  );
}

export function deathRoll(turn: Turn, options: RollOptions): void {
  const { sheet } = turn;
  const { about } = settle(sheet, 'death');
  const injury = sheet.injuries.find(({ id }) => id === about);
  turn.title = 'Death roll';
  const modifiers = injury
    ? [{ source: injury.name, amount: injury.deathModifier, topic: 'Injuries and death' }]
    : [];
  if (rollPool(turn, { rating: 'Stamina', modifiers, noPush: true, noStress: true }, options) === 0)
    return die(turn, 'Your body gives out.');
  // Only removing its cause ends the death rolls for hardship.
  const cause = injury ?? sheet.brokenBy?.find(({ hazard }) => hazard === about && hazard !== 'hardship');
  if (!cause) return turn.note('You hold on.');
  cause.survived = Math.min(3, cause.survived + 1);
  if (cause.survived < 3) return turn.note(`You hold on: ${cause.survived} of 3.`);
  turn.note(`That is three: no more death rolls for this ${injury ? 'injury' : about}.`);
  sheet.brokenBy &&= sheet.brokenBy.filter((each) => each !== cause);
}

export function isDeadly({ limit, survived }: Injury): boolean {
  return limit !== null && survived < 3;
}

/** Success stabilises. Failure shortens the limit, and past a round that is death. */
export function firstAid(turn: Turn, injury: Injury, success: boolean): void {
  const shorter = SPANS[SPANS.findIndex((span) => span === injury.limit) - 1];
  if (!success && !shorter) return die(turn, 'The treatment fails, and there is no time left.');
  injury.limit = success ? null : (shorter ?? null);
  turn.note(
    success ? `${injury.name} is stabilised.` : `${injury.name} worsens: a death roll every ${shorter}.`,
  );
}

function lethalInjury(sheet: Sheet, id: number): Injury {
  const injury = entryWithId(sheet.injuries, id);
  if (isDeadly(injury)) return injury;
  refuse(`${injury.name} is ${injury.limit ? 'no longer' : 'not'} lethal.`);
}

export const harmMoves = {
  damage(turn, command: DamageOptions) {
    requireAlive(turn.sheet);
    takeDamage(turn, command);
  },
  criticalInjury(turn, command: InjuryOptions) {
    requireAlive(turn.sheet);
    criticalInjury(turn, command);
  },
  deathRoll(turn, command: RollOptions) {
    requireAlive(turn.sheet);
    deathRoll(turn, command);
  },
  treatSelf(turn, command: RollOptions & { injury: number }) {
    const { sheet } = turn;
    requireAlive(sheet);
    const injury = lethalInjury(sheet, command.injury);
    turn.title = 'First aid on yourself';
    requireAbleToAct(turn);
    const modifiers = [{ source: 'On yourself', amount: -2, topic: 'Injuries and death' }];
    const net = skillRoll(turn, { rating: 'Medical Aid', modifiers }, command);
    firstAid(turn, injury, net > 0);
  },
  treated(turn, { injury, success }: { injury: number; success: boolean }) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'First aid';
    firstAid(turn, lethalInjury(sheet, injury), success);
  },
} satisfies Moves<Sheet>;
