import type { Tone } from '../core/engine/events';
import { condition, named, type Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { entryReadings } from '../core/sheet/entries';
import type { Condition } from '../core/table/rules';
import { activitiesLeft } from './moves/mission/downtime';
import { isAtLimit, owed } from './moves/pilot/owed';
import { holdOf, inVendetta } from './moves/squad/standing';
import { upgradeName } from './moves/squad/upgrades';
import { fateOf, PROFILE, sizeOf, VEHICLE_PROFILE, WOUND_WORD, type Sheet } from './sheet';
import { factionOf, otherSquadOf, type Squad } from './squad-sheet';
import { SIDES, SIZE_NAMES, XP_TRACKS } from './tables/actions';
import { COHORT_HARM } from './tables/squad';
import { bestOf } from './moves/rolls/group-action';
import { helpReadings } from '../core/sheet/help';

/** What hangs over the pilot, each with its entry in the reference. Wounds are apart. */
export function conditionsOf(sheet: Sheet): (Condition & { topic: string })[] {
  const { squad, tour } = sheet;
  const [fate, wreck] = [fateOf(sheet, 'pilot'), fateOf(sheet, 'vehicle')];
  const friend = otherSquadOf(squad, squad.favour);
  const rows: [label: string | false | null | undefined, topic: string, id?: string][] = [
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
    [friend && `Favour for ${friend.name}`, 'Cooperation', 'Favour'],
    [tour.letter && 'Must Cut Loose', 'Letter From Home'],
  ];
  return rows.flatMap(([label, topic, id]) => (label ? { id: id ?? label, label, topic } : []));
}

/** What the roster and a teammate's card list: the conditions, the wounds and the scars. */
export function heldConditions(sheet: Sheet): Condition[] {
  return [
    ...conditionsOf(sheet).map(({ id, label }) => ({ id, label })),
    ...SIDES.flatMap((side) =>
      sheet[side].wounds.slice(0, 6).map(({ id, name, level }) => ({
        id: `${side} wound ${id}`,
        label: `${name} (${WOUND_WORD[side]} ${level})`,
      })),
    ),
    ...sheet.scars.map((id) => ({ id, label: id })),
  ];
}

/** Readings that need no more than an id, a label and a value. */
const plain = (rows: Record<string, [string, number | string | null | undefined]>, tone?: Tone): Reading[] =>
  Object.entries(rows).map(([id, [label, value]]) => ({ id, label, value: value ?? '', tone }));

function squadReadings(squad: Squad): Reading[] {
  const { mission } = squad;
  const { tier, strongHold } = holdOf(squad);
  return [
    ...plain(
      {
        unassigned: ['Supply points', squad.unassigned],
        Materiel: ['Materiel', squad.Materiel],
        Personnel: ['Personnel', squad.Personnel],
        rep: ['Rep', squad.rep],
        tier: ['Tier', tier],
        heart: ['Heart', squad.heart],
        squadXp: ['Squad XP', squad.xp],
        picks: ['Upgrade picks', squad.picks],
        goalClock: ['Goal clock', squad.goalTicks],
      },
      'good',
    ),
    ...plain({
      hold: ['Hold', strongHold ? 'strong' : 'weak'],
      squadName: ['Squad’s name', squad.name],
      squadPlaybook: ['Squad playbook', squad.playbook],
      squadXpTrack: ['Squad XP track', squad.xpTrack],
      patron: ['Patron', factionOf(squad, squad.patron)?.name],
      patronGoal: ['Patron’s goal', squad.goal],
    }),
    { id: 'mission', label: 'Mission', value: mission.number, underWay: mission.stage === 'Under way' },
    ...plain({ stage: ['Step', mission.stage], targetTier: ['Target’s tier', mission.targetTier] }),
    ...squad.factions.flatMap(({ id, name, trust, status }): Reading[] => [
      { id: `trust ${id}`, label: `${name}: trust`, value: trust },
      { id: `faction status ${id}`, label: `${name}: status`, value: status, tone: 'good' },
    ]),
    ...squad.squads.map(({ id, name, status }): Reading => ({
      id: `squad status ${id}`,
      label: `${name}: status`,
      value: status,
      tone: 'good',
    })),
    ...squad.regions.map(({ id, name, wealth }) => ({
      id: `wealth ${id}`,
      label: `${name}: wealth`,
      value: wealth,
    })),
    ...squad.cohorts.map(({ id, name, harm }) => ({
      id: `cohort ${id}`,
      label: name,
      value: COHORT_HARM[harm] ?? '',
      gone: 'leaves',
    })),
    ...squad.upgrades.map((upgrade, index): Reading => {
      const label = upgradeName(squad, upgrade);
      const level = squad.upgrades
        .slice(0, index)
        .filter((each) => upgradeName(squad, each) === label).length;
      return { id: `upgrade ${label} ${level}`, label, value: 'gained', tone: 'good', gone: 'lost' };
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
  const best = bestOf(sheet);
  return [
    ...plain({ stress: ['Stress', sheet.stress], breakdown: ['Breakdown', vehicle.breakdown] }, 'bad'),
    ...SIDES.flatMap((side) => [
      ...sheet[side].wounds.map(({ id, name, level }): Reading => ({
        id: `${side} wound ${id}`,
        label: name,
        value: `level ${level} ${WOUND_WORD[side]}`,
        tone: 'bad',
        gone: 'gone',
      })),
      ...sheet[side].gear.flatMap(({ id, name, declared, junk, spent }): Reading[] => {
        const state = (junk && 'junk') || (spent > 0 && `${spent} spent`) || 'declared';
        return declared ? [{ id: `${side} gear ${id}`, label: name, value: state, gone: 'undeclared' }] : [];
      }),
    ]),
    ...vehicle.quirks.map(({ id, name, exhausted }): Reading => ({
      id: `quirk ${id}`,
      label: name,
      value: exhausted ? 'exhausted' : 'fresh',
      tone: 'good',
      gone: 'removed',
    })),
    ...plain(
      {
        drive: ['Drive', sheet.drive],
        healingClock: ['Healing clock', sheet.pilot.mending],
        mendClock: ['Mend clock', vehicle.mending],
        enhance: ['Enhance', vehicle.enhance],
        xpToPlace: ['XP to place', sheet.unplacedXp],
      },
      'good',
    ),
    ...Object.entries(sheet.ratings).map(([action, dots]) => named(action, dots, 'good')),
    ...XP_TRACKS.map((track): Reading => ({
      id: `xp ${track}`,
      label: `${track} XP`,
      value: sheet.xp[track],
      tone: 'good',
    })),
    ...sheet.scars.map((label): Reading => ({
      id: `scar ${label}`,
      label,
      value: 'a scar',
      tone: 'bad',
      gone: 'gone',
    })),
    ...sheet.connections.map(({ id, name, ticks }): Reading => ({
      id: `connection ${id}`,
      label: `Connection with ${name}`,
      value: ticks,
      tone: 'good',
      gone: 'removed',
    })),
    ...conditionsOf(sheet).map(({ label }) => condition(label, label, 'bad')),
    ...plain({
      name: ['Name', sheet.name],
      playbook: ['Playbook', sheet.playbook],
      spark: ['Spark', sheet.sparkSpent ? 'spent' : 'ready'],
      pilotLoad: ['Pilot load', sheet.pilot.load],
      vehicleLoad: ['Vehicle load', vehicle.load],
    }),
    ...[...PROFILE, ...VEHICLE_PROFILE].map((field) => named(field, sheet.profile[field] ?? '')),
    ...SIZE_NAMES.map((size) => named(size, sizeOf(sheet, size))),
    ...entryReadings('Ability', sheet.abilities),
    ...clockReadings(sheet),
    ...squadReadings(squad),
    ...(squad.mission.stage === 'Downtime'
      ? plain({ activitiesLeft: ['Activities left', activitiesLeft(sheet)] })
      : []),
    ...(sheet.groupAction
      ? [{ id: 'groupAction', label: 'Group action', value: sheet.groupAction.action, gone: 'over' }]
      : []),
    ...(best ? [{ id: 'groupBest', label: 'The group’s best', value: best, gone: null }] : []),
    ...owed.readings(sheet),
    ...helpReadings(sheet, 'an assist'),
  ];
}
