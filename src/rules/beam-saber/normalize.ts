import { cutTo } from '../core/sheet/counters';
import { followSquad } from './moves/mission/stages';
import { mendClock } from './moves/pilot/harm';
import { chargeForDireActions } from './moves/pilot/limits';
import { isSpent, quirksToSpare } from './moves/pilot/owed';
import { settlePayments } from './moves/pilot/payments';
import { repTrack } from './moves/squad/standing';
import { fateOf, sizeOf, type Sheet, type Turn } from './sheet';
import { factionOf, otherSquadOf, SQUAD_LISTS } from './squad-sheet';
import { SIDES } from './tables/actions';

/** Brings into line whatever hangs on something that a move has shortened or removed. */
function tidy(turn: Turn): void {
  const { sheet } = turn;
  const { squad } = sheet;
  const faction = (id: number | null): number | null => factionOf(squad, id)?.id ?? null;
  const other = (id: number | null): number | null => otherSquadOf(squad, id)?.id ?? null;
  const { mission } = squad;
  Object.assign(squad, {
    patron: faction(squad.patron),
    supplier: faction(squad.supplier),
    favour: other(squad.favour),
  });
  Object.assign(mission, {
    employer: faction(mission.employer),
    target: faction(mission.target),
    targetSquad: other(mission.targetSquad),
  });
  mission.vendettas = mission.vendettas.filter((id) => faction(id) !== null);
  for (const each of [
    ...squad.squads,
    ...squad.regions,
    ...squad.cohorts.flatMap(({ guest }) => guest ?? []),
  ])
    each.faction = faction(each.faction);
  for (const region of squad.regions) region.squad = other(region.squad);
  for (const upgrade of squad.upgrades)
    if (typeof upgrade.choice === 'number' && !squad.cohorts.some(({ id }) => id === upgrade.choice))
      upgrade.choice = null;

  squad.rep = cutTo(turn, 'Rep', squad.rep, repTrack(squad));
  sheet.stress = cutTo(turn, 'Stress', sheet.stress, sizeOf(sheet, 'Stress boxes'));
  for (const side of SIDES) {
    const { size, start } = mendClock(sheet, side);
    sheet[side].mending = Math.max(start, Math.min(sheet[side].mending, size - 1));
    sheet[side].dire &&= isSpent(sheet, side);
  }
  if (fateOf(sheet, 'pilot'))
    sheet.owed = sheet.owed.filter(({ what }) => what === 'entanglement' || what === 'trouble');
  if (quirksToSpare(sheet) < 0 || fateOf(sheet, 'vehicle'))
    sheet.owed = sheet.owed.filter(({ what }) => what !== 'quirks');
}

const SLOTS = 10_000;

/** Two pilots who add to a shared list at once must not pick the same id, so each has ids of their own. */
function keepIdsApart({ sheet: { squad, sharing }, command }: Turn, before: Sheet): void {
  if (!sharing || command.type === 'shareSquad') return;
  for (const list of SQUAD_LISTS) {
    const known = new Set(before.squad[list].map(({ id }) => id));
    for (const entry of squad[list].filter(({ id }) => !known.has(id)))
      entry.id =
        (Math.floor(Math.max(...squad[list].map(({ id }) => id)) / SLOTS) + 1) * SLOTS +
        (sharing.slot % SLOTS);
  }
}

export function normalize(turn: Turn, before: Sheet): void {
  followSquad(turn, before.squad.mission);
  chargeForDireActions(turn, before);
  settlePayments(turn, before);
  keepIdsApart(turn, before);
  tidy(turn);
}
