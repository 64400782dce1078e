import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { addEntry, entryWithId } from '../../../core/sheet/entries';
import type { Turn, Sheet } from '../../sheet';
import { levelOf, type Cohort, type Squad } from '../../squad-sheet';
import { COHORT_HARM } from '../../tables/squad';
import { FORTUNES } from '../rolls/fortune';
import { extraDice, type RollOptions } from '../rolls/modifiers';
import { rollPool } from '../rolls/pool';
import { tierOf } from './standing';
import { pay } from './supply';

export interface RecruitOptions extends Pick<Cohort, 'name' | 'kind' | 'edges' | 'flaws'> {
  expertise: string;
  /** It comes with the squad's playbook, or was won in play. */
  free?: boolean;
}

export interface CohortRollOptions extends RollOptions {
  id: number;
  outsideExpertise?: boolean;
}

const [WEAKENED, IMPAIRED] = [1, 2];
export const COHORT_DEAD = 4;

export function cohortQuality(squad: Squad, { kind, green }: Cohort): number {
  if (green) return Math.max(0, tierOf(squad) - 1);
  return tierOf(squad) + Number(kind === 'Specialist');
}

export function cohortScale(squad: Squad, { kind, id }: Cohort): number {
  return kind === 'Specialist' ? 0 : tierOf(squad) + levelOf(squad, 'Barracks', id);
}

export function expertiseOf({ upgrades }: Squad, { expertise }: Cohort): string[] {
  const taught = upgrades
    .filter(({ name }) => name === 'Training Course')
    .map(({ choice }) => String(choice));
  return [...new Set([...expertise, ...taught])];
}

export function cohortCost({ benefits }: Squad): number {
  return benefits.includes('Hearts and Minds') ? 1 : 2;
}

export function addCohort(squad: Squad, fields: Pick<Cohort, 'name'> & Partial<Cohort>): void {
  addEntry(squad.cohorts, {
    kind: 'Specialist',
    expertise: [],
    edges: [],
    flaws: [],
    harm: 0,
    green: false,
    guest: null,
    ...fields,
  });
}

function recruit(turn: Turn, { name, kind, edges, flaws, expertise, free }: RecruitOptions): void {
  const { squad } = turn.sheet;
  turn.title = 'New cohort';
  const skill = expertise.trim() || refuse('Say what their expertise is.');
  if (edges.length < 1 || edges.length > 2) refuse('Choose one edge or two.');
  if (flaws.length !== edges.length) refuse('Choose as many flaws as edges.');
  if (!free) pay(turn, 'picks', cohortCost(squad), 'a cohort');
  addCohort(squad, { name: name.trim() || skill, kind, edges, flaws, expertise: [skill] });
}

function rollCohort(turn: Turn, command: CohortRollOptions): void {
  const { sheet } = turn;
  const cohort = entryWithId(sheet.squad.cohorts, command.id);
  turn.title = cohort.name;
  if (cohort.harm > IMPAIRED)
    turn.forbid(`${cohort.name} is ${COHORT_HARM[cohort.harm]?.toLowerCase()}, and cannot act.`);
  if (sheet.squad.unrest) turn.forbid('Civil unrest has your cohorts tied up.');
  const topic = 'Cohorts';
  rollPool(turn, {
    label: 'Cohort',
    dice: [
      command.outsideExpertise
        ? { source: 'Outside their expertise', amount: 0, topic }
        : { source: 'Quality', amount: cohortQuality(sheet.squad, cohort), topic },
      { source: 'Impaired', amount: cohort.harm >= IMPAIRED ? -1 : 0, topic },
      ...extraDice(sheet, ['Cohort'], command),
    ],
    others: cohort.harm >= WEAKENED ? [{ source: 'Weakened', effect: '−1 effect', topic }] : [],
    names: FORTUNES,
  });
  turn.note('This is a fortune roll: the GM says what it comes to.');
}

export const cohortMoves = {
  recruit,
  cohortRoll: rollCohort,
  expertise(turn, command: { id: number; expertise: string }) {
    const { name, expertise } = entryWithId(turn.sheet.squad.cohorts, command.id);
    const skill = command.expertise.trim() || refuse('Say what their expertise is.');
    turn.title = `${name} learn ${skill}`;
    if (expertise.length > 1) refuse('A cohort has two kinds of expertise at most.');
    if (expertise.includes(skill)) refuse('They have that expertise already.');
    pay(turn, 'picks', 2 * expertise.length, 'a second expertise');
    expertise.push(skill);
  },
} satisfies Moves<Sheet>;
