import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { tickClock } from '../../../core/sheet/clocks';
import { addEntry, entryWithId, type Modifier } from '../../../core/sheet/entries';
import { FATAL, type Turn, type Sheet } from '../../sheet';
import { factionOf, levelOf, otherSquadOf } from '../../squad-sheet';
import type { Action } from '../../tables/actions';
import type { Activity } from '../../tables/missions';
import { mend } from '../pilot/harm';
import { requireAbleToAct, requireInPlay } from '../pilot/owed';
import { refreshQuirks, spendStress, takeStress } from '../pilot/stress';
import { extraLevels } from '../rolls/modifiers';
import { CRITICAL, supplyFrom } from '../rolls/pool';
import { tickConnection } from '../rolls/teamwork';
import { COHORT_DEAD } from '../squad/cohorts';
import { changeTrust, tierOf } from '../squad/standing';
import { gain, pay } from '../squad/supply';
import { chargeActivity, improve, rollActivity, rollTicks, type ActivityOptions } from './downtime';

type Work = (turn: Turn, command: ActivityOptions) => void;

const dots = ({ sheet }: Turn, action: Action): Modifier => ({
  source: action,
  amount: sheet.ratings[action],
});
const subjectOf = ({ subject }: ActivityOptions, what: string): number =>
  subject ?? refuse(`Add ${what} to the sheet first.`);

const cutLoose: Work = (turn, command) => {
  const { sheet } = turn;
  const connection = entryWithId(sheet.connections, subjectOf(command, 'a connection'));
  const { id, name, ticks } = connection;
  const { kept } = rollActivity(turn, command, [{ source: `Connection with ${name}`, amount: ticks }]);
  const relief = improve(turn, command, kept, sheet.stress);
  if (relief > sheet.stress) {
    turn.note(`That is more than your ${sheet.stress} stress, so you overindulge.`);
    sheet.owed.push({ what: 'overindulgence', connection: id, ticks });
  }
  takeStress(turn, -relief, 'cutting loose');
  tickConnection(turn, connection);
  Object.assign(sheet.tour, { cutLoose: true, letter: false });
};

const recover: Work = (turn, command) => {
  const { healer = 'Nobody', rating = 0 } = command;
  if (turn.sheet.pilot.wounds.length === 0) refuse('You have no harm to heal.');
  const { base, stress } = {
    'A doctor': { base: { source: 'Doctor', amount: rating }, stress: 0 },
    Myself: { base: dots(turn, 'Engineer'), stress: 2 },
    Nobody: { base: { source: 'Untreated', amount: 0 }, stress: 1 },
  }[healer];
  spendStress(turn, stress, healer === 'Myself' ? 'treating yourself' : 'untreated');
  mend(turn, 'pilot', rollTicks(turn, command, base));
};

const fix: Work = (turn, command) => {
  const { sheet } = turn;
  requireInPlay(sheet, 'vehicle');
  if (command.ownVehicle !== false && sheet.vehicle.wounds.length === 0)
    refuse('Your vehicle has no damage to fix.');
  if (!levelOf(sheet.squad, 'Workshop')) spendStress(turn, 2, 'no Workshop');
  const ticks = rollTicks(turn, command, dots(turn, 'Engineer'));
  if (command.ownVehicle === false) turn.figure('Ticks on their mend clock', ticks);
  else mend(turn, 'vehicle', ticks);
};

const upkeep: Work = (turn, command) => {
  const exhausted = turn.sheet.vehicle.quirks.filter((quirk) => quirk.exhausted).length;
  if (exhausted === 0) refuse('No quirk is exhausted.');
  pay(turn, 'Materiel', 1, 'Upkeep');
  const { kept } = rollActivity(turn, command, [{ source: 'First Materiel', amount: 1 }]);
  refreshQuirks(turn, improve(turn, command, kept, exhausted), command.quirks);
};

const train: Work = (turn, { track = 'Playbook' }) => {
  const { xp, tour, squad } = turn.sheet;
  if (tour.trained.includes(track)) turn.forbid(`You have trained ${track} in this downtime.`);
  else if (squad.mission.stage === 'Downtime') tour.trained.push(track);
  xp[track] += levelOf(squad, 'Training', track) ? 2 : 1;
};

const enhance: Work = ({ sheet }) => {
  requireInPlay(sheet, 'vehicle');
  sheet.vehicle.enhance += levelOf(sheet.squad, 'Testing Facilities') ? 2 : 1;
};

const project: Work = (turn, command) => {
  const subject = subjectOf(command, 'a progress clock');
  const clock = turn.sheet.clocks.find(({ id }) => id === subject) ?? refuse('That clock is gone.');
  if (clock.filled === clock.segments) refuse(`${clock.name} is already full.`);
  tickClock(turn, clock, rollTicks(turn, command, dots(turn, command.action ?? 'Engineer')));
};

