import { rollName, rollOn } from '../../../core/dice/tables';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { addEntry } from '../../../core/sheet/entries';
import { sum } from '../../../core/sheet/numbers';
import { SURNAMES } from '../../../core/text/surnames';
import { blankTour, type Sheet, type Turn } from '../../sheet';
import { blankMission, type Squad } from '../../squad-sheet';
import { ACTIONS, PILOT_ACTIONS, VEHICLE_ACTIONS, type Action } from '../../tables/actions';
import { PLAYBOOK_RULES, PLAYBOOKS, SQUAD_PLAYBOOKS, type Playbook } from '../../tables/playbooks';
import { FACTION_TYPES, GOALS } from '../../tables/squad';

export const STARTING_DOTS = 10;
export const STARTING_QUIRKS = 4;
const VEHICLE_DOTS = 3;
const MOST_AT_START = 2;

// prettier-ignore
const SAMPLE_QUIRKS = [
  'Fast and fragile', 'Armored and slow', 'Powerful and loud', 'Nimble and twitchy', 'Old and dependable',
  'Sleek and conspicuous', 'Precise and fussy', 'Huge and thirsty',
] as const;

function blankSquad(): Squad {
  return {
    name: '',
    playbook: null,
    reputation: '',
    base: '',
    superior: '',
    tier: 0,
    strongHold: true,
    rep: 0,
    heart: 0,
    xp: 0,
    xpTrack: 8,
    // Two from the playbook, and two freely chosen.
    picks: 4,
    Materiel: 0,
    Personnel: 0,
    unassigned: 0,
    cutOff: false,
    ignoresVendetta: false,
    patron: null,
    supplier: null,
    goal: null,
    goalTicks: 0,
    benefits: [],
    upgrades: [],
    abilities: [],
    factions: [],
    squads: [],
    regions: [],
    cohorts: [],
    assets: [],
    orders: null,
    unrest: false,
    favour: null,
    mission: blankMission(1, null),
  };
}

export function blankSheet(): Sheet {
  return {
    name: '',
    creating: true,
    playbook: null,
    profile: {},
    // prettier-ignore
    ratings: {
      Hunt: 0, Study: 0, Survey: 0, Engineer: 0, Finesse: 0, Prowl: 0, Struggle: 0, Wreck: 0, Command: 0, Consort: 0,
      Interface: 0, Sway: 0, Battle: 0, Destroy: 0, Maneuver: 0, Bombard: 0, Manipulate: 0, Scan: 0,
    },
    xp: { Insight: 0, Prowess: 0, Resolve: 0, Expertise: 0, Acuity: 0, Playbook: 0 },
    unplacedXp: 0,
    sizes: {},
    stress: 0,
    scars: [],
    sparkSpent: false,
    drive: 0,
    abilities: [],
    connections: [],
    pilot: { load: 'Normal', gear: [], wounds: [], mending: 0, dire: false },
    vehicle: {
      load: 'Normal',
      gear: [],
      wounds: [],
      mending: 0,
      dire: false,
      quirks: [],
      lastQuirk: null,
      breakdown: 0,
      enhance: 0,
    },
    tour: blankTour(),
    squad: blankSquad(),
    owed: [],
    clocks: [],
  };
}

export function dotsIn({ ratings }: Sheet, actions: readonly Action[] = ACTIONS): number {
  return sum(actions.map((action) => ratings[action]));
}

function playbookDots(playbook: Playbook | null, action: Action): number {
  if (!playbook) return 0;
  const { two, one } = PLAYBOOK_RULES[playbook];
  return 2 * Number(action === two) + Number(action === one);
}

function vehicleDotsDue({ playbook }: Sheet): number {
  return VEHICLE_DOTS + sum(VEHICLE_ACTIONS.map((action) => playbookDots(playbook, action)));
}

