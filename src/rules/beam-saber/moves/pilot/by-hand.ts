import type { Moves } from '../../../core/engine/moves';
import { editsOnly, refuse } from '../../../core/engine/turn';
import { isRewording, playEntry, type Entry, type EntryOptions } from '../../../core/sheet/entries';
import { freshQuirks, sizeOf, type Sheet, type Turn } from '../../sheet';
import { factionOf, otherSquadOf, type Mission, type Squad } from '../../squad-sheet';
import { SIDES, type Side } from '../../tables/actions';
import type { Load } from '../../tables/gear';
import { changeTrust } from '../squad/standing';
import { BLANK_GEAR } from './gear';
import { hasOverfullRow } from './harm';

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

function editEntry(turn: Turn, command: EntryOptions<ListName>): void {
  const { sheet } = turn;
  const wasFresh = freshQuirks(sheet);
  const [entries, blank] = LISTS[command.list](sheet);
  playEntry(turn, entries, blank, command);
  turn.wording ||= isRewording(command, 'beliefs');
  sheet.vehicle.lastQuirk = wasFresh.find(({ exhausted }) => exhausted)?.id ?? sheet.vehicle.lastQuirk;
  if (SIDES.some((side) => entries === sheet[side].wounds && hasOverfullRow(sheet, side)))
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

export const handMoves = {
  adjustTrust(turn, { id, by }: { id: number; by: number }) {
    turn.title = 'Trust';
    changeTrust(turn, factionOf(turn.sheet.squad, id) ?? refuse('That faction is gone.'), by, 'by hand');
  },
  entry: editEntry,
  setPilot(turn, { edit }: { edit: Partial<Pick<Sheet, 'playbook' | 'sparkSpent' | 'scars'>> }) {
    turn.title = 'Set by hand';
    Object.assign(turn.sheet, structuredClone(edit));
  },
  setLoad(turn, { side, load }: { side: Side; load: Load }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    if (side === 'vehicle' && !sheet.creating)
      turn.forbid('A vehicle keeps the load that it was built with.');
    if (side === 'pilot' && sheet.squad.mission.stage === 'Under way')
      turn.forbid('Load is chosen before the mission starts.');
    sheet[side].load = load;
  },
  setSquad(turn, { edit }: { edit: Partial<Squad> }) {
    turn.title = 'Set by hand';
    turn.otherwise = { label: 'The squad', to: 'edited' };
    turn.wording = editsOnly(edit, 'name', 'reputation', 'superior', 'base');
    Object.assign(turn.sheet.squad, structuredClone(edit));
  },
  setMission(turn, { edit }: { edit: Partial<Mission> }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    turn.otherwise = { label: 'The briefing', to: 'edited' };
    turn.wording = editsOnly(edit, 'objective', 'roeNote');
    const foe = otherSquadOf(sheet.squad, edit.targetSquad);
    Object.assign(
      sheet.squad.mission,
      structuredClone(edit),
      foe && { target: foe.faction, targetTier: foe.tier },
    );
  },
} satisfies Moves<Sheet>;
