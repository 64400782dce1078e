import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { requireNoNegatives } from '../../core/sheet/counters';
import { addEntry, entryWithId } from '../../core/sheet/entries';
import { injuryIn, type BookInjury } from '../../year-zero/injuries';
import { requireAlive } from '../../year-zero/life';
import { armorOn, BLANK_ENTRIES, incapacityOf, type Injury, type Sheet, type Turn } from '../sheet';
import { SPANS, type Location } from '../tables';
import { loseTurn, spendAction } from '../combat/actions';
import { rollBlock } from '../combat/block';
import { isFatal, penetrate, rollCritical, rollLocation, type Cover } from '../combat/damage';
import { fallBehind } from '../travel/rota';
import { owed, OWED_NAMES, requireNothingOwed } from './owed';
import { ratingsFor, skillRoll, type RollOptions, type RollSpec } from './skill-roll';
import { die, harm, requireAbleToAct, setCondition, wearDown } from './state';

export interface HitOptions extends RollOptions {
  base: number;
  extra?: number;
  /** 0 for a blow that cannot cause a critical injury. */
  crit: number;
  armorModifier?: number;
  /** Rolled if left out. */
  location?: Location;
  cover?: Cover;
  gunfire?: boolean;
  /** The character blocks it. In close combat, `extra` is the attacker's successes past the first. */
  blocks?: boolean;
  unblockable?: boolean;
  /** It is a diving blow, which knocks the character prone. */
  fells?: boolean;
  /** The numbered injuries of the player's book. */
  book?: readonly BookInjury[];
}

export interface NerveOptions extends RollOptions {
  /** No comrade is in sight, so unit morale does not help. */
  alone?: boolean;
}

export function takeHit(
  turn: Turn,
  { base, extra = 0, crit, armorModifier = 0, cover, gunfire, ...command }: HitOptions,
): void {
  const { sheet } = turn;
  const location = command.location ?? rollLocation(turn);
  const armor = armorOn(sheet, location);
  const { amount, why, piercedArmor } = penetrate(
    { base, raw: base + extra, armorModifier },
    location,
    cover,
    armor?.armor ?? 0,
  );
  turn.figure('Damage taken', amount, why);
  if (
    armor &&
    piercedArmor &&
    turn.rollDie('armor', `${armor.name} pierced`, 6, (face) =>
      face === 1 ? 'worn down' : 'not damaged',
    ) === 1
  )
    armor.armor -= 1;
  harm(turn, 'Damage', amount);
  if (command.fells) setCondition(sheet, 'Prone', true);

  const row = rollCritical(turn, amount, crit, location);
  if (isFatal(location, row)) return die(turn, 'The injury is fatal.');
  const known = row === null ? undefined : injuryIn(command.book, row, location);
  if (known) {
    const injury = addEntry(sheet.injuries, { ...BLANK_ENTRIES.injuries, ...known });
    turn.note(`From your book: ${injury.name}.`);
  } else if (row !== null) {
    addEntry(sheet.injuries, {
      ...BLANK_ENTRIES.injuries,
      name: `Critical injury, ${location} ${row}`,
      row,
      unwritten: true,
      location,
    });
    turn.note(`Look up row ${row} for the ${location}, and write in its effect and whether it is lethal.`);
  }
  if (gunfire && !incapacityOf(sheet)) sheet.owed.push({ what: 'coolness', injury: null });
}

function coolness(turn: Turn, options: NerveOptions): void {
  const { sheet } = turn;
  turn.title = 'Coolness under fire';
  sheet.tested = true;
  const ratings: RollSpec['ratings'] = options.alone
    ? ['Coolness under fire']
    : ['Coolness under fire', 'Unit morale'];
  if (skillRoll(turn, { ratings, noPush: true }, options).net > 0) return turn.note('You keep your head.');
  turn.note('You hit the dirt, and lose both actions of your next turn. Others in your hex must roll too.');
  turn.requests.push({ kind: 'coolness' });
  setCondition(sheet, 'Prone', true);
  loseTurn(sheet);
  harm(turn, 'Stress', 1, 'suppressed');
}

/** A Stamina roll, which has no tool to take a push's damage. */
function stamina(turn: Turn, options: RollOptions, spec: Partial<RollSpec> = {}): boolean {
  return (
    skillRoll(
      turn,
      { ratings: ratingsFor('Stamina'), noPush: incapacityOf(turn.sheet) !== null, ...spec },
      { ...options, tool: undefined },
    ).net > 0
  );
}

