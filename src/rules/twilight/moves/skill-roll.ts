import type { Forecast } from '../../core/dice/odds';
import { isOneOf } from '../../core/dice/tables';
import type { ShownDie, ShownModifier } from '../../core/engine/events';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import {
  entryModifiers,
  entryWithId,
  showModifier,
  type EntryModifier,
  type Modifier,
} from '../../core/sheet/entries';
import { listed, plural, sum } from '../../core/sheet/numbers';
import {
  countFaces,
  helpModifiers,
  MOST_HELPERS,
  poolOdds,
  poolVerdict,
  rollInto,
  type PoolOptions,
} from '../../year-zero/pool';
import { weaponsBearing } from '../../year-zero/weapons';
import { skillOf, type Gear, type Sheet, type Turn, type Weapon } from '../sheet';
import {
  ATTRIBUTES,
  attributeOf,
  LETTERS,
  sidesOf,
  SKILLS,
  type Attribute,
  type Rating,
  type Skill,
} from '../tables';
import { harm, requireAbleToAct } from './state';
import { chanceIfPushed, chanceOf, isRerolled, stepDice, successesOn } from './step-dice';

export interface RollOptions extends PoolOptions {
  /** The id of the gear that is used, and takes a push's damage. */
  tool?: number;
  /** The same, for the vehicle that is driven. */
  vehicle?: number;
  /** For a roll made with a weapon: its id, or null for bare hands. */
  weapon?: number | null;
  // The rest amend a roll.
  push?: boolean;
  /** The base dice showing a success that the push re-rolls as well. */
  release?: number[];
  mark?: boolean;
}

export interface RollSpec {
  /** Whose dice are rolled. */
  ratings: readonly Rating[];
  modifiers?: Modifier[];
  noPush?: boolean;
  weapon?: Weapon;
  /** What takes a push's damage, if it is not on this sheet. */
  tool?: { name: string; reliability: number };
  /** Only a shot can jam. */
  firing?: boolean;
  ammoDice?: number;
}

export interface Roll {
  /** The successes left after the opposition's. */
  net: number;
  ammo: ShownDie[];
}

export function ratingsFor(rating: Attribute | Skill): Rating[] {
  return [...new Set([attributeOf(rating), rating])];
}

/** What is packed away or broken does nothing. */
export function offeredModifiers(
  sheet: Sheet,
  ratings: readonly Rating[],
  { toggled, weapon, vehicle }: RollOptions,
): EntryModifier[] {
  const { specialties, injuries } = sheet;
  const works = ({ packed, reliability }: Gear | Weapon): boolean => !packed && reliability !== 0;
  const atHand = sheet.weapons.filter((each) => each.id === weapon || works(each));
  const weapons = weaponsBearing(atHand, weapon, skillOf);
  const vehicles = sheet.vehicles.filter(({ id }) => id === vehicle);
  return entryModifiers(
    { specialties, gear: sheet.gear.filter(works), weapons, vehicles, injuries },
    ratings,
    toggled,
  );
}

/** The one list behind the tray, the odds and the roll. Its sum steps the dice. */
function modifiersOf(
  sheet: Sheet,
  { ratings, modifiers = [], noPush }: RollSpec,
  options: RollOptions,
): Modifier[] {
  return [
    ...modifiers,
    {
      source: 'Backpack',
      amount: sheet.backpackOn && ratings.includes('Mobility') ? -2 : 0,
      topic: 'Encumbrance',
    },
    ...offeredModifiers(sheet, ratings, options).filter(({ on }) => on),
    ...helpModifiers(sheet, options, noPush),
    { source: 'Referee’s modifier', amount: options.modifier ?? 0 },
  ].filter(({ amount }) => amount !== 0);
}

/** The sides of the dice of a plain roll, as the sheet stands. */
export function diceFor(sheet: Sheet, rating: Attribute | Skill, toggled?: string[]): number[] {
  const ratings = ratingsFor(rating);
  const steps = sum(modifiersOf(sheet, { ratings }, { toggled }).map(({ amount }) => amount));
  return stepDice(
    ratings.map((each) => sidesOf(sheet.ratings[each])),
    steps,
  );
}