/** Where the dots depart from creation's rules. They warn, and never forbid. */
export function creationWarnings(sheet: Sheet): string[] {
  const dots = dotsIn(sheet);
  return [
    dots > STARTING_DOTS && `That is ${dots - STARTING_DOTS} over the ${STARTING_DOTS} dots.`,
    dots >= STARTING_DOTS &&
      dotsIn(sheet, VEHICLE_ACTIONS) < vehicleDotsDue(sheet) &&
      `${VEHICLE_DOTS} of your own dots go on vehicle actions.`,
    ...ACTIONS.map(
      (action) => sheet.ratings[action] > MOST_AT_START && `${action} starts at ${MOST_AT_START} at most.`,
    ),
    ...ACTIONS.map(
      (action) =>
        sheet.ratings[action] < playbookDots(sheet.playbook, action) &&
        `Your playbook gives dots in ${action}.`,
    ),
  ].filter((warning) => warning !== false);
}

function pickPlaybook(sheet: Sheet, playbook: Playbook): void {
  for (const action of ACTIONS) {
    const own = Math.max(0, sheet.ratings[action] - playbookDots(sheet.playbook, action));
    sheet.ratings[action] = Math.min(3, own + playbookDots(playbook, action));
  }
  sheet.playbook = playbook;
}

function rollSquad(turn: Turn): void {
  const { squad } = turn.sheet;
  squad.playbook ??= rollOn(turn, 'Squad playbook', SQUAD_PLAYBOOKS);
  if (squad.factions.length > 0) return;
  // Five types, on a D6.
  const rolled = rollOn(turn, 'Patron', [...FACTION_TYPES, 'None'], (row) => row === 'None');
  const standing = {
    type: FACTION_TYPES.find((type) => type === rolled),
    status: 0,
    trust: 1,
  };
  squad.patron = addEntry(squad.factions, { ...standing, name: 'Our patron' }).id;
  squad.mission.target = addEntry(squad.factions, { ...standing, name: 'The enemy' }).id;
  squad.goal ??= rollOn(turn, 'Patron’s goal', GOALS);
}

function rollTheRest(turn: Turn): void {
  const { sheet } = turn;
  const { quirks } = sheet.vehicle;
  if (!sheet.playbook) pickPlaybook(sheet, rollOn(turn, 'Playbook', PLAYBOOKS));
  const isFull = (action: Action): boolean => sheet.ratings[action] >= MOST_AT_START;
  while (dotsIn(sheet) < STARTING_DOTS) {
    const actions: readonly Action[] =
      dotsIn(sheet, VEHICLE_ACTIONS) < vehicleDotsDue(sheet) ? VEHICLE_ACTIONS : PILOT_ACTIONS;
    sheet.ratings[rollOn(turn, 'A dot in', actions, isFull)] += 1;
  }
  while (quirks.length < STARTING_QUIRKS) {
    const name = rollOn(turn, 'Quirk', SAMPLE_QUIRKS, (row) => quirks.some((quirk) => quirk.name === row));
    addEntry(quirks, { name, exhausted: false });
  }
  sheet.name ||= rollName(turn, 'Name', SURNAMES);
  if (sheet.connections.length === 0)
    addEntry(sheet.connections, {
      name: rollOn(turn, 'Squadmate', SURNAMES, (name) => name === sheet.name),
      ticks: 1,
      beliefs: [],
      rival: false,
    });

  rollSquad(turn);
}

export const creationMoves = {
  pickPlaybook(turn, { playbook }: { playbook: Playbook }) {
    const { sheet } = turn;
    if (!sheet.creating) refuse('This pilot is already finished.');
    turn.title = 'Playbook';
    pickPlaybook(sheet, playbook);
  },
  finishCreation(turn, command: { rollTheRest?: boolean }) {
    const { sheet } = turn;
    if (!sheet.creating) refuse('This pilot is already finished.');
    turn.title = 'Ready to play';
    turn.otherwise = { label: 'Your character', to: 'finished' };
    if (command.rollTheRest) rollTheRest(turn);
    for (const warning of creationWarnings(sheet)) turn.note(warning);
    sheet.squad.mission.employer ??= sheet.squad.patron;
    sheet.creating = false;
  },
} satisfies Moves<Sheet>;
