import type { Command } from '../../core/engine/game';
import type { Moves } from '../../core/engine/moves';
import { folded } from '../../core/engine/offers';
import { refuse } from '../../core/engine/turn';
import { requireNoNegatives } from '../../core/sheet/counters';
import { strikeArea } from '../../core/table/to-gm';
import type { BookInjury } from '../../year-zero/injuries';
import { requireAlive } from '../../year-zero/life';
import { takeHit } from '../moves/harm';
import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { requireAbleToAct, setCondition } from '../moves/state';
import type { Sheet, Turn, Weapon } from '../sheet';
import { LETTERS } from '../tables';
import { hexesTo, type AttackOptions } from './attack-options';
import { blastName, blastPowerOf, distanceText, POWERS, rollBlast, rollDeviation } from './blast';
import { reportDamage, rollLocation, type Cover } from './damage';

export interface BlastOptions extends RollOptions {
  power: number;
  /** How far from the character it goes off. */
  hexes?: number;
  cover?: Cover;
  /** A hand grenade in the character's own hex allows a Mobility roll to drop prone first. */
  dives?: boolean;
  book?: readonly BookInjury[];
}

type Caught = Pick<AttackOptions, 'caughtAt' | 'enemiesCaught'>;

function sufferBlast(turn: Turn, { power, hexes = 0, cover, book }: BlastOptions): void {
  const { sheet } = turn;
  const reached = rollBlast(turn, 'you', {
    power,
    hexes,
    cover,
    isProne: sheet.conditions.includes('Prone'),
  });
  if (!reached) return;
  const { hit } = reached;
  if (hit) takeHit(turn, { ...hit, extra: hit.raw - hit.base, book });
  setCondition(sheet, 'Prone', true);
  sheet.owed.push({ what: 'coolness', injury: null });
}

/** For an enemy who is on no GM's screen. `power` is what is left of the blast where they are. */
function blastEnemy(turn: Turn, power: number, number: number, armor: number): void {
  const hit = rollBlast(turn, `enemy ${number}`, { power, hexes: 0 })?.hit;
  if (hit) reportDamage(turn, `Damage to enemy ${number}`, hit, rollLocation(turn), armor);
}

/** Sets off a weapon's blast, on its target or wherever a miss has taken it. */
export function explode(turn: Turn, weapon: Weapon, command: AttackOptions, isOnTarget: boolean): void {
  const { landed, targetArmor = 0, book } = command;
  const power = blastPowerOf(weapon);
  const where = isOnTarget ? 'on target' : rollDeviation(turn, hexesTo(weapon, command)).text;
  const hasMoved = landed !== undefined && landed !== where;
  const { caughtAt, enemiesCaught = [] }: Caught = hasMoved ? {} : command;
  const catching = (more: Caught): Command =>
    turn.amended({ caughtAt, enemiesCaught, ...more, landed: where });
  const distances = Array.from({ length: power }, (_, hexes) => hexes);
  if (isOnTarget) turn.figure(blastName(power), where);
  if (hasMoved) turn.note('The push has moved the blast, so say again whom it catches.');
  strikeArea(turn, `${weapon.name}: blast ${LETTERS[power]}, ${where}`, power - 1, { power });
  turn.requests.push({ kind: 'caught in a blast', power, where });

  enemiesCaught.forEach((left, index) =>
    turn.apart(`enemy ${index}`, () => blastEnemy(turn, Math.min(power, left), index + 1, targetArmor)),
  );
  if (enemiesCaught.length > 0) turn.note('Whoever it reaches falls prone, and rolls coolness under fire.');
  if (caughtAt !== undefined) turn.apart('own', () => sufferBlast(turn, { power, hexes: caughtAt, book }));
  else
    turn.offers.push(
      ...folded(
        'It catches me…',
        distances.map((hexes) => ({
          label: `It catches me, ${distanceText(hexes)}`,
          command: catching({ caughtAt: hexes }),
        })),
      ),
    );
  turn.offers.push(
    ...folded(
      'Roll it myself for an enemy…',
      distances.map((hexes) => ({
        label: `${blastName(power - hexes)} on an enemy`,
        command: catching({ enemiesCaught: [...enemiesCaught, power - hexes] }),
      })),
    ),
  );
}

export const explosionMoves = {
  blast(turn, command: BlastOptions) {
    const { power, hexes = 0, cover, dives } = command;
    requireAlive(turn.sheet);
    requireNoNegatives(hexes, cover?.rating);
    if (!LETTERS[power] || power < POWERS.min) refuse('A blast is A, B, C or D.');
    turn.title = blastName(power);
    if (dives) {
      requireAbleToAct(turn);
      if (hexes > 0) turn.forbid('Only a grenade in your own hex lets you dive.');
      if (skillRoll(turn, { ratings: ratingsFor('Mobility') }, command).net > 0)
        setCondition(turn.sheet, 'Prone', true);
    }
    sufferBlast(turn, command);
  },
} satisfies Moves<Sheet>;
