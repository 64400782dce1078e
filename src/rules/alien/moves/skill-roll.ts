import type { Forecast } from '../../core/dice/odds';
import { isOneOf } from '../../core/dice/tables';
import type { ShownDie } from '../../core/engine/events';
import { refuse } from '../../core/engine/turn';
import { entryModifiers, showModifier, type EntryModifier, type Modifier } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import {
  countFaces,
  helpModifiers,
  MOST_HELPERS,
  poolOdds,
  poolVerdict,
  rollInto,
  situationModifier,
  type PoolOptions,
} from '../../year-zero/pool';
import { weaponsBearing } from '../../year-zero/weapons';
import {
  gearInUse,
  isBroken,
  nameOf,
  notStored,
  playsAsAndroid,
  skillOf,
  type Sheet,
  type Turn,
} from '../sheet';
import { attributeOf, RESPONSE_RULES, SITUATIONS, SKILLS, type Rating } from '../tables';
import { chanceIfPushed, chanceOfResponse, chanceOfSixes } from './odds';
import { requireNothingOwed } from './owed';
import { gainStress, stressResponse } from './stress';

export interface RollOptions extends PoolOptions {
  /** For an attack: its weapon's id, or null for bare hands. */
  weapon?: number | null;
  /** The roll carries out the orders that the sheet holds. */
  obeys?: boolean;
  // The rest amend a roll.
  pushes?: number;
  /** A story point was spent after this many pushes. */
  storyPointAt?: number;
  respond?: boolean;
}

export interface RollSpec {
  rating: Rating;
  modifiers?: Modifier[];
  noPush?: boolean;
  noStress?: boolean;
}

const MOST_BASE_DICE = 40;

/** A supply that has run out does nothing. */
export function offeredModifiers(
  sheet: Sheet,
  rating: Rating,
  { toggled, weapon }: RollOptions,
): EntryModifier[] {
  const { talents, injuries } = sheet;
  const gear = gearInUse(sheet);
  const supplies = sheet.supplies.filter((supply) => supply.rating > 0);
  const weapons = weaponsBearing(notStored(sheet.weapons), weapon, skillOf);
  return entryModifiers(
    { talents, gear, weapons, supplies, injuries },
    [rating, attributeOf(rating)],
    toggled,
  );
}

/** The one list behind the tray, the odds and the roll. Its sum is the number of base dice. */
function modifiersOf(
  sheet: Sheet,
  { rating, modifiers = [], noPush }: RollSpec,
  options: RollOptions,
): Modifier[] {
  const attribute = attributeOf(rating);
  const hampering = sheet.responses.filter((response) => RESPONSE_RULES[response].hampers === attribute);
  return [
    ...[...new Set([attribute, rating])].map((each) => ({
      source: each,
      amount: sheet.ratings[each],
      topic: 'Skill rolls',
    })),
    ...[
      ...modifiers,
      ...SITUATIONS.filter(
        ({ id, skills }) => options.situations?.includes(id) && isOneOf(skills, rating),
      ).map(situationModifier),
      ...hampering.map((response) => ({
        source: nameOf(sheet, response),
        amount: -2,
        topic: 'Stress response',
      })),
      ...offeredModifiers(sheet, rating, options).filter(({ on }) => on),
      ...helpModifiers(sheet, options, noPush),
      ...(sheet.orders && options.obeys && !options.passive
        ? [{ source: `${sheet.orders.from}’s orders`, amount: sheet.orders.dice, topic: 'Command' }]
        : []),
      { source: 'GM’s modifier', amount: options.modifier ?? 0 },
    ].filter(({ amount }) => amount !== 0),
  ];
}

/** The dice of a plain roll or attack, as the sheet stands. */
export function poolFor(
  sheet: Sheet,
  spec: RollSpec,
  options: RollOptions,
): { base: number; stress: number } {
  const base = sum(modifiersOf(sheet, spec, options).map(({ amount }) => amount));
  return { base: Math.max(1, base), stress: playsAsAndroid(sheet) ? 0 : sheet.stress };
}