const schmooze: Work = (turn, command) => {
  const faction = entryWithId(turn.sheet.squad.factions, subjectOf(command, 'a faction'));
  const trust = rollTicks(turn, command, dots(turn, command.action ?? 'Consort'));
  changeTrust(turn, faction, trust, `schmoozing +${trust}`);
};

const collect: Work = (turn, command) => {
  const { squad, owed } = turn.sheet;
  const region = entryWithId(squad.regions, subjectOf(command, 'a region'));
  const fall = rollActivity(turn, command, [
    { source: `Wealth of ${region.name}`, amount: region.wealth },
    { source: 'Collected here before', amount: -region.collected },
  ]);
  gain(turn, 'unassigned', improve(turn, command, supplyFrom(fall), Infinity), 'collected');
  region.collected += 1;
  if (!fall.faces.includes(1)) return;
  turn.note('A die shows 1, so it brings an entanglement.');
  owed.push({
    what: 'trouble',
    status: (factionOf(squad, region.faction) ?? otherSquadOf(squad, region.squad))?.status ?? 0,
  });
};

/** The ladder starts at tier − 1, and can be bought past a critical. */
function rollQuality(
  turn: Turn,
  command: ActivityOptions,
  base: Modifier,
  price?: (level: number) => number,
): number {
  const start = tierOf(turn.sheet.squad) - 1;
  // Quality stops at 0 before any is bought, so that no payment goes on climbing back to it.
  const least = -start - extraLevels(turn.sheet, command.activity);
  const rolled = Math.max(least, rollActivity(turn, command, [base]).band);
  const quality = start + improve(turn, command, rolled, Infinity, price);
  turn.figure('Quality', quality);
  return quality;
}

const acquire: Work = (turn, command) => {
  const { squad } = turn.sheet;
  const quality = rollQuality(turn, command, { source: 'Tier', amount: tierOf(squad) }, (level) =>
    level < CRITICAL ? 1 : 2,
  );
  addEntry(squad.assets, { name: command.name?.trim() || 'Borrowed asset', quality });
};

const manufacture: Work = (turn, command) => {
  const { action = 'Engineer', rating = 0, name } = command;
  if (action !== 'Engineer' && action !== 'Interface')
    turn.forbid('Manufacture takes Engineer or Interface.');
  const quality = rollQuality(turn, command, dots(turn, action));
  if (quality < rating) turn.note(`The design needs quality ${rating}, so this falls short.`);
  else addEntry(turn.sheet.squad.assets, { name: name?.trim() || 'Manufactured item', quality });
};

const salvage: Work = (turn, command) => {
  const { wounds } = turn.sheet.vehicle;
  if (command.ownVehicle && wounds.some(({ name }) => name === 'Salvaged'))
    refuse('Your vehicle has been salvaged already.');
  gain(turn, 'unassigned', rollTicks(turn, command, dots(turn, 'Engineer')), 'salvage');
  if (command.ownVehicle) addEntry(wounds, { name: 'Salvaged', level: FATAL });
};

const tend: Work = ({ sheet }, command) => {
  const cohort = entryWithId(sheet.squad.cohorts, subjectOf(command, 'a cohort'));
  if (cohort.harm === 0 || cohort.harm === COHORT_DEAD)
    refuse(`${cohort.name} is ${cohort.harm ? 'past healing' : 'not hurt'}.`);
  cohort.harm -= 1;
};

const rebuild: Work = (turn, command) => {
  const { squad } = turn.sheet;
  const cohort = entryWithId(squad.cohorts, subjectOf(command, 'a cohort'));
  if (cohort.harm < COHORT_DEAD) refuse(`${cohort.name} is not destroyed.`);
  if (!command.shared) chargeActivity(turn, command);
  pay(turn, 'Personnel', tierOf(squad) + 2, 'rebuilding');
  cohort.harm = 0;
};

const WORK: Record<Activity, Work> = {
  'Cut Loose': cutLoose,
  Recover: recover,
  Fix: fix,
  Upkeep: upkeep,
  Train: train,
  Enhance: enhance,
  'Long-Term Project': project,
  Schmooze: schmooze,
  Collect: collect,
  'Acquire Asset': acquire,
  Manufacture: manufacture,
  Salvage: salvage,
  'Tend a cohort': tend,
  'Rebuild a cohort': rebuild,
};

export function doActivity(turn: Turn, command: ActivityOptions): void {
  const { sheet } = turn;
  turn.title = command.activity;
  requireAbleToAct(sheet);
  chargeActivity(turn, command);
  WORK[command.activity](turn, command);
  sheet.tour.collecting = command.activity === 'Collect';
}

export const activityMoves = { activity: doActivity } satisfies Moves<Sheet>;
