import { amount } from '../../../core/gm/figures';
import { foeAction } from '../../../core/gm/gm-rules';
import { stateOf, type Blow, type Foe, type Turn } from '../../../core/gm/sheet';
import { signed } from '../../../core/sheet/numbers';
import { deathModifierOf, FATAL, FIRST_LASTING, limitOf, rollInjury } from '../../moves/harm/injury-roll';
import { figuresOf, outAs, POOL, rollPool } from './foe-figures';

// A human foe is broken as a character is. Each injury that it holds is a key of its state.

const injuryKey = (row: number): string => `injury ${row}`;

function injuriesOf({ state }: Pick<Foe, 'state'>): number[] {
  return Object.entries(state).flatMap(
    ([key, held]) => (held > 0 && Number(/^injury (\d+)$/.exec(key)?.[1])) || [],
  );
}

function injuryText(row: number): string {
  const limit = limitOf(row);
  return `injury ${row}${limit ? `, a death roll every ${limit}` : ''}`;
}

export const injuryFacts = (foe: Pick<Foe, 'state'>): string[] => injuriesOf(foe).map(injuryText);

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

export const deathRoll = foeAction({
  label: 'Death roll',
  hint: 'Its worst injury’s penalty is added for you.',
  inputs: { dice: amount('Its Strength and Stamina', POOL, 4) },
  usual: (foe) => ({ dice: foe.state.stamina }),
  when: (_, foe) => outAs(foe) === 'Broken' || (!outAs(foe) && injuriesOf(foe).some(limitOf)),
  play(turn, { values: { dice } }, foe) {
    turn.title = `${foe.name}: death roll`;
    const modifier = Math.min(0, ...injuriesOf(foe).map(deathModifierOf));
    if (modifier) turn.figure('Its injury', signed(modifier));
    foe.state.stamina = dice;
    if (rollPool(turn, 'Death roll', dice + modifier) === 0) return kill(foe);
    const survived = (stateOf(foe, 'survived') + 1) % 3;
    foe.state.survived = survived;
    turn.note(
      survived
        ? `It holds on: ${survived} of 3.`
        : 'That is three: it makes no more death rolls for that injury.',
    );
  },
});

export function kill(foe: Foe): void {
  Object.assign(foe.state, { dead: 1, lost: Math.max(stateOf(foe, 'lost'), figuresOf(foe).health) });
}
