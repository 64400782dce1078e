import { folded } from '../../core/engine/offers';
import { amount, oneOf, valuesOf } from '../../core/gm/figures';
import {
  foeAction,
  keyOf,
  knownAs,
  requireStanding,
  rowAt,
  sendRequest,
  whileThere,
  type GmAction,
  type Given,
  type Member,
} from '../../core/gm/gm-rules';
import { stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import type { Command } from '../../core/engine/game';
import type { Modifier } from '../../core/sheet/entries';
import { plural } from '../../core/sheet/numbers';
import { hexesMoved } from '../combat/actions';
import { blastName, rollDeviation } from '../combat/blast';
import { forcedLocation, HOLDS_AND_SHOVES, proneAttacker } from '../combat/close';
import { UNARMED } from '../combat/weapons';
import { LETTERS } from '../tables';
import { closeLevelsOf, FIGURES, outAs, POWER, rating, rollLevels } from './foe-figures';
import { addGrappler, isInGrapple } from './foe-grapples';

// What a foe does to the squad.

export const MODIFIER = amount('Modifier', [-9, 9], 0, { isSigned: true });

const CLOSE_ATTACKS = ['Blow', 'Diving blow', ...HOLDS_AND_SHOVES] as const;
const STANCE_HINT = 'Being prone is counted, for the foe and for a player’s sheet.';

const isProne = (foe: Foe): boolean => stateOf(foe, 'prone') > 0;
const liesProne = (target: Member | undefined): boolean => Boolean(target?.conditions?.includes('Prone'));
const byGm = (modifier: number): Modifier => ({ source: 'Your modifier', amount: modifier });

function beginAction(turn: Turn, foe: Foe, title: string): void {
  requireStanding({ outAs }, foe);
  turn.title = `${foe.name} ${title}`;
  if (stateOf(foe, 'suppressed')) turn.forbid(`${foe.name} is suppressed, and loses its turn.`);
  if (stateOf(foe, 'Overwatch')) foe.state.Overwatch = 0;
}

function requireFreeHands(turn: Turn, foe: Foe): void {
  if (stateOf(foe, 'Grappled')) turn.forbid(`${foe.name} is grappled, and can only try to break free.`);
  if (stateOf(foe, 'Grappling'))
    turn.forbid(`${foe.name} is grappling, and can only hit whom it holds, with Unarmed.`);
}

function closeModifiers(foe: Foe, isTargetProne: boolean): Modifier[] {
  return [proneAttacker(isProne(foe)), { source: 'Target prone', amount: isTargetProne ? 2 : 0 }];
}

/** The terms that let a player's answer find its way back to a foe. A hidden one's name stays here. */
export function fromFoe(turn: Turn, foe: Foe): object {
  return { ...whileThere(turn.sheet, foe), by: { id: foe.id, ...(!foe.hidden && { name: foe.name }) } };
}

interface Weapon {
  damage: number;
  crit: number;
  armorModifier: number;
}

function sendHit(turn: Turn, foe: Foe, to: Member[], weapon: Weapon, extra: number, more: object): void {
  const { damage: base, crit, armorModifier } = weapon;
  const label = `${knownAs(foe)} hits, for ${base + extra} damage`;
  const terms = { base, extra, crit, armorModifier, gunfire: false, ...whileThere(turn.sheet, foe) };
  sendRequest(turn, to, { kind: 'hit', label, ...terms, ...more });
}

/** Those whom the GM has given this foe's further hits to. It offers the next while an ammo six is left. */
function furtherTargets(turn: Turn, foe: Foe, sixes: number, { squad = [] }: Given): Member[] {
  const { further = [] }: Command & { further?: { foe: number; at: Member }[] } = turn.command;
  const taken = further.filter((each) => each.foe === foe.id).slice(0, sixes);
  const choices = squad.map((at) => ({
    label: `${foe.name}: further hit on ${at.name}`,
    command: turn.amended({ further: [...further, { foe: foe.id, at }] }),
  }));
  if (taken.length < sixes) turn.offers.push(...folded(`${foe.name}: a further hit…`, choices));
  return taken.map(({ at }) => at);
}

const attack = foeAction({
  label: 'Attack…',
  hint: STANCE_HINT,
  targets: 'one',
  inputs: { ammoDice: amount('Ammo dice', [0, 9], 0), modifier: MODIFIER },
  usual: ({ figures }) => ({ ammoDice: valuesOf(FIGURES, figures).rateOfFire }),
  play(turn, given, foe) {
    const { to, values } = given;
    const weapon = valuesOf(FIGURES, foe.figures);
    const [gunfire, isTargetProne] = [weapon.rateOfFire > 0, liesProne(to[0])];
    beginAction(turn, foe, 'attacks');
    requireFreeHands(turn, foe);
    if (values.ammoDice > weapon.rateOfFire) turn.forbid(`Its rate of fire is ${weapon.rateOfFire}.`);
    const stance = gunfire
      ? [{ source: 'Target prone', amount: isTargetProne ? -1 : 0 }]
      : closeModifiers(foe, isTargetProne);
    const modifiers = [...stance, byGm(values.modifier)];
    const { successes, sixes } = rollLevels(
      turn,
      [weapon.attribute, weapon.skill],
      modifiers,
      values.ammoDice,
    );
    if (successes > 0) {
      const further = furtherTargets(turn, foe, sixes, given);
      const location = forcedLocation(!gunfire && isProne(foe), isTargetProne);
      sendHit(turn, foe, to, weapon, successes - 1 + sixes - further.length, {
        gunfire,
        ...(location && { location }),
      });
      further.forEach((at, index) => {
        // An attack calls for one coolness roll from each target, however often it hits them.
        const isHitAgain = [...to, ...further.slice(0, index)].some((each) => keyOf(each) === keyOf(at));
        sendHit(turn, foe, [at], weapon, 0, {
          id: `further ${index}`,
          gunfire: gunfire && !isHitAgain,
          unblockable: true,
        });
      });
    } else if (sixes > 0) {
      const label = `${knownAs(foe)} just misses, so roll for coolness`;
      sendRequest(turn, to, { kind: 'under fire', label, ...whileThere(turn.sheet, foe) });
    }
  },
});

const unarmed = foeAction({
  label: 'Unarmed…',
  hint: STANCE_HINT,
  targets: 'one',
  usesTurn: true,
  inputs: { kind: oneOf('Its attack', CLOSE_ATTACKS), modifier: MODIFIER },
  play(turn, { to, values }, foe) {
    const name = rowAt(CLOSE_ATTACKS, values.kind);
    const [wasProne, isHolding] = [isProne(foe), name === 'Blow' && stateOf(foe, 'Grappling') > 0];
    const [fells, isTargetProne] = [name === 'Diving blow', isHolding || liesProne(to[0])];
    beginAction(turn, foe, `tries a ${name.toLowerCase()}`);
    if (!isHolding) requireFreeHands(turn, foe);
    if (fells && wasProne) turn.forbid(`${foe.name} is prone, and a diving blow follows a run.`);
    const levels = closeLevelsOf(foe);
    const { successes } = rollLevels(turn, levels, [
      ...closeModifiers(foe, isTargetProne),
      { source: name, amount: fells ? 2 : 0 },
      byGm(values.modifier),
    ]);
    if (fells) foe.state.prone = 1;
    if (successes === 0) return;
    if (name === 'Blow' || name === 'Diving blow') {
      const location = forcedLocation(wasProne, isTargetProne);
      return sendHit(turn, foe, to, UNARMED, successes - 1, {
        ...(location && { location }),
        ...(fells && { fells }),
        ...(isHolding && { unblockable: true }),
      });
    }
    if (name === 'Grapple') {
      Object.assign(foe.state, { Grappling: 1, prone: 1 });
      for (const member of to) foe.state[addGrappler(foe, member)] = 1;
    }
    sendRequest(turn, to, {
      kind: 'struggle',
      label: `${knownAs(foe)} ${name.toLowerCase()}s you, with ${plural(successes, 'success', 'successes')}, unless you block`,
      name,
      successes,
      // Only a shove depends on who is the stronger.
      ...(name === 'Shove' && { strength: levels[0] }),
      wasProne,
      ...fromFoe(turn, foe),
    });
  },
});

const explosive = foeAction({
  label: 'Grenade…',
  hint: 'Or a launcher, on its attack’s dice. Pick those in and near the hex that it aims at. Each says how far they are from where it lands.',
  targets: 'some',
  usesTurn: true,
  inputs: { power: POWER, hexes: amount('Hexes to its target', [0, 999], 3), modifier: MODIFIER },
  play(turn, { to, squad = [], values: { power, hexes: distance, modifier } }, foe) {
    const { attribute, skill } = valuesOf(FIGURES, foe.figures);
    beginAction(turn, foe, 'sets off a blast');
    requireFreeHands(turn, foe);
    const isOnTarget = rollLevels(turn, [attribute, skill], [byGm(modifier)]).successes > 0;
    const { hexes, text } = isOnTarget ? { hexes: 0, text: 'on target' } : rollDeviation(turn, distance);
    const label = `${knownAs(foe)} sets off blast ${LETTERS[power]}, ${text}`;
    if (isOnTarget) turn.figure(blastName(power), text);
    sendRequest(turn, to, { kind: 'blast', label, power, hexes, ...whileThere(turn.sheet, foe) });
    const choices = squad
      .filter((member) => to.every((each) => keyOf(each) !== keyOf(member)))
      .map((member) => ({
        label: `It may catch ${member.name}`,
        command: turn.amended({ to: [...to, member] }),
      }));
    turn.offers.push(...folded('It may catch someone else…', choices));
  },
});

const breakFree = foeAction({
  label: 'Break free…',
  hint: 'Pick whoever holds it. They roll to keep their hold.',
  targets: 'one',
  usesTurn: true,
  inputs: { modifier: MODIFIER },
  when: (_, foe) => stateOf(foe, 'Grappled') > 0,
  play(turn, { to, values }, foe) {
    beginAction(turn, foe, 'tries to break free');
    const { successes } = rollLevels(turn, closeLevelsOf(foe), [byGm(values.modifier)]);
    if (successes === 0) return;
    const needed = plural(successes, 'success', 'successes');
    const label = `${knownAs(foe)} breaks free, unless you roll ${needed} in Close Combat`;
    sendRequest(turn, to, { kind: 'keep hold', label, successes, ...fromFoe(turn, foe) });
  },
});

const endGrapple = foeAction({
  label: 'End the grapple…',
  targets: 'one',
  when: (_, foe) => isInGrapple(foe),
  play(turn, { to }, foe) {
    turn.title = `${foe.name}: the grapple ends`;
    Object.assign(foe.state, { Grappled: 0, Grappling: 0 });
    sendRequest(turn, to, { kind: 'grapple ends', label: 'The grapple is over' });
  },
});

const run = foeAction({
  label: 'Run…',
  hint: 'A prone foe crawls.',
  usesTurn: true,
  inputs: { agility: rating('Its Agility', 1), mobility: rating('Its Mobility', 0), modifier: MODIFIER },
  play(turn, { values: { agility, mobility, modifier } }, foe) {
    beginAction(turn, foe, isProne(foe) ? 'crawls' : 'runs');
    requireFreeHands(turn, foe);
    const { successes } = rollLevels(turn, [agility, mobility], [byGm(modifier)]);
    turn.figure('Hexes moved', hexesMoved(isProne(foe) ? 'Crawl' : 'Run', successes));
  },
});

export const foeAttacks: Record<string, GmAction<Foe>> = {
  breakFree,
  attack,
  unarmed,
  explosive,
  endGrapple,
  run,
};
