import type { Moves } from '../../../core/engine/moves';
import { entryWithId, type Modifier } from '../../../core/sheet/entries';
import { signed, sum } from '../../../core/sheet/numbers';
import type { Turn, Sheet } from '../../sheet';
import { factionOf, levelOf, type Squad } from '../../squad-sheet';
import { PARTIES, TRUST_EVENTS, type Party } from '../../tables/missions';
import { COHORT_DEAD } from '../squad/cohorts';
import { changeStatus, changeTrust } from '../squad/standing';
import { advanceStage, requireStage } from './stages';

export interface TrustOptions {
  success?: boolean;
  untraceable?: boolean;
  /** The names of what happened. */
  happened?: string[];
  /** Status gained or lost with other squads. */
  squads?: { id: number; by: number }[];
}

const SHIELDS = { target: 'Cover Business', employer: 'Propaganda Radio' } as const;

export function partyId(squad: Squad, party: Party): number | null {
  return party === 'patron' ? squad.patron : squad.mission[party];
}

function linesFor(
  squad: Squad,
  party: Party,
  { success, untraceable, happened = [] }: TrustOptions,
): Modifier[] {
  const { mission } = squad;
  let lines: Modifier[] = TRUST_EVENTS.filter(({ name }) => happened.includes(name)).map((event) => ({
    source: event.name,
    amount: event[party] ?? 0,
  }));
  if (party === 'patron') return lines;

  if (mission.vendettas.some((id) => id === mission[party])) lines.push({ source: 'Vendetta', amount: -1 });
  if (party === 'target' && untraceable) lines = [{ source: 'Untraceable', amount: -1 }];
  if (party === 'employer' && success)
    lines.unshift({ source: 'Success', amount: Math.max(1, 2 * mission.targetTier) });
  // An upgrade offsets losses, and never turns one into a gain.
  const lost = sum(lines.map(({ amount }) => Math.max(0, -amount)));
  if (levelOf(squad, SHIELDS[party])) lines.push({ source: SHIELDS[party], amount: Math.min(2, lost) });
  return lines;
}

export function settleTrust(turn: Turn, command: TrustOptions): void {
  const { squad } = turn.sheet;
  turn.title = 'Trust';
  requireStage(turn, 'Trust');
  for (const { id, by } of command.squads ?? []) {
    const other = entryWithId(squad.squads, id);
    changeStatus(turn, other, by, by > 0 ? 'helped' : 'harmed');
    if (by !== 0) turn.note(`${other.name}: keep one descriptor of you for each point of status.`);
  }

  // A faction in two roles has its lines added up first, so that it rolls over once.
  for (const faction of squad.factions) {
    const guests = squad.cohorts.filter(
      ({ guest, harm }) => harm > 0 && factionOf(squad, guest?.faction) === faction,
    );
    const lines = [
      ...PARTIES.filter((party) => partyId(squad, party) === faction.id).flatMap((party) =>
        linesFor(squad, party, command),
      ),
      ...guests.map(({ harm }) =>
        harm === COHORT_DEAD
          ? { source: 'Their favorite died', amount: -3 }
          : { source: 'Their favorite was hurt', amount: -1 },
      ),
    ].filter(({ amount }) => amount !== 0);
    const why = lines.map(({ source, amount }) => `${source} ${signed(amount)}`).join(', ');
    changeTrust(turn, faction, sum(lines.map(({ amount }) => amount)), why);
  }
  advanceStage(turn);
}

export const trustMoves = { trust: settleTrust } satisfies Moves<Sheet>;
