import type { Tone } from '../core/engine/events';
import type { Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings } from '../core/sheet/entries';
import { activitiesLeft } from './moves/mission/downtime';
import { isAtLimit } from './moves/pilot/owed';
import { holdOf, inVendetta } from './moves/squad/standing';
import { upgradeName } from './moves/squad/upgrades';
import { fateOf, PROFILE, sizeOf, VEHICLE_PROFILE, WOUND_WORD, type Sheet } from './sheet';
import { factionOf, otherSquadOf, type Squad } from './squad-sheet';
import { SIDES, SIZE_NAMES, XP_TRACKS } from './tables/actions';
import { COHORT_HARM } from './tables/squad';

/** What hangs over the pilot, each with its entry in the reference. Wounds are apart. */
export function conditionsOf(sheet: Sheet): { label: string; topic: string }[] {
  const { squad, tour } = sheet;
  const [fate, wreck] = [fateOf(sheet, 'pilot'), fateOf(sheet, 'vehicle')];
  const friend = otherSquadOf(squad, squad.favour);
  const rows: [label: string | false | null | undefined, topic: string][] = [
    [fate, fate === 'Dead' ? 'Harm and damage' : 'Stress and scars'],
    [wreck && `Vehicle ${wreck.toLowerCase()}`, 'New vehicles'],
    [isAtLimit(sheet, 'pilot') && 'Stressed out', 'Stress and scars'],
    [isAtLimit(sheet, 'vehicle') && 'No quirk left', 'Quirks and breakdown'],
    [sheet.pilot.dire && 'Dire action', 'Dire actions'],
    [sheet.vehicle.dire && 'Dire vehicle action', 'Dire actions'],
    [inVendetta(squad) && 'Vendetta', 'Vendetta'],
    [squad.orders && `Orders: ${squad.orders.toLowerCase()}`, 'Brass-holes'],
    [squad.unrest && 'Civil unrest', 'Civil Unrest'],
    [squad.cutOff && 'Cut off', 'Supply'],
    [friend && `Favour for ${friend.name}`, 'Cooperation'],
    [tour.letter && 'Must Cut Loose', 'Letter From Home'],
  ];
  return rows.flatMap(([label, topic]) => (label ? { label, topic } : []));
}

const plain = (values: Record<string, number | string | null | undefined>, tone?: Tone): Reading[] =>
  Object.entries(values).map(([label, value]) => ({ label, value: value ?? '', tone }));

function squadReadings(squad: Squad): Reading[] {
  const { mission } = squad;
  const { tier, strongHold } = holdOf(squad);
  return [
    ...plain(
      {
        'Supply points': squad.unassigned,
        Materiel: squad.Materiel,
        Personnel: squad.Personnel,
        Rep: squad.rep,
        Tier: tier,
        Heart: squad.heart,
        'Squad XP': squad.xp,
        'Upgrade picks': squad.picks,
        'Goal clock': squad.goalTicks,
      },
      'good',
    ),
    ...plain({
      Hold: strongHold ? 'strong' : 'weak',
      'Squad’s name': squad.name,
      'Squad playbook': squad.playbook,
      'Squad XP track': squad.xpTrack,
      Patron: factionOf(squad, squad.patron)?.name,
      'Patron’s goal': squad.goal,
      Mission: mission.number,
      Step: mission.stage,
      'Target’s tier': mission.targetTier,
    }),
    ...squad.factions.flatMap(({ id, name, trust, status }): Reading[] => [
      { key: `trust ${id}`, label: `${name}: trust`, value: trust },
      { key: `faction status ${id}`, label: `${name}: status`, value: status, tone: 'good' },
    ]),
    ...squad.squads.map(({ id, name, status }): Reading => ({
      key: `squad status ${id}`,
      label: `${name}: status`,
      value: status,
      tone: 'good',
    })),
    ...squad.regions.map(({ id, name, wealth }) => ({
      key: `wealth ${id}`,
      label: `${name}: wealth`,
      value: wealth,
    })),
    ...squad.cohorts.map(({ id, name, harm }) => ({
      key: `cohort ${id}`,
      label: name,
      value: COHORT_HARM[harm] ?? '',
      gone: 'leaves',
    })),
    ...squad.upgrades.map((upgrade, index): Reading => {
      const label = upgradeName(squad, upgrade);
      const level = squad.upgrades
        .slice(0, index)
        .filter((each) => upgradeName(squad, each) === label).length;
      return { key: `upgrade ${label} ${level}`, label, value: 'gained', tone: 'good', gone: 'lost' };
    }),
    ...entryReadings('Faction', squad.factions),
    ...entryReadings('Other squad', squad.squads),
    ...entryReadings('Region', squad.regions),
    ...entryReadings('Asset', squad.assets),
    ...entryReadings('Squad ability', squad.abilities),
  ];
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  const { vehicle, squad } = sheet;
  return [
    ...plain({ Stress: sheet.stress, Breakdown: vehicle.breakdown }, 'bad'),
    ...SIDES.flatMap((side) => [
      ...sheet[side].wounds.map(({ id, name, level }): Reading => ({
        key: `${side} wound ${id}`,
        label: name,
        value: `level ${level} ${WOUND_WORD[side]}`,
        tone: 'bad',
        gone: 'gone',
      })),
      ...sheet[side].gear.flatMap(({ id, name, declared, junk, spent }): Reading[] => {
        const state = (junk && 'junk') || (spent > 0 && `${spent} spent`) || 'declared';
        return declared ? [{ key: `${side} gear ${id}`, label: name, value: state, gone: 'undeclared' }] : [];
      }),
    ]),
    ...vehicle.quirks.map(({ id, name, exhausted }): Reading => ({
      key: `quirk ${id}`,
      label: name,
      value: exhausted ? 'exhausted' : 'fresh',
      tone: 'good',
      gone: 'removed',
    })),
    ...plain(
      {
        Drive: sheet.drive,
        'Healing clock': sheet.pilot.mending,
        'Mend clock': vehicle.mending,
        Enhance: vehicle.enhance,
        'XP to place': sheet.unplacedXp,
        ...sheet.ratings,
      },
      'good',
    ),
    ...XP_TRACKS.map((track): Reading => ({ label: `${track} XP`, value: sheet.xp[track], tone: 'good' })),
    ...sheet.scars.map((label): Reading => ({
      key: `scar ${label}`,
      label,
      value: 'a scar',
      tone: 'bad',
      gone: 'gone',
    })),
    ...sheet.connections.map(({ id, name, ticks }): Reading => ({
      key: `connection ${id}`,
      label: `Connection with ${name}`,
      value: ticks,
      tone: 'good',
      gone: 'removed',
    })),
    ...conditionsOf(sheet).map(({ label }): Reading => ({
      key: `is ${label}`,
      label,
      value: 'now',
      tone: 'bad',
      gone: 'ends',
    })),
    ...plain({
      Name: sheet.name,
      Playbook: sheet.playbook,
      Spark: sheet.sparkSpent ? 'spent' : 'ready',
      'Pilot load': sheet.pilot.load,
      'Vehicle load': vehicle.load,
    }),
    ...[...PROFILE, ...VEHICLE_PROFILE].map((label) => ({ label, value: sheet.profile[label] ?? '' })),
    ...SIZE_NAMES.map((label) => ({ label, value: sizeOf(sheet, label) })),
    ...entryReadings('Ability', sheet.abilities),
    ...clockReadings(sheet),
    ...squadReadings(squad),
    ...(squad.mission.stage === 'Downtime' ? plain({ 'Activities left': activitiesLeft(sheet) }) : []),
  ];
}
