import { amount } from '../../../core/gm/figures';
import { foeAction, type Reminder } from '../../../core/gm/gm-rules';
import { stateOf, type Blow, type Foe, type Turn } from '../../../core/gm/sheet';
import { signed } from '../../../core/sheet/numbers';
import { deathModifierOf, FATAL, FIRST_LASTING, limitOf, rollInjury } from '../../moves/harm/injury-roll';
import { FIGURES, figuresOf, isAtZero, outAs, POOL, rollPool } from './foe-figures';

// A human foe is broken as a character is. Each injury that it holds is a key of its state.

const injuryKey = (row: number): string => `injury ${row}`;
const STABLE = 'stable ';
const stableKey = (row: number): string => `${STABLE}${row}`;

function injuriesOf({ state }: Pick<Foe, 'state'>): number[] {
  return Object.entries(state).flatMap(
    ([key, held]) => (held > 0 && Number(/^injury (\d+)$/.exec(key)?.[1])) || [],
  );
}

function injuryText(row: number): string {
  const limit = limitOf(row);
  return `injury ${row}${limit ? `, a death roll every ${limit}` : ''}`;
}

/** The injuries that still call for death rolls, worst first. */
function lethalInjuriesOf(foe: Pick<Foe, 'state'>): number[] {
  return injuriesOf(foe)
    .filter((row) => limitOf(row) && !foe.state[stableKey(row)])
    .toSorted((a, b) => b - a);
}

const isDyingOfFire = ({ state }: Pick<Foe, 'state'>): boolean =>
  Boolean(state.brokenByFire) && !state.survivedFire;

function rollsEachRound(foe: Foe): boolean {
  return (
    outAs(foe) !== 'Dead' && (isDyingOfFire(foe) || lethalInjuriesOf(foe).map(limitOf).includes('round'))
  );
}

export function injuryFacts(foe: Pick<Foe, 'state'>): string[] {
  return [
    ...injuriesOf(foe).map((row) => (foe.state[stableKey(row)] ? `injury ${row}, stable` : injuryText(row))),
    ...(isDyingOfFire(foe) ? ['broken by fire, a death roll every round'] : []),
  ];
}

/** Rolls a critical injury, and gives what it adds to the foe's state. */
export function injure(turn: Turn, foe: Foe): Blow['adds'] {
  const row = rollInjury(turn, (rolled) => injuriesOf(foe).includes(rolled), 'keepsRepeat' in turn.command);
  if (row >= FATAL) {
    turn.note(`The injury kills ${foe.name}.`);
    return { dead: 1 };
  }
  turn.note(row < FIRST_LASTING ? 'The injury is nothing lasting.' : `${foe.name} has ${injuryText(row)}.`);
  return row < FIRST_LASTING ? {} : { [injuryKey(row)]: 1 };
}

export const criticalInjury = foeAction({
  label: 'Critical injury',
  hint: 'For further damage to the broken, or Health that you have set to 0 by hand.',
  when: (_, foe) => outAs(foe) === 'Broken',
  play(turn, _, foe) {
    turn.title = `${foe.name}: critical injury`;
    Object.assign(foe.state, injure(turn, foe));
  },
});

/** A fight's new round is the only limit that the GM's screen sees pass. */
export function callForDeathRoll(foe: Foe): void {
  if (rollsEachRound(foe)) foe.state.deathRollDue = 1;
}

export function deathRollReminder(foe: Foe): Reminder | [] {
  if (!stateOf(foe, 'deathRollDue') || !rollsEachRound(foe)) return [];
  return { text: `${foe.name} may die this round.`, act: 'deathRoll', foe: foe.id };
}

/** Ends the death rolls for a foe's worst lethal injury, or with none, for fire. */
function endDeathRolls(foe: Foe): void {
  const [worst] = lethalInjuriesOf(foe);
  if (worst && (limitOf(worst) === 'round' || !isDyingOfFire(foe))) foe.state[stableKey(worst)] = 1;
  else foe.state.survivedFire = 1;
  delete foe.state.survived;
}

const isDying = (foe: Foe): boolean =>
  outAs(foe) !== 'Dead' && (lethalInjuriesOf(foe).length > 0 || isDyingOfFire(foe));

export const deathRoll = foeAction({
  label: 'Death roll',
  hint: 'Its worst injury’s penalty is added for you.',
  inputs: { dice: amount('Its Strength and Stamina', POOL, FIGURES.stamina.usual) },
  usual: (foe) => ({ dice: figuresOf(foe).stamina }),
  when: (_, foe) => outAs(foe) === 'Broken' || isDying(foe),
  play(turn, { values: { dice }, choice }, foe) {
    turn.title = `${foe.name}: ${choice === 0 ? 'no ' : ''}death roll`;
    delete foe.state.deathRollDue;
    if (choice === 0) return;
    const modifier = Math.min(0, ...lethalInjuriesOf(foe).map(deathModifierOf));
    if (modifier) turn.figure('Its injury', signed(modifier));
    foe.figures.stamina = dice;
    if (rollPool(turn, 'Death roll', dice + modifier) === 0) return kill(foe);
    const survived = (foe.state.survived = stateOf(foe, 'survived') + 1);
    if (survived < 3) return turn.note(`It holds on: ${survived} of 3.`);
    endDeathRolls(foe);
    turn.note('That is three: it makes no more death rolls for that.');
  },
});

export const stabilised = foeAction({
  label: 'It is stabilised',
  isInstant: true,
  when: (_, foe) => isDying(foe),
  play(turn, _, foe) {
    turn.title = `${foe.name} is stabilised`;
    endDeathRolls(foe);
  },
});

/** Drops what a foe's death rolls have counted, once their cause is gone. */
export function tidyDeathRolls(foe: Foe): void {
  const { state } = foe;
  if (!isAtZero(foe)) delete state.brokenByFire;
  if (!state.brokenByFire) delete state.survivedFire;
  if (!rollsEachRound(foe)) delete state.deathRollDue;
  for (const key of Object.keys(state))
    if (key.startsWith(STABLE) && !injuriesOf(foe).map(stableKey).includes(key)) delete state[key];
}

export function kill(foe: Foe): void {
  Object.assign(foe.state, { dead: 1, lost: Math.max(stateOf(foe, 'lost'), figuresOf(foe).health) });
}