function owedRoll(turn: Turn, options: NerveOptions): void {
  const { what } = owed.settle(turn.sheet, turn.sheet.owed[0]?.what ?? 'death');
  turn.title = OWED_NAMES[what];
  if (what === 'coolness') return coolness(turn, options);
  const modifiers = [
    { source: 'Fourth march today', amount: what === 'fourth march' ? -2 : 0, topic: 'Shift tasks' },
  ];
  if (stamina(turn, options, { modifiers })) return turn.note('You hold on.');
  if (what === 'death') die(turn, 'Your body gives out.');
  else if (what === 'poisoning') turn.note('You have food poisoning. Note it under Diseases.');
  else fallBehind(turn, what === 'rain march');
}

function lethalInjury(sheet: Sheet, id: number): Injury {
  const injury = entryWithId(sheet.injuries, id);
  return injury.limit ? injury : refuse(`${injury.name} is not lethal.`);
}

/** Each success lengthens the limit a step, and past a shift the injury is stable. */
export function lengthenLimit(turn: Turn, injury: Injury): void {
  injury.limit = SPANS[SPANS.findIndex((span) => span === injury.limit) + 1] ?? null;
  turn.note(
    injury.limit
      ? `${injury.name}: a death save every ${injury.limit} now.`
      : `${injury.name} is stabilised.`,
  );
}

function cold(turn: Turn, options: RollOptions): void {
  const { sheet } = turn;
  turn.title = 'Against the cold';
  requireNothingOwed(sheet);
  if (sheet.collapsedFrom === 'Hypothermic')
    return die(turn, 'Hypothermic and incapacitated, you do not last.');
  if (stamina(turn, options)) return turn.note('You bear it.');
  setCondition(sheet, 'Hypothermic', true);
  wearDown(turn, 'Hypothermic', 'Damage');
  wearDown(turn, 'Hypothermic', 'Stress');
}

export const harmMoves = {
  hit(turn, command: HitOptions) {
    const { base, extra = 0, crit, cover, blocks, gunfire, unblockable } = command;
    requireAlive(turn.sheet);
    requireNoNegatives(base, extra, crit, cover?.rating);
    turn.title = blocks ? 'Block' : 'Take damage';
    if (blocks && (gunfire || unblockable)) turn.forbid('That attack cannot be blocked.');
    const cancelled = blocks ? rollBlock(turn, command) : 0;
    if (cancelled > extra) return turn.note('You block the blow.');
    takeHit(turn, { ...command, extra: extra - cancelled });
  },
  coolness(turn, command: NerveOptions) {
    const { sheet } = turn;
    requireAlive(sheet);
    if (sheet.owed[0]?.what === 'coolness') owed.settle(sheet, 'coolness');
    else requireNothingOwed(sheet);
    coolness(turn, command);
  },
  owedRoll(turn, command: NerveOptions) {
    requireAlive(turn.sheet);
    owedRoll(turn, command);
  },
  treatSelf(turn, command: RollOptions & { injury: number }) {
    const { sheet } = turn;
    requireAlive(sheet);
    const injury = lethalInjury(sheet, command.injury);
    const modifiers = [{ source: 'On yourself', amount: -2, topic: 'Injuries and death' }];
    turn.title = 'Treat yourself';
    requireAbleToAct(turn);
    spendAction(turn, 'slow');
    if (skillRoll(turn, { ratings: ratingsFor('Medical Aid'), modifiers }, command).net > 0)
      lengthenLimit(turn, injury);
  },
  treated(turn, { injury }: { injury: number }) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Treated';
    lengthenLimit(turn, lethalInjury(sheet, injury));
  },
  cold(turn, command: RollOptions) {
    requireAlive(turn.sheet);
    cold(turn, command);
  },
  radiation(turn, command: RollOptions) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Against radiation';
    requireNothingOwed(sheet);
    const modifiers = [
      { source: '4 less your rads', amount: 4 - sheet.rads - sheet.permanentRads, topic: 'Radiation' },
    ];
    turn.note(
      stamina(turn, command, { modifiers })
        ? 'You do not fall sick.'
        : 'You fall sick. Note it under Diseases.',
    );
  },
} satisfies Moves<Sheet>;
