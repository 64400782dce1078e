import type { ShownDie } from '../../core/engine/events';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { requireNoNegatives } from '../../core/sheet/counters';
import { addEntry, entryWithId } from '../../core/sheet/entries';
import { injuryIn, type BookInjury } from '../../year-zero/injuries';
import { requireAlive } from '../../year-zero/life';
import { countFaces, rollInto } from '../../year-zero/pool';
import {
  armorOf,
  BLANK_ENTRIES,
  isBroken,
  LIMITS,
  maxHealth,
  playsAsAndroid,
  type Injury,
  type Sheet,
  type Turn,
} from '../sheet';
import { SPANS, type Span } from '../tables';
import { damageThrough } from './damage';
import { requireNothingOwed, settle } from './owed';
import { requireAbleToAct, rollPool, skillRoll, type RollOptions } from './skill-roll';
import { gainStress } from './stress';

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
function loseHealth(turn: Turn, amount: number): boolean {
  const { sheet } = turn;
  sheet.damage = Math.min(maxHealth(sheet), sheet.damage + amount);
  if (amount === 0 || !isBroken(sheet)) return false;
  sheet.panics = [];
  return true;
}

export function suffer(turn: Turn, amount: number): void {
  if (amount >= 2 * maxHealth(turn.sheet)) die(turn, 'That is twice your maximum Health.');
  else if (loseHealth(turn, amount)) turn.sheet.owed.push({ what: 'injury', about: null });
}

function takeDamage(
  turn: Turn,
  { base, extra = 0, barrier = 0, piercing, weakSpot, ignoresArmor }: DamageOptions,
): void {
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
}

/** The bands of the D66 table. Its rows are the book's, for the player to write in. */
const SEVERITIES: readonly { from: number; limit: Span | null }[] = [
  { from: 61, limit: 'round' },
  { from: 53, limit: 'stretch' },
  { from: 44, limit: 'shift' },
  { from: 14, limit: null },
];

function criticalInjury(turn: Turn, book?: readonly BookInjury[]): void {
  const { sheet } = turn;
  turn.title = 'Critical injury';
  settle(sheet, 'injury');
  if (playsAsAndroid(sheet))
    turn.forbid('Androids have a table of their own. Roll on it in the book, and write the result in.');
  const [tens = 1, units = 1] = turn.roll({
    id: 'injury',
    label: turn.title,
    sides: 6,
    count: 2,
    readAs: 'digits',
  });
  const row = tens * 10 + units;
  turn.events.push({
    type: 'figure',
    label: 'D66',
    value: String(row),
    dice: [tens, units].map((face) => ({ sides: 6, face })),
  });
  if (row >= 64) return die(turn, 'The injury is fatal.');
  const severity = SEVERITIES.find(({ from }) => row >= from);
  const limit = severity?.limit ?? null;
  const rolled = { ...BLANK_ENTRIES.injuries, row, limit, deathModifier: limit === 'round' ? -units : 0 };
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
  if (!severity) return turn.note(`Nothing lasting. See row ${row} in the book.`);

  addEntry(sheet.injuries, { ...rolled, name: `Critical injury ${row}`, unwritten: true });
  turn.note(
    `${limit ? `Lethal: a death roll every ${limit}.` : 'Not lethal.'} Look up row ${row}, and write in its name and effect.`,
  );
}

function deathRoll(turn: Turn, options: RollOptions): void {
  const { sheet } = turn;
  const { about } = settle(sheet, 'death');
  const injury = sheet.injuries.find(({ id }) => id === about);
  turn.title = 'Death roll';
  const modifiers = injury
    ? [{ source: injury.name, amount: injury.deathModifier, topic: 'Injuries and death' }]
    : [];
  if (rollPool(turn, { rating: 'Stamina', modifiers, noPush: true, noStress: true }, options) === 0)
    return die(turn, 'Your body gives out.');
  if (!injury) return turn.note('You hold on.');
  injury.survived = Math.min(3, injury.survived + 1);
  turn.note(
    injury.survived < 3
      ? `You hold on: ${injury.survived} of 3.`
      : 'That is three: no more death rolls for this injury.',
  );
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

/** Want of air, water, food or sleep, or heat and cold. */
function hardship(turn: Turn, command: RollOptions & { sleep?: boolean }): void {
  const { sheet } = turn;
  turn.title = 'Hardship';
  requireNothingOwed(sheet);
  if (playsAsAndroid(sheet)) turn.forbid('Hardship does not touch an android.');
  if (skillRoll(turn, { rating: 'Survival' }, command) > 0) return turn.note('You bear it for now.');
  gainStress(turn, 1, 'hardship');
  if (!sheet.fatigued) return void (sheet.fatigued = true);
  if (!loseHealth(turn, 1)) return;
  if (command.sleep) turn.note('You pass out for a shift.');
  else {
    turn.note(
      'Roll for hardship at each interval until you are relieved: every failure is another death roll.',
    );
    sheet.owed.push({ what: 'death', about: null });
  }
}

function sixesAmong(turn: Turn, label: string, length: number): number {
  if (length < 1 || length > LIMITS.radiation.max)
    refuse(`${label} takes 1 to ${LIMITS.radiation.max} dice.`);
  const dice = Array.from({ length }, (): ShownDie => ({ sides: 6, face: 0 }));
  rollInto(turn, dice, { id: 'damage', label, readAs: 'sixes' });
  const sixes = countFaces(dice, 6);
  const shown = dice.map((each): ShownDie => (each.face === 6 ? { ...each, counts: 'bad' } : each));
  turn.events.push({
    type: 'roll',
    dice: shown,
    modifiers: [],
    bonus: 0,
    total: null,
    verdict: `${sixes} damage`,
    grade: sixes ? 'failure' : 'success',
  });
  return sixes;
}

function fall(turn: Turn, command: RollOptions & { metres: number; jump?: boolean }): void {
  turn.title = command.jump ? 'Jump down' : 'Fall';
  if (command.metres < 1) refuse('A fall is 1 metre or more.');
  if (command.jump) requireAbleToAct(turn);
  const saved = command.jump ? skillRoll(turn, { rating: 'Mobility' }, command) : 0;
  const amount = Math.max(0, Math.floor(command.metres / 2) - saved);
  turn.figure('Damage taken', amount, `half of ${command.metres} m${saved ? `, Mobility −${saved}` : ''}`);
  suffer(turn, amount);
}

export const harmMoves = {
  damage(turn, command: DamageOptions) {
    requireAlive(turn.sheet);
    takeDamage(turn, command);
  },
  /** `book` holds the numbered injuries of the player's book. */
  criticalInjury(turn, { book }: { book?: readonly BookInjury[] }) {
    requireAlive(turn.sheet);
    criticalInjury(turn, book);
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
  hardship(turn, command: RollOptions & { sleep?: boolean }) {
    requireAlive(turn.sheet);
    hardship(turn, command);
  },
  fall(turn, command: RollOptions & { metres: number; jump?: boolean }) {
    requireAlive(turn.sheet);
    fall(turn, command);
  },
  fire(turn, { intensity }: { intensity: number }) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Fire';
    const sixes = sixesAmong(turn, turn.title, intensity);
    if (sixes && armorOf(sheet)) turn.figure('Stopped by armor', Math.min(sixes, armorOf(sheet)));
    suffer(turn, Math.max(0, sixes - armorOf(sheet)));
  },
  irradiate(turn) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Radiation';
    sheet.radiation += 1;
    suffer(turn, sixesAmong(turn, turn.title, sheet.radiation));
  },
} satisfies Moves<Sheet>;
