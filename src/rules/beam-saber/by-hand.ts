import { stepped, type CounterReading } from '../core/counter';
import { playEntry, type Entry, type EntryCommand } from '../core/entries';
import { faultIn } from '../core/fields';
import { isOneOf } from '../core/tables';
import { refuse } from '../core/turn';
import { BLANK_GEAR } from './gear';
import { hasOverfullRow, mend, mendClock } from './harm';
import { isSpent, quirksToSpare } from './owed';
import { actionCap, DRIVE_CLOCK, freshQuirks, sizeOf, type ProfileField, type Sheet } from './sheet';
import { factionOf, otherSquadOf, SQUAD_LIMITS, squadSchema, type Mission, type Squad } from './squad-sheet';
import { changeTrust, repTrack, tickGoal } from './standing';
import { exhaust, refreshQuirks } from './stress';
import {
  ACTIONS,
  SIDES,
  SIZE_NAMES,
  SIZES,
  XP_TRACKS,
  type Action,
  type Side,
  type Size,
  type XpTrack,
} from './tables/actions';
import type { Load } from './tables/gear';
import { GOAL_CLOCK } from './tables/squad';
import type { Turn } from './turn';

interface Dial extends CounterReading {
  set(turn: Turn, value: number): void;
}

const { max: MOST } = SQUAD_LIMITS.stock;

function dial<Key extends string>(
  holder: Record<Key, number>,
  key: Key,
  max: number = MOST,
  min: number = 0,
): Dial {
  return { value: holder[key], min, max, set: (_, value) => void (holder[key] = value) };
}

function mendDial(sheet: Sheet, side: Side): Dial {
  const { size, start } = mendClock(sheet, side);
  const { mending } = sheet[side];
  return { value: mending, min: start, max: size, set: (turn, value) => mend(turn, side, value - mending) };
}

function quirkDial(sheet: Sheet): Dial {
  const fresh = freshQuirks(sheet);
  const set = (turn: Turn, value: number): void => {
    refreshQuirks(turn, Math.max(0, value - fresh.length), [sheet.vehicle.lastQuirk ?? 0]);
    for (const { id } of fresh.slice(value)) exhaust(turn, id);
  };
  return { value: fresh.length, min: 0, max: sheet.vehicle.quirks.length, set };
}

const DIALS = {
  Stress: (sheet) => dial(sheet, 'stress', sizeOf(sheet, 'Stress boxes')),
  Quirks: quirkDial,
  Drive: (sheet) => dial(sheet, 'drive', 2 * DRIVE_CLOCK),
  'Healing clock': (sheet) => mendDial(sheet, 'pilot'),
  'Mend clock': (sheet) => mendDial(sheet, 'vehicle'),
  'XP to place': (sheet) => dial(sheet, 'unplacedXp'),
  Breakdown: (sheet) => dial(sheet.vehicle, 'breakdown', sizeOf(sheet, 'Breakdown boxes')),
  Enhance: ({ vehicle }) => dial(vehicle, 'enhance'),
  'Activities taken': ({ tour }) => dial(tour, 'activities'),
  Materiel: ({ squad }) => dial(squad, 'Materiel'),
  Personnel: ({ squad }) => dial(squad, 'Personnel'),
  'Supply points': ({ squad }) => dial(squad, 'unassigned'),
  Tier: ({ squad }) => dial(squad, 'tier', SQUAD_LIMITS.tier.max),
  Rep: ({ squad }) => dial(squad, 'rep', repTrack(squad)),
  Heart: ({ squad }) => dial(squad, 'heart', SQUAD_LIMITS.heart.max),
  'Squad XP': ({ squad }) => dial(squad, 'xp'),
  'Squad XP track': ({ squad }) => dial(squad, 'xpTrack', SQUAD_LIMITS.xpTrack.max, SQUAD_LIMITS.xpTrack.min),
  'Upgrade picks': ({ squad }) => dial(squad, 'picks'),
  'Target’s tier': ({ squad }) => dial(squad.mission, 'targetTier', SQUAD_LIMITS.tier.max),
  'Goal clock': ({ squad }) => ({
    ...dial(squad, 'goalTicks', GOAL_CLOCK),
    set(turn, value) {
      squad.goalTicks = value - 1;
      tickGoal(turn);
    },
  }),
} satisfies Record<string, (sheet: Sheet) => Dial>;

export type Counter = keyof typeof DIALS | Action | Size | `${XpTrack} XP`;

function dialOf(sheet: Sheet, counter: Counter): Dial {
  if (isOneOf(ACTIONS, counter))
    return dial(sheet.ratings, counter, Math.max(sheet.ratings[counter], actionCap(sheet)));
  if (isOneOf(SIZE_NAMES, counter)) {
    const { min, max } = SIZES[counter];
    return {
      value: sizeOf(sheet, counter),
      min,
      max,
      set: (_, value) => void (sheet.sizes[counter] = value),
    };
  }
  const isDial = (name: string): name is keyof typeof DIALS => Object.hasOwn(DIALS, name);
  if (isDial(counter)) return DIALS[counter](sheet);
  return dial(
    sheet.xp,
    XP_TRACKS.find((track) => counter === `${track} XP`) ?? refuse('There is no such number.'),
  );
}

export function readCounter(sheet: Sheet, counter: Counter): CounterReading {
  const { value, min, max } = dialOf(sheet, counter);
  return { value, min, max };
}

