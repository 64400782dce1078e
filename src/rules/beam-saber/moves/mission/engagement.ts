import type { Moves } from '../../../core/engine/moves';
import type { Turn, Sheet } from '../../sheet';
import { factionOf, levelOf } from '../../squad-sheet';
import { ENGAGEMENT_QUESTIONS, type Tactic } from '../../tables/missions';
import type { Upgrade } from '../../tables/upgrades';
import { extraDice, type RollOptions } from '../rolls/modifiers';
import { rollPool, type Bands } from '../rolls/pool';
import { changeStatus } from '../squad/standing';
import { advanceStage, requireStage } from './stages';

export interface EngagementOptions extends RollOptions {
  tactic: Tactic;
  /** The names of the questions answered yes. */

  factors?: string[];
}

const OPENINGS: Bands<string> = ['Desperate', 'Risky', 'Controlled', 'Critical'];
const topic = 'Engagement';

export function engage(turn: Turn, command: EngagementOptions): void {
  const { sheet } = turn;
  const { squad } = sheet;
  const { mission, orders } = squad;
  const { tactic, factors = [] } = command;
  turn.title = `Engagement: ${tactic.toLowerCase()}`;
  requireStage(turn, 'Planning');

  const defences: Upgrade[] = mission.defending ? ['Hidden FOB', 'Secure FOB'] : [];
  const employer = factionOf(squad, mission.employer);
  const defiant = orders !== null && orders !== tactic && employer !== undefined;
  const { band } = rollPool(turn, {
    label: topic,
    dice: [
      { source: 'Luck', amount: 1, topic },
      ...ENGAGEMENT_QUESTIONS.filter(({ name }) => factors.includes(name)).map(({ name, amount }) => ({
        source: name,
        amount,
        topic,
      })),
      { source: 'Brass-holes', amount: orders ? -1 : 0, topic: 'Brass-holes' },
      ...defences.map((source) => ({ source, amount: levelOf(squad, source), topic: source })),
      ...extraDice(sheet, [topic, tactic], command),
    ],
    others: defiant
      ? [{ source: `Ordered to use ${orders.toLowerCase()}`, effect: '−1 status', topic: 'Brass-holes' }]
      : [],
    names: OPENINGS,
  });
  turn.note(
    band > 2
      ? 'You start in a controlled position, past the first obstacle.'
      : `You start in a ${OPENINGS[band].toLowerCase()} position.`,
  );
  if (defiant) changeStatus(turn, employer, -1, 'orders ignored');
  mission.tactic = tactic;
  advanceStage(turn);
}

export const engagementMoves = { engagement: engage } satisfies Moves<Sheet>;
