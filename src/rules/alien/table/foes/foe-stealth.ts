import { flag } from '../../../core/gm/figures';
import { foeAction, requireStanding, sendRequest, whileThere, type Member } from '../../../core/gm/gm-rules';
import type { Foe, Sheet } from '../../../core/gm/sheet';
import { listed, plural, signed } from '../../../core/sheet/numbers';
import { HIDING } from '../../tables';
import { figuresOf, isCreature, MODIFIER, outAs, rollNamedPool, rollPool } from './foe-figures';

const DARK = flag('Darkness');

const isHiding = ({ conditions = [] }: Member): boolean => conditions.includes(HIDING);

/** Darkness costs a human two dice, and a creature none. */
function observationOf(foe: Foe, dark: number): number {
  return figuresOf(foe).observation - (isCreature(foe) ? 0 : 2 * dark);
}

function groupOf({ foes }: Sheet, { band }: Foe): Foe[] {
  return foes.filter((foe) => foe.band === band && !outAs(foe));
}

export const detection = foeAction({
  label: 'Who sees whom…',
  hint: 'You roll first, and their passive roll opens with your successes. The best of each side counts.',
  targets: 'most',
  inputs: {
    modifier: { ...MODIFIER, label: 'Modifier on their roll' },
    dark: DARK,
    guard: flag('It is keeping guard +2'),
    alone: flag('It is apart from its group'),
    acting: flag('Those in hiding are acting'),
  },
  when: (_, foe) => !outAs(foe),
  play(turn, { to, values }, foe) {
    requireStanding({ outAs }, foe);
    turn.title = `${foe.name}: who sees whom`;
    const unseen = values.acting ? [] : to.filter(isHiding);
    if (unseen.length > 0 && unseen.length === to.length)
      turn.forbid(`Only a search finds ${listed(unseen.map(({ name }) => name))}, in hiding.`);
    else if (unseen.length > 0)
      turn.note(`In hiding, and left out: ${listed(unseen.map(({ name }) => name))}.`);
    const rollers = values.alone ? [foe] : groupOf(turn.sheet, foe);
    const roll = rollers.length > 1 ? rollNamedPool : rollPool;
    const against = Math.max(
      ...rollers.map((each) =>
        roll(turn, `${each.name}’s Observation`, observationOf(each, values.dark) + 2 * values.guard),
      ),
    );
    sendRequest(turn, unseen.length === to.length ? to : to.filter((member) => !unseen.includes(member)), {
      kind: 'detect',
      label: `Roll Observation passively${values.dark ? ' in the dark' : ''}${values.modifier ? ` at ${signed(values.modifier)}` : ''}, against ${plural(against, 'success', 'successes')}`,
      against,
      modifier: values.modifier,
      isDark: values.dark > 0,
      ...whileThere(turn.sheet, foe),
    });
  },
});

export const search = foeAction({
  label: 'Search…',
  hint: 'It takes a stretch. Pick those who hide in its zone, and each success finds one of them, in the order shown.',
  targets: 'some',
  inputs: { modifier: MODIFIER, dark: DARK },
  when: (_, foe) => !outAs(foe),
  play(turn, { to, values }, foe) {
    requireStanding({ outAs }, foe);
    turn.title = `${foe.name} searches`;
    const successes = rollPool(turn, 'Observation', observationOf(foe, values.dark) + values.modifier);
    if (successes === 0) return turn.note('It finds nobody.');
    sendRequest(turn, to.slice(0, successes), { kind: 'found', label: 'You are found, and hide no longer' });
  },
});
