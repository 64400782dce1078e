import type { Moves } from '../../core/engine/moves';
import { plural } from '../../core/sheet/numbers';
import { LIMITS, type Sheet, type Turn } from '../sheet';
import { FORAGING_SEASONS, type Skill, type Terrain } from '../tables';
import { passShift } from './day';
import { drive, type Journey } from './driving';
import { requireNothingOwed } from '../moves/owed';
import { lookUp, type Rollable } from '../../core/rollable/rows';
import { rollTableDice, type TableRoll } from '../../core/rollable/table-dice';
import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { requireAbleToAct, setCondition } from '../moves/state';

// prettier-ignore
export const TASKS = [
  'March', 'Drive', 'Gather', 'Keep watch', 'Scrounge', 'Forage', 'Hunt', 'Fish', 'Fish with a grenade', 'Make camp',
  'Cook', 'Rest', 'Sleep', 'Explore', 'Watch while marching', 'Stalk the prey', 'Hide the camp', 'Eat raw',
] as const;
export type Task = (typeof TASKS)[number];

export interface TaskRule {
  text: string;
  skill?: Skill;
  /** A terrain that is left out has no modifier; null is one where the task cannot be done. */
  terrain?: Partial<Record<Terrain, number | null>>;
  passive?: true;
  /** It is part of a shift that another task has paid for. */
  followsOn?: true;
}

export const TASK_RULES: Record<Task, TaskRule> = {
  March: { text: 'On foot: 2 hexes by road or open ground, otherwise 1.' },
  Drive: { text: 'Passengers may watch, rest or sleep.', skill: 'Driving' },
  Gather: { text: 'On foot: wood or grain, to distil into fuel.' },
  'Keep watch': { text: 'One lookout. Opposed only against an ambush.', skill: 'Recon', passive: true },
  Scrounge: {
    text: 'On foot: one D100 find for each success.',
    skill: 'Survival',
    terrain: { Road: 1, Woods: -1, Hills: -1, Mountains: -2, Swamp: -2, Ruins: 2 },
  },
  Forage: {
    text: 'On foot: a ration of food or water for each success.',
    skill: 'Survival',
    terrain: { Open: -1, Woods: 1, Mountains: -1, Lake: null, Swamp: -1, Ruins: -2 },
  },
  Hunt: {
    text: 'On foot: track prey, then stalk it, then shoot it.',
    skill: 'Survival',
    terrain: { Open: 1, Woods: 1, Mountains: -1, Ruins: -1 },
  },
  Fish: { text: 'At a river or lake: a ration for each success.', skill: 'Survival' },
  'Fish with a grenade': { text: 'At a river or lake: D6 rations, and no skill needed.' },
  'Make camp': { text: 'One rolls and the others help. It includes a fire.', skill: 'Survival' },
  Cook: { text: 'Needs a fire or a kitchen. Failure risks food poisoning.', skill: 'Survival' },
  Rest: { text: 'XP can be spent. Fine in a vehicle, unless you drive or watch.' },
  Sleep: { text: 'Needed once a day. XP can be spent. Fine in a vehicle, unless you drive or watch.' },
  Explore: { text: 'On foot: look over a site, and meet whoever is there.' },
  'Watch while marching': {
    text: 'One marcher may also be the lookout.',
    skill: 'Recon',
    passive: true,
    followsOn: true,
  },
  'Stalk the prey': { text: 'Get within a shot of what you tracked.', skill: 'Recon', followsOn: true },
  'Hide the camp': { text: 'Its successes oppose any enemy who passes.', skill: 'Recon', followsOn: true },
  'Eat raw': { text: 'Raw meat or fish risks food poisoning.', skill: 'Stamina', followsOn: true },
};

export interface TaskOptions extends RollOptions, Journey {
  /** The book's table for scrounging. */
  table?: Rollable;
  task: Task;
  /** Amends foraging: how many of the finds are water. */
  water?: number;
}

function gain(sheet: Sheet, ration: 'food' | 'water', amount: number): void {
  sheet[ration] = Math.min(LIMITS.rounds.max, sheet[ration] + amount);
}

