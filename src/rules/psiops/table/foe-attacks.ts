import { flag, type Values } from '../../core/gm/figures';
import {
  foeAction,
  knownAs,
  requireStanding,
  sendRequest,
  whileThere,
  type Given,
} from '../../core/gm/gm-rules';
import { stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import { plural, signed } from '../../core/sheet/numbers';
import { MARKS } from '../tables/marks';
import { outAs, statsOf } from './foes';
import { roundKey, takeSuppressingFire } from './harm';
import { checkMorale } from './morale';
import { isSuppressed } from './suppression';

// Foes roll no attacks in PSIOPS. Each of these asks its targets to defend.

export const withSign = (modifier: number): string => (modifier ? signed(modifier) : '+0');

const HIT = { ignoresArmor: flag('Ignores armor'), nonLethal: flag('Not lethal') };

/** Whether a foe goes through with a risky action. Under suppressing fire that takes morale each time, and draws the fire. */
export function dares(turn: Turn, foe: Foe, leader: number | undefined): boolean {
  requireStanding({ outAs }, foe);
  const mark = Object.values(MARKS).find((each) => stateOf(foe, each) > 0);
  if (mark) turn.forbid(`${foe.name} is ${mark}.`);
  if (!isSuppressed(foe)) return true;
  if (!statsOf(foe).mindless && !checkMorale(turn, foe, ['Pinned down', 'It dares'], leader)) return false;
  takeSuppressingFire(turn, foe);
  return !outAs(foe);
}

function attack(
  turn: Turn,
  { to, values, choice }: Given,
  foe: Foe,
  verb: string,
  more?: { suppresses: true },
): void {
  turn.title = `${foe.name} ${verb}`;
  if (!dares(turn, foe, choice)) return;
  const { damage, cover } = statsOf(foe);
  const { ignoresArmor = 0, nonLethal = 0 }: Partial<Values> = values;
  const round = roundKey(turn.sheet);
  sendRequest(turn, to, {
    kind: 'defend',
    label: `${knownAs(foe)} ${verb}, with damage ${withSign(damage - cover)}`,
    attacker: knownAs(foe),
    damage: damage - cover,
    ignoresArmor: ignoresArmor > 0,
    nonLethal: nonLethal > 0,
    ...more,
    ...whileThere(turn.sheet, foe),
    ...(round && { from: { round, foe: foe.id } }),
  });
  if (turn.sheet.fight) foe.attacked.push(...to.map(({ name }) => name));
}

export const ATTACK = foeAction({
  label: 'Attack…',
  action: 'Attack',
  targets: 'one',
  inputs: HIT,
  play(turn, given, foe) {
    requireStanding({ outAs }, foe);
    const { swarm, attacks } = statsOf(foe);
    if (swarm && foe.attacked.length + given.to.length > attacks)
      turn.forbid(`${foe.name} has ${plural(attacks, 'attack')} a round.`);
    attack(turn, given, foe, 'attacks');
  },
});

export const BLAST = foeAction({
  label: 'Blast…',
  action: 'Blast them',
  hint: 'Everyone whom it catches defends.',
  targets: 'some',
  usesTurn: true,
  inputs: HIT,
  play: (turn, given, foe) => attack(turn, given, foe, 'sets off a blast'),
});

export const SUPPRESS = foeAction({
  label: 'Suppress…',
  action: 'Suppress',
  hint: 'They defend. A hit pins them down in place of its damage.',
  targets: 'one',
  usesTurn: true,
  play: (turn, given, foe) => attack(turn, given, foe, 'lays down suppressing fire', { suppresses: true }),
});
