import { amount } from '../../../core/gm/figures';
import { foeAction, sendRequest, type Reminder } from '../../../core/gm/gm-rules';
import { stateOf, type Blow, type Foe, type Turn } from '../../../core/gm/sheet';
import { plural } from '../../../core/sheet/numbers';
import type { Source } from '../../../core/table/rules';
import { LIMITS } from '../../sheet';
import { figuresOf, rollNamedPool } from './foe-figures';
import { markOf, markStep } from './step-marks';

// A splash waits in the blow that caused it, so it goes if that blow is taken off.

const waitingBlow = ({ blows }: Foe): Blow | undefined => blows.find(({ adds }) => adds.splash);

/** What a blow that is not fire adds to a foe with acid: the dice of its splash. */
export function splashOf(turn: Turn, foe: Foe, damage: number, source: Source | undefined): Blow['adds'] {
  const { acid, health } = figuresOf(foe);
  if (acid === 0 || damage === 0) return {};
  if (!markOf(foe, 'splashed', source)) return { splash: acid + Math.min(damage, health) };
  turn.note('Its acid has splashed for that attack already.');
  return {};
}

export function acidReminder(foe: Foe): Reminder | [] {
  const dice = waitingBlow(foe)?.adds.splash;
  if (!dice) return [];
  return {
    text: `${foe.name} splashes acid on anyone Adjacent: ${plural(dice, 'die', 'dice')}.`,
    act: 'acid',
    foe: foe.id,
  };
}

function markSplashed(foe: Foe): void {
  const blow = waitingBlow(foe);
  if (!blow) return;
  foe.state.splash = stateOf(foe, 'splash') - (blow.adds.splash ?? 0);
  delete blow.adds.splash;
  markStep(foe, 'splashed', blow.step);
}

export const acidSplash = foeAction({
  label: 'Acid splash',
  hint: 'Pick everyone who is Adjacent. Each is rolled for apart. What it does to the floor is yours to say.',
  targets: 'some',
  inputs: { dice: amount('Dice', [LIMITS.acid.min, LIMITS.acid.max], 1) },
  usual: (foe) => ({ dice: waitingBlow(foe)?.adds.splash ?? figuresOf(foe).acid + 1 }),
  when: (_, foe) => figuresOf(foe).acid > 0,
  play(turn, { to, values: { dice }, choice }, foe) {
    turn.title = choice === 0 ? 'The acid hits nobody' : `${foe.name} splashes acid`;
    markSplashed(foe);
    if (choice === 0) return;
    for (const targets of to.length > 0 ? to.map((member) => [member]) : [[]]) {
      const sixes = rollNamedPool(turn, targets[0] ? `Acid at ${targets[0].name}` : 'Acid', dice);
      const label = `Acid does ${sixes} damage and eats as much armor, then rolls ${plural(Math.ceil(dice / 2), 'die', 'dice')} next round`;
      if (sixes > 0) sendRequest(turn, targets, { kind: 'acid', label, dice, sixes });
    }
  },
});