function forecastOf(
  modifiers: ShownModifier[],
  sides: number[],
  ammoDice: number,
  needed: number,
  pushable: boolean,
): Forecast {
  return {
    modifiers,
    pool: [
      ...sides.map((each) => `D${each}`),
      ...(ammoDice ? [plural(ammoDice, 'ammo die', 'ammo dice')] : []),
    ].join(' + '),
    odds: poolOdds(chanceOf(sides, needed), chanceOf(sides, needed + 1)),
    asides: pushable ? [{ label: 'Success if pushed', chance: chanceIfPushed(sides, needed) }] : [],
  };
}

function isPhysical({ ratings }: RollSpec): boolean {
  return ratings.includes('Strength') || ratings.includes('Agility');
}

function toolFor(
  sheet: Sheet,
  spec: RollSpec,
  { tool, vehicle }: RollOptions,
): { name: string; reliability: number | null } | undefined {
  const driven = vehicle === undefined ? undefined : entryWithId(sheet.vehicles, vehicle);
  const item =
    spec.weapon ?? spec.tool ?? driven ?? (tool === undefined ? undefined : entryWithId(sheet.gear, tool));
  if (item?.reliability === 0) refuse(`${item.name} is broken. Repair it first.`);
  return item;
}

/** Every 1 on the final dice counts, those that were kept included. */
function payForPush(
  turn: Turn,
  spec: RollSpec,
  options: RollOptions,
  base: ShownDie[],
  ammo: ShownDie[],
): void {
  const ones = countFaces([...base, ...ammo], 1);
  const tool = toolFor(turn.sheet, spec, options);
  if (!tool?.reliability || !isPhysical(spec))
    return harm(turn, isPhysical(spec) ? 'Damage' : 'Stress', ones, 'pushed, 1 for each 1');
  tool.reliability = Math.max(0, tool.reliability - ones);
  if (spec.firing && spec.weapon?.magazine && ones >= 2) spec.weapon.jammed = true;
}

function offerPush(turn: Turn, base: ShownDie[], ammo: ShownDie[], cost: string): void {
  const kept = base.flatMap(({ face }, index) => (successesOn(face) > 0 ? [index] : []));
  if ([...base, ...ammo].some(({ face }) => isRerolled(face)))
    turn.offer(`Push · each 1 costs ${cost}`, { push: true }, 'main');
  if (kept.length === 0) return;
  const releases = [...kept.map((index) => [index]), ...(kept.length > 1 ? [kept] : [])];
  const words = (release: number[]): string =>
    release.map((index) => `the ${base[index]?.face} on die ${index + 1}`).join(' and ');
  turn.offers.push({
    kind: 'menu',
    label: 'Push, re-rolling a success too',
    choices: releases.map((release) => ({
      label: `Release ${words(release)}`,
      command: turn.amended({ push: true, release }),
    })),
  });
}

/** Whether a success was meaningful is the Referee's call, so the mark is only offered. */
function offerMark(turn: Turn, { ratings }: RollSpec, { mark }: RollOptions): void {
  const skill = ratings.find((rating) => isOneOf(SKILLS, rating));
  if (!skill || turn.sheet.marks.includes(skill)) return;
  if (mark) turn.sheet.marks.push(skill);
  else turn.offer(`Mark ${skill} for XP`, { mark: true });
}

function marked(die: ShownDie): ShownDie {
  if (successesOn(die.face) > 0) return { ...die, counts: 'good' };
  return die.face === 1 ? { ...die, counts: 'bad' } : die;
}