function pushesAllowed(sheet: Sheet, spec: RollSpec, { passive }: RollOptions): number {
  if (spec.noPush || passive || playsAsAndroid(sheet) || sheet.responses.includes('Deflated')) return 0;
  return sheet.talents.some(({ secondPush }) => secondPush === attributeOf(spec.rating)) ? 2 : 1;
}

const poolText = (base: number, stress: number): string =>
  `${base} base${stress ? ` + ${stress} stress` : ''} ${base + stress === 1 ? 'die' : 'dice'}`;

function forecastOf(
  modifiers: Modifier[],
  base: number,
  stress: number,
  options: RollOptions,
  pushable: boolean,
): Forecast {
  const needed = (options.against ?? 0) + 1;
  return {
    modifiers: modifiers.map(showModifier),
    pool: poolText(base, stress),
    odds: poolOdds(chanceOfSixes(base + stress, needed), chanceOfSixes(base + stress, needed + 1)),
    asides: [
      ...(pushable ? [{ label: 'Success if pushed', chance: chanceIfPushed(base, stress, needed) }] : []),
      ...(stress && !options.passive ? [{ label: 'Stress response', chance: chanceOfResponse(stress) }] : []),
    ],
  };
}

function checkOptions(turn: Turn, { helpers = 0, against = 0 }: RollOptions): void {
  if (helpers < 0 || helpers > MOST_HELPERS) refuse(`Up to ${MOST_HELPERS} can help.`);
  if (against < 0 || against > MOST_BASE_DICE) refuse('The opposition cannot have that many successes.');
  if (helpers && turn.sheet.panics.includes('Paranoid'))
    turn.forbid(`${nameOf(turn.sheet, 'Paranoid')}: you accept no help.`);
}

function spendStoryPoint({ sheet }: Turn, base: ShownDie[]): void {
  if (sheet.storyPoints === 0) refuse('You have no story point.');
  (base.find(({ face }) => face !== 6) ?? refuse('Every base die shows a 6 already.')).face = 6;
  sheet.storyPoints -= 1;
}

const stressDie = (): ShownDie => ({ sides: 6, face: 0, special: 'stress' });
const missed = (dice: ShownDie[]): ShownDie[] => dice.filter(({ face }) => face !== 6);

/** One die is added even when Jumpy makes the push cost 2. */
function push(turn: Turn, number: number, base: ShownDie[], stress: ShownDie[]): void {
  if (countFaces(stress, 1) > 0) refuse('A 1 on a stress die bars pushing.');
  const jumpy = turn.sheet.responses.includes('Jumpy');
  gainStress(turn, jumpy ? 2 : 1, jumpy ? `pushed while ${nameOf(turn.sheet, 'Jumpy')}` : 'pushed');
  stress.push(stressDie());
  const label = number === 1 ? 'Push' : 'Second push';
  const pickUp = `Roll ${poolText(missed(base).length, missed(stress).length)}. Sixes stay.`;
  rollInto(turn, missed(base), {
    id: `base ${number}`,
    label: `${label}, base dice`,
    readAs: 'sixes',
    withStress: true,
    pickUp,
  });
  rollInto(turn, missed(stress), {
    id: `stress ${number}`,
    label: `${label}, stress dice`,
    readAs: 'stress',
    pickUp,
  });
}

function marked(die: ShownDie): ShownDie {
  if (die.face === 6) return { ...die, counts: 'good' };
  return die.special && die.face === 1 ? { ...die, counts: 'bad' } : die;
}

