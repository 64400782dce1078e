import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Turn, Sheet } from '../../sheet';
import { factionOf, otherSquadOf, type Squad } from '../../squad-sheet';
import { ENTANGLEMENT_COLUMNS } from '../../tables/missions';
import { owed, settle } from '../pilot/owed';
import { rollPool } from '../rolls/pool';
import { statusText } from '../squad/standing';
import type { Particulars } from './entanglement-effects';
import { ENTANGLEMENT_RULES } from './entanglement-options';
import { advanceStage, requireStage } from './stages';

export interface ChoiceOptions extends Particulars {
  option: number;
}

/** With the targeted faction, or else the targeted independent squad. */
export function targetStatus(squad: Squad): number {
  return (
    (factionOf(squad, squad.mission.target) ?? otherSquadOf(squad, squad.mission.targetSquad))?.status ?? 0
  );
}

function rollEntanglement(turn: Turn, modifier: number): void {
  const { sheet } = turn;
  const { squad } = sheet;
  const further = sheet.owed.length > 0;
  if (!further) requireStage(turn, 'Entanglement');
  const { entangled } = squad.mission;
  if (!further && entangled !== undefined)
    turn.forbid(`${entangled} has rolled the squad’s entanglement, and has yet to settle it.`);
  if (sheet.sharing && !further) squad.mission.entangled = sheet.name;
  const status = further ? settle(sheet, 'trouble').status : targetStatus(squad);
  const backer = factionOf(squad, squad.patron) ?? squad.factions.toSorted((a, b) => b.status - a.status)[0];
  const topic = 'Entanglements';
  const { kept } = rollPool(turn, {
    label: 'Entanglement',
    dice: [
      { source: 'Trouble', amount: 3, topic },
      { source: `Status with ${backer?.name}`, amount: -(backer?.status ?? 0), topic },
      { source: 'GM’s modifier', amount: modifier },
    ],
    terms: `the column for ${statusText(status)}`,
    ungraded: true,
  });
  const column = ENTANGLEMENT_COLUMNS[Number(status > -3) + Number(status > -1)];
  const name = column?.[kept - 1] ?? refuse('There is no such entanglement.');
  turn.title = 'Entanglement';
  for (const event of turn.events) if (event.type === 'roll') event.verdict = name;
  if (name === 'Cooperation' && !squad.squads.some((other) => other.status === 3))
    return turn.note('You have no allied squad to ask a favour, so nothing comes of it.');
  turn.note(ENTANGLEMENT_RULES[name].text);
  sheet.owed.unshift({ what: 'entanglement', name });
}

function moveOnIfSettled(turn: Turn): void {
  const { squad } = turn.sheet;
  const pending = turn.sheet.owed.some(({ what }) => what === 'entanglement' || what === 'trouble');
  // A pilot who settles their own share of a squadmate's entanglement does not move the squad on.
  const isMine = (squad.mission.entangled ?? turn.sheet.name) === turn.sheet.name;
  if (squad.mission.stage === 'Entanglement' && !pending && isMine) advanceStage(turn);
}

export const entanglementMoves = {
  entangle(turn, { modifier }: { modifier?: number }) {
    rollEntanglement(turn, modifier ?? 0);
    moveOnIfSettled(turn);
  },
  choose(turn, command: ChoiceOptions) {
    const { sheet } = turn;
    const { name } = settle(sheet, 'entanglement');
    if (sheet.squad.unassigned > 0) refuse('Assign the supply points first.');
    const option = ENTANGLEMENT_RULES[name].options[command.option] ?? refuse('There is no such choice.');
    turn.title = `${name}: ${option.label}`;
    option.apply(turn, command);
    moveOnIfSettled(turn);
  },
  waive(turn) {
    const { what } = owed.waive(turn, {});
    if (what === 'entanglement' || what === 'trouble') moveOnIfSettled(turn);
  },
} satisfies Moves<Sheet>;
