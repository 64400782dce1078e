import { refuse } from '../../../core/engine/turn';
import { foeAction, type GmAction, type Reminder } from '../../../core/gm/gm-rules';
import { stateOf, type Blow, type Foe, type Turn } from '../../../core/gm/sheet';
import { lookUp } from '../../../core/rollable/rows';
import { rollTableDice, type TableRoll } from '../../../core/rollable/table-dice';
import { sum } from '../../../core/sheet/numbers';
import type { Source } from '../../../core/table/rules';
import { figuresOf, isAtZero, outAs } from './foe-figures';
import { kill } from './foe-injuries';
import { hasBlowsFor, markOf, markStep } from './step-marks';

// A creature at 0 Health rolls on a table whose rows are the owner's. The GM reads the row, and says how it ends.

export const AT_ZERO: TableRoll = { id: 'creature at 0', label: 'A creature at 0 Health', dice: 'D6' };

/** The values of the action's `choice`. `SKIP` comes from dismissing its reminder. */
const [SKIP, DIES, RISES] = [0, 1, 2];

const isInDoubt = (foe: Foe): boolean => isAtZero(foe) && !outAs(foe);

export function atZeroReminder(foe: Foe): Reminder | [] {
  if (!isInDoubt(foe) || stateOf(foe, 'rolledAtZero')) return [];
  return { text: `${foe.name} is at 0 Health.`, act: 'atZero', foe: foe.id, skipLabel: 'It dies' };
}

/** The Health comes off the latest blows, so that taking one off leaves the creature as it was before. */
function keepRegained(foe: Foe, health: number): void {
  let regained = health;
  for (const { adds, step } of foe.blows.toReversed()) {
    const taken = Math.min(regained, adds.lost ?? 0);
    adds.lost = (adds.lost ?? 0) - taken;
    regained -= taken;
    markStep(foe, 'capped', step, adds.lost);
  }
}

function rise(foe: Foe): void {
  const regained = stateOf(foe, 'lost') - figuresOf(foe).health + 1;
  foe.state.lost = stateOf(foe, 'lost') - regained;
  keepRegained(foe, regained);
}

/**
 * What a blow's damage adds to a foe. A creature that has lived through its roll at 0 Health faces it again when it is
 * hurt again, but not for the push of an attack that came before that roll.
 */
export function harmOf(turn: Turn, foe: Foe, damage: number, source: Source | undefined): Blow['adds'] {
  const lost = Math.min(damage, markOf(foe, 'capped', source) ?? damage);
  if (lost < damage) turn.note('It has regained Health since that attack, and keeps it.');
  const rolled = stateOf(foe, 'rolledAtZero');
  const rollsAgain = lost > 0 && rolled > 0 && isAtZero(foe) && !markOf(foe, 'rolled for', source);
  return { lost, ...(rollsAgain && { rolledAtZero: -rolled }) };
}

const ending = (label: string, end: (foe: Foe) => void): GmAction<Foe> => ({
  label,
  isInstant: true,
  when: (_, foe) => isInDoubt(foe),
  play(turn, _, foe) {
    turn.title = `${foe.name}: ${label.toLowerCase()}`;
    if (!isInDoubt(foe)) refuse(`${foe.name} is no creature at 0 Health.`);
    end(foe);
  },
});

const [dies, rises] = [ending('It dies', kill), ending('It regains 1 Health', rise)];

const atZero = foeAction({
  label: 'Its fate',
  when: (_, foe) => isInDoubt(foe),
  rollsOn: () => ({
    find: (tables) => tables.findLast(({ usedFor }) => usedFor === AT_ZERO.id),
    lines: (table) => [
      {
        text: table
          ? `It rolls on ${table.name}.`
          : `No table in your book is used for “${AT_ZERO.label}”, so look up the D6 yourself.`,
      },
    ],
  }),
  play(turn, { table, choice }, foe) {
    turn.title = `${foe.name} at 0 Health`;
    if (!isInDoubt(foe)) refuse(`${foe.name} is no creature at 0 Health.`);
    if (choice === SKIP) return kill(foe);
    const { dice = AT_ZERO.dice } = table ?? {};
    const { result, dice: faces } = rollTableDice(turn, dice, { id: 'table', label: AT_ZERO.label });
    turn.events.push({ type: 'figure', label: dice, value: String(result), dice: faces });
    turn.note(table ? lookUp(table, result) : `Look up ${result} on the table for a creature at 0 Health.`);
    foe.state.rolledAtZero = 1;
    for (const { step } of foe.blows) markStep(foe, 'rolled for', step);
    if (choice === DIES) return kill(foe);
    if (choice === RISES) return rise(foe);
    turn.note('If its row settles nothing yet, these choices stay under its name.');
    turn.offer(dies.label, { choice: DIES });
    turn.offer(rises.label, { choice: RISES });
  },
});

export const atZeroActions = { atZero, dies, rises };

/** Health that comes back, by hand or as a blow is taken off, ends what was settled at 0. */
export function tidy(foe: Foe): void {
  if (isAtZero(foe)) return;
  // If no blow that it rolled for was taken back, the GM must have restored its Health by hand.
  if (stateOf(foe, 'rolledAtZero') && hasBlowsFor(foe, 'rolled for'))
    keepRegained(foe, Math.max(0, sum(foe.blows.map(({ adds }) => adds.lost ?? 0)) - stateOf(foe, 'lost')));
  delete foe.state.dead;
  delete foe.state.rolledAtZero;
}