/** Rolls, pushes and responds as the options say, and gives the successes left after the opposition's. */
export function rollPool(turn: Turn, spec: RollSpec, options: RollOptions): number {
  const { sheet } = turn;
  checkOptions(turn, options);
  const modifiers = modifiersOf(sheet, spec, options);
  const baseCount = Math.max(1, sum(modifiers.map(({ amount }) => amount)));
  if (baseCount > MOST_BASE_DICE) refuse(`A roll has 1 to ${MOST_BASE_DICE} base dice.`);
  const { pushes = 0, storyPointAt } = options;
  const allowed = pushesAllowed(sheet, spec, options);
  if (pushes > allowed) refuse(allowed ? 'This roll cannot be pushed again.' : 'This roll cannot be pushed.');

  const base: ShownDie[] = Array.from({ length: baseCount }, () => ({ sides: 6, face: 0 }));
  const stress = Array.from({ length: spec.noStress || playsAsAndroid(sheet) ? 0 : sheet.stress }, stressDie);
  rollInto(turn, base, {
    id: 'base',
    label: 'Base dice',
    readAs: 'sixes',
    withStress: stress.length > 0,
    forecast: forecastOf(modifiers, base.length, stress.length, options, allowed > 0),
  });
  rollInto(turn, stress, { id: 'stress', label: 'Stress dice', readAs: 'stress' });
  for (let done = 0; done <= pushes; done++) {
    if (done > 0) push(turn, done, base, stress);
    if (storyPointAt === done) spendStoryPoint(turn, base);
  }

  const dice = [...base, ...stress].map(marked);
  const net = Math.max(0, countFaces(dice, 6) - (options.against ?? 0));
  const event = {
    type: 'roll',
    dice,
    modifiers: modifiers.map(showModifier),
    bonus: 0,
    total: null,
    ...poolVerdict(net),
  } satisfies Turn['events'][number];
  turn.events.push(event);
  if (options.against)
    turn.figure('Cancelled by the opposition', Math.min(options.against, countFaces(dice, 6)));
  if (pushes) turn.title += ', pushed';

  const triggered = countFaces(stress, 1) > 0 && !options.passive;
  if (triggered && options.respond) {
    const response = stressResponse(turn);
    if (response === 'Mess Up') Object.assign(event, { verdict: response, grade: 'failure' });
    else if (response)
      Object.assign(event, {
        verdict: `${event.verdict} · ${nameOf(sheet, response)}`,
        grade: net ? 'partial' : 'failure',
      });
    return response === 'Mess Up' ? 0 : net;
  }
  if (triggered) {
    sheet.owed.unshift({ what: 'response', about: turn.title.slice(0, 100) });
    turn.offer('Stress response', { respond: true }, 'owed');
  } else if (pushes < allowed) {
    turn.offer(`Push · +${sheet.responses.includes('Jumpy') ? 2 : 1} stress`, { pushes: pushes + 1 }, 'main');
  }
  if (storyPointAt === undefined && sheet.storyPoints > 0 && missed(base).length > 0) {
    turn.offer('Spend a story point', { storyPointAt: pushes });
  }
  return net;
}

export function requireAbleToAct(turn: Turn): void {
  const { sheet } = turn;
  requireNothingOwed(sheet);
  if (isBroken(sheet)) turn.forbid('Broken, you can only move.');
  if (sheet.panics.includes('Catatonic'))
    turn.forbid(`${nameOf(sheet, 'Catatonic')}: you can do nothing until the panic ends.`);
}

/** A roll by choice. An untrained success is noted, since learning the skill needs one. */
export function skillRoll(turn: Turn, spec: RollSpec, options: RollOptions): number {
  const { sheet } = turn;
  const net = rollPool(turn, spec, options);
  if (!spec.noPush && !options.passive) delete sheet.help;
  if (options.obeys && !options.passive) delete sheet.orders;
  if (net > 0 && isOneOf(SKILLS, spec.rating) && sheet.ratings[spec.rating] === 0)
    sheet.tried[spec.rating] = sheet.session;
  return net;
}

/** Lets the GM's screen show that this round's turn has been taken. */
export function markActed(sheet: Sheet): void {
  if (sheet.round !== undefined) sheet.actedIn = sheet.round;
}