/** Each list that the player writes in, with the fields that a new entry starts with. */
const LISTS = {
  abilities: (sheet) => [sheet.abilities, { raises: false }],
  connections: (sheet) => [sheet.connections, { ticks: 1, beliefs: [], rival: false }],
  'pilot gear': ({ pilot }) => [pilot.gear, BLANK_GEAR],
  'vehicle gear': ({ vehicle }) => [vehicle.gear, BLANK_GEAR],
  'pilot wounds': ({ pilot }) => [pilot.wounds, { level: 1 }],
  'vehicle wounds': ({ vehicle }) => [vehicle.wounds, { level: 1 }],
  quirks: ({ vehicle }) => [vehicle.quirks, { exhausted: false }],
  'squad abilities': ({ squad }) => [squad.abilities, { raises: false }],
  factions: ({ squad }) => [squad.factions, { type: 'Democracy', status: 0, trust: 1 }],
  squads: ({ squad }) => [squad.squads, { status: 0, tier: 1, faction: null }],
  regions: ({ squad }) => [squad.regions, { wealth: 2, collected: 0, faction: null, squad: null }],
  cohorts: ({ squad }) => [squad.cohorts, {}],
  assets: ({ squad }) => [squad.assets, { quality: 0 }],
} satisfies Record<string, (sheet: Sheet) => [Entry[], object]>;
export type ListName = keyof typeof LISTS;

export type HandCommand =
  | { type: 'adjust'; counter: Counter; by: number }
  | { type: 'adjustTrust'; id: number; by: number }
  | { type: 'rename'; name: string }
  | { type: 'write'; field: ProfileField; text: string }
  | { type: 'setPilot'; edit: Partial<Pick<Sheet, 'playbook' | 'sparkSpent' | 'scars'>> }
  | { type: 'setLoad'; side: Side; load: Load }
  | { type: 'setSquad'; edit: Partial<Squad> }
  | { type: 'setMission'; edit: Partial<Mission> }
  | { type: 'takeSquad'; squad: Squad; from: string }
  | EntryCommand<ListName>;

function editEntry(turn: Turn, command: EntryCommand<ListName>): void {
  const { sheet } = turn;
  const wasFresh = freshQuirks(sheet);
  const [entries, blank] = LISTS[command.list](sheet);
  playEntry(turn, entries, blank, command);
  sheet.vehicle.lastQuirk = wasFresh.find(({ exhausted }) => exhausted)?.id ?? sheet.vehicle.lastQuirk;
  if (command.list.endsWith('wounds') && SIDES.some((side) => hasOverfullRow(sheet, side)))
    refuse('That row is full.');
  if (command.list === 'quirks' && command.id === null && entries.length > sizeOf(sheet, 'Quirk limit'))
    refuse('The vehicle has all the quirks that it can.');
  if (
    command.list === 'connections' &&
    command.edit &&
    'rival' in command.edit &&
    sheet.connections.filter(({ rival }) => rival).length > 1
  )
    turn.forbid('A pilot has one rival at a time.');
}

export function playByHand(turn: Turn, command: HandCommand): void {
  const { sheet } = turn;
  turn.title = 'Set by hand';
  switch (command.type) {
    case 'adjust': {
      const counter = dialOf(sheet, command.counter);
      turn.title = command.counter;
      return counter.set(turn, stepped(command.counter, counter, command.by));
    }
    case 'adjustTrust':
      turn.title = 'Trust';
      return changeTrust(
        turn,
        factionOf(sheet.squad, command.id) ?? refuse('That faction is gone.'),
        command.by,
        'by hand',
      );
    case 'entry':
      return editEntry(turn, command);
    case 'rename':
      return void (sheet.name = command.name.trim() || refuse('Give them a name first.'));
    case 'write':
      return void (sheet.profile[command.field] = command.text);
    case 'setPilot':
      return void Object.assign(sheet, structuredClone(command.edit));
    case 'setLoad':
      if (command.side === 'vehicle' && !sheet.creating)
        turn.forbid('A vehicle keeps the load that it was built with.');
      if (command.side === 'pilot' && sheet.squad.mission.stage === 'Under way')
        turn.forbid('Load is chosen before the mission starts.');
      return void (sheet[command.side].load = command.load);
    case 'setSquad':
      return void Object.assign(sheet.squad, structuredClone(command.edit));
    case 'setMission': {
      const foe = otherSquadOf(sheet.squad, command.edit.targetSquad);
      return void Object.assign(
        sheet.squad.mission,
        structuredClone(command.edit),
        foe && { target: foe.faction, targetTier: foe.tier },
      );
    }
    case 'takeSquad':
      if (faultIn(squadSchema, command.squad)) refuse('That squad cannot be read.');
      turn.title = `Squad taken over from ${command.from}`;
      sheet.squad = structuredClone(command.squad);
      sheet.owed = sheet.owed.filter(({ what }) => what !== 'entanglement' && what !== 'trouble');
  }
}

/** Brings into line whatever hangs on something that a move has shortened or removed. */
export function tidy(sheet: Sheet): void {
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

  squad.rep = Math.min(squad.rep, repTrack(squad));
  sheet.stress = Math.min(sheet.stress, sizeOf(sheet, 'Stress boxes'));
  for (const side of SIDES) {
    const { size, start } = mendClock(sheet, side);
    sheet[side].mending = Math.max(start, Math.min(sheet[side].mending, size - 1));
    sheet[side].dire &&= isSpent(sheet, side);
  }
  if (quirksToSpare(sheet) < 0) sheet.owed = sheet.owed.filter(({ what }) => what !== 'quirks');
}