/** Rolls and pushes as the options say. A push is paid for at once, but incapacity does not undo the action. */
export function skillRoll(turn: Turn, spec: RollSpec, options: RollOptions): Roll {
  const { sheet } = turn;
  const { helpers = 0, against = 0, release = [] } = options;
  const modifiers = modifiersOf(sheet, spec, options);
  const steps = sum(modifiers.map(({ amount }) => amount));
  if (helpers < 0 || helpers > MOST_HELPERS) refuse(`Up to ${MOST_HELPERS} can help.`);
  if (against < 0) refuse('The opposition cannot have fewer than 0 successes.');
  const pushable =
    !spec.noPush && !options.passive && spec.ratings.some((rating) => isOneOf(ATTRIBUTES, rating));
  if (options.push && !pushable) refuse('This roll cannot be pushed.');
  toolFor(sheet, spec, options);

  const levels = spec.ratings.map((source) => ({ source, level: sheet.ratings[source] }));
  const shown = [
    ...levels.map(({ source, level }) => ({
      source,
      effect: level ? `${LETTERS[level]} (D${sidesOf(level)})` : 'Untrained',
      topic: 'Skill rolls',
    })),
    ...modifiers.map(showModifier),
  ];
  const sides = stepDice(
    levels.map(({ level }) => sidesOf(level)),
    steps,
  );
  const base = sides.map((each): ShownDie => ({ sides: each, face: 0 }));
  const ammo = Array.from({ length: spec.ammoDice ?? 0 }, (): ShownDie => ({
    sides: 6,
    face: 0,
    special: 'ammo',
  }));
  const forecast = forecastOf(shown, sides, ammo.length, against + 1, pushable);
  base.forEach((die, index) =>
    rollInto(turn, [die], { id: `base ${index}`, label: `Base die ${index + 1}`, forecast }),
  );
  rollInto(turn, ammo, { id: 'ammo', label: 'Ammo dice' });

  if (options.push) {
    turn.title += ', pushed';
    const again = (die: ShownDie, index: number): boolean =>
      isRerolled(die.face) || (release.includes(index) && die.face > 1);
    const ammoAgain = ammo.filter(({ face }) => isRerolled(face));
    const pickUp = `Roll ${listed([
      ...base.filter(again).map((die) => `the D${die.sides} that shows ${die.face}`),
      ...(ammoAgain.length > 0 ? [plural(ammoAgain.length, 'ammo die', 'ammo dice')] : []),
    ])} again.`;
    base.forEach(
      (die, index) =>
        again(die, index) &&
        rollInto(turn, [die], { id: `pushed base ${index}`, label: `Push, base die ${index + 1}`, pickUp }),
    );
    rollInto(turn, ammoAgain, { id: 'pushed ammo', label: 'Push, ammo dice', pickUp });
    payForPush(turn, spec, options, base, ammo);
  } else if (pushable) {
    const tool = toolFor(sheet, spec, options)?.reliability ? 'reliability' : 'damage';
    offerPush(turn, base, ammo, isPhysical(spec) ? tool : 'stress');
  }

  const successes = sum(base.map(({ face }) => successesOn(face)));
  const net = Math.max(0, successes - against);
  turn.events.push({
    type: 'roll',
    dice: [...base, ...ammo].map(marked),
    modifiers: shown,
    bonus: 0,
    total: null,
    ...poolVerdict(net),
  });
  if (against) turn.figure('Cancelled by the opposition', Math.min(against, successes));
  if (net > 0) offerMark(turn, spec, options);
  if (!spec.noPush && !options.passive) delete sheet.help;
  return { net, ammo };
}

export interface SkillOptions extends RollOptions {
  rating: Attribute | Skill;
}

function plainRoll(turn: Turn, command: SkillOptions): void {
  turn.title = command.rating;
  requireAbleToAct(turn);
  const { net: successes } = skillRoll(turn, { ratings: ratingsFor(command.rating) }, command);
  if (successes === 0) return;
  if (command.rating === 'Medical Aid')
    turn.requests.push({ kind: 'first aid', successes }, { kind: 'stabilise' });
  if (command.rating === 'Command') turn.requests.push({ kind: 'rally', successes });
}

export const skillMoves = { skill: plainRoll } satisfies Moves<Sheet>;