export const SCROUNGING: TableRoll = { id: 'find', label: 'Scrounging', dice: 'D100' };

function scrounge(turn: Turn, finds: number, table?: Rollable): void {
  const { id } = SCROUNGING;
  for (let find = 1; find <= finds; find++) {
    const { result, dice } = rollTableDice(turn, SCROUNGING.dice, { id, label: `Find ${find}` });
    const why = table ? lookUp(table, result) : 'look it up in the book';
    turn.events.push({ type: 'figure', id, label: 'Find', value: String(result), why, dice });
  }
}

function march(turn: Turn): void {
  const { travel, owed } = turn.sheet;
  turn.figure(
    'Hexes marched',
    travel.terrain === 'Road' || travel.terrain === 'Open' ? 2 : 1,
    travel.terrain.toLowerCase(),
  );
  travel.marchesToday += 1;
  if (travel.marchesToday > 2)
    owed.push({ what: travel.marchesToday === 3 ? 'third march' : 'fourth march', injury: null });
}

function applyTask(turn: Turn, command: TaskOptions, net: number): void {
  const { sheet } = turn;
  switch (command.task) {
    case 'March':
      return march(turn);
    case 'Scrounge':
      return scrounge(turn, net, command.table);
    case 'Forage': {
      const water = Math.min(net, command.water ?? 0);
      gain(sheet, 'food', net - water);
      gain(sheet, 'water', water);
      if (water < net) turn.offer('Take one as water', { water: water + 1 });
      return;
    }
    case 'Hunt':
      return turn.note(
        net ? `You track ${plural(net, 'animal')}. Stalk one, then attack it.` : 'You find no tracks.',
      );
    case 'Fish':
      return gain(sheet, 'food', net);
    case 'Fish with a grenade':
      return gain(sheet, 'food', turn.rollDie('rations', 'Rations', 6));
    case 'Cook':
      if (net === 0) sheet.owed.push({ what: 'poisoning', injury: null });
      return;
    case 'Eat raw':
      return turn.note(net ? 'It stays down.' : 'You have food poisoning. Note it under Diseases.');
    case 'Hide the camp':
      sheet.travel.hiddenCamp = net;
      return;
    case 'Sleep':
      sheet.travel.sleptToday = true;
      return setCondition(sheet, 'Sleep deprived', false);
    default:
      if (TASK_RULES[command.task].skill)
        turn.note(net ? 'It goes as planned.' : 'It goes badly, and the Referee says how.');
  }
}

export function doTask(turn: Turn, command: TaskOptions): void {
  const { sheet } = turn;
  const { task } = command;
  const { skill, terrain, passive, followsOn } = TASK_RULES[task];
  const { terrain: here, season } = sheet.travel;
  turn.title = task;
  if (task === 'Rest' || task === 'Sleep') requireNothingOwed(sheet);
  else requireAbleToAct(turn);
  if (terrain?.[here] === null)
    turn.forbid(`There is nothing to ${task.toLowerCase()} on a ${here.toLowerCase()}.`);

  if (task === 'Drive') drive(turn, command);

  const modifiers = [
    { source: here, amount: terrain?.[here] ?? 0, topic: 'Shift tasks' },
    { source: season, amount: task === 'Forage' ? FORAGING_SEASONS[season] : 0, topic: 'Shift tasks' },
  ];
  applyTask(
    turn,
    command,
    skill ? skillRoll(turn, { ratings: ratingsFor(skill), modifiers, noPush: passive }, command).net : 0,
  );
  if (followsOn) return;
  if (task === 'March' || task === 'Drive' || task === 'Make camp') sheet.travel.hiddenCamp = null;
  passShift(turn, task === 'Rest' || task === 'Sleep');
}

export function timeOfDay({ shifts }: Sheet['travel']): string {
  return `Day ${Math.floor(shifts / 4) + 1}, ${['morning', 'afternoon', 'evening', 'night'][shifts % 4]}`;
}

export const taskMoves = { task: doTask } satisfies Moves<Sheet>;
