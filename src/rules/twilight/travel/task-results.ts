import { refuse } from '../../core/engine/turn';
import { lookUp, type Rollable } from '../../core/rollable/rows';
import { rollTableDice, type TableRoll } from '../../core/rollable/table-dice';
import { requireNoNegatives } from '../../core/sheet/counters';
import { plural } from '../../core/sheet/numbers';
import type { RollOptions } from '../moves/skill-roll';
import { setCondition } from '../moves/state';
import type { Turn } from '../sheet';
import { sleep, takeRawMeat } from './day';
import { mishap, type Journey } from './driving';
import { driverIn, holderOf, type PartyOptions } from './rota';
import type { ShiftEntry, Yields } from './schema';
import type { Task } from './tasks';
import { gain, recover, yieldOf } from './yields';

// What comes of each task, once its dice are rolled.

export interface TaskOptions extends RollOptions, Journey, PartyOptions {
  /** The book's table for scrounging, or for driving mishaps. */
  table?: Rollable;
  task: Task;
  yields?: Yields;
  /** The rations that are cooked. Left out, it is all of the raw meat. */
  cooked?: number;
  /** Amends foraging: how many of the finds are water. */
  water?: number;
  /** Amends a failed drive. */
  rollsMishap?: boolean;
}

/** What the party is told of a task. */
type Report = Pick<ShiftEntry, 'result' | 'hexes'>;

export const SCROUNGING: TableRoll = { id: 'find', label: 'Scrounging', dice: 'D100' };

function scrounge(turn: Turn, finds: number, table?: Rollable): Report {
  const { id } = SCROUNGING;
  for (let find = 1; find <= finds; find++) {
    const { result, dice } = rollTableDice(turn, SCROUNGING.dice, { id, label: `Find ${find}` });
    const why = table ? lookUp(table, result) : 'look it up in the book';
    turn.events.push({ type: 'figure', id, label: 'Find', value: String(result), why, dice });
  }
  return { result: `scrounged ${finds ? plural(finds, 'find') : 'nothing'}` };
}

function march(turn: Turn): Report {
  const { travel, owed } = turn.sheet;
  const hexes = travel.terrain === 'Road' || travel.terrain === 'Open' ? 2 : 1;
  turn.figure('Hexes marched', hexes, travel.terrain.toLowerCase());
  travel.marchesToday += 1;
  if (travel.marchesToday > 2)
    owed.push({ what: travel.marchesToday === 3 ? 'third march' : 'fourth march', injury: null });
  if (travel.weather === 'Heavy rain') owed.push({ what: 'rain march', injury: null });
  if (travel.marchesToday > 3) setCondition(turn.sheet, 'Sleep deprived', true);
  return { hexes };
}

function forage(turn: Turn, net: number, wanted: number = 0): Report {
  const water = Math.min(net, wanted);
  gain(turn.sheet, 'food', net - water);
  gain(turn.sheet, 'water', water);
  if (water < net) turn.offer('Take one as water', { water: water + 1 });
  const found = [net > water && `${net - water} food`, water > 0 && `${water} water`].filter(Boolean);
  return { result: `found ${found.join(' and ') || 'nothing'}` };
}

function fish({ sheet }: Turn, rations: number): Report {
  gain(sheet, 'food', rations);
  return { result: `caught ${rations ? `${rations} food` : 'nothing'}` };
}

function cook({ sheet }: Turn, net: number, cooked: number = sheet.rawMeat ?? 0): Report {
  requireNoNegatives(cooked);
  gain(sheet, 'food', cooked);
  if (sheet.rawMeat) gain(sheet, 'rawMeat', -cooked);
  if (net === 0) sheet.owed.push({ what: 'poisoning', injury: null });
  return { result: `cooked ${cooked ? `${cooked} food` : 'a meal'}${net ? '' : ', badly'}` };
}

function navigate(turn: Turn, net: number): Report {
  if (net > 0) {
    turn.note('You reach the hex that you meant to.');
    return { result: 'found the way' };
  }
  const side = (face: number): string => (face % 2 === 1 ? 'left' : 'right');
  const face = turn.rollDie('astray', 'You go astray', 6, (each) => `one hex to the ${side(each)}`);
  return { result: `led the party one hex to the ${side(face)}` };
}

function plainResult(turn: Turn, did: string, net: number): Report {
  turn.note(net ? 'It goes as planned.' : 'It goes badly, and the Referee says how.');
  return { result: `${did}: ${net ? plural(net, 'success', 'successes') : 'no success'}` };
}

function rest(turn: Turn, { task, yields, party = [] }: TaskOptions): Report {
  const { sheet } = turn;
  if (task === 'Sleep') sleep(sheet);
  recover(turn, yields);
  const driver = driverIn(party, sheet.travel.shifts);
  return driver ? { result: `${task === 'Sleep' ? 'sleeps' : 'rests'} while ${driver.name} drives` } : {};
}

function helpMakeCamp(turn: Turn, { party = [] }: TaskOptions): Report {
  const maker = holderOf(party, turn.sheet.travel.shifts, 'camp maker');
  turn.requests.push({
    kind: 'help',
    ...(maker && { to: [{ id: maker.id, name: maker.name }], label: 'Help with the camp' }),
  });
  turn.note('Whoever makes the camp has +1.');
  return {};
}

export function applyTask(turn: Turn, command: TaskOptions, net: number): Report {
  const { sheet } = turn;
  switch (command.task) {
    case 'March':
      return march(turn);
    case 'Drive':
      if (net === 0) mishap(turn, command);
      return { result: net ? 'drove with no trouble' : 'had a mishap' };
    case 'Gather': {
      const amount = yieldOf(sheet, 'gathered', command.yields);
      gain(sheet, 'woodAndGrain', amount);
      if (!amount) turn.note('Your table has set no amount, so add what you gather under Gear.');
      return amount ? { result: `gathered ${amount} wood and grain` } : {};
    }
    case 'Scrounge':
      return scrounge(turn, net, command.table);
    case 'Forage':
      return forage(turn, net, command.water);
    case 'Hunt':
      turn.note(
        net
          ? `You track ${plural(net, 'animal')}. Stalk one, attack it and dress the kill.`
          : 'You find no tracks.',
      );
      return { result: net ? `tracked ${plural(net, 'animal')}` : 'found no tracks' };
    case 'Dress the kill': {
      const amount = yieldOf(sheet, 'meat', command.yields) || refuse('Say how many rations it gives.');
      gain(sheet, 'rawMeat', amount);
      return { result: `brought in ${amount} raw meat` };
    }
    case 'Fish':
      return fish(turn, net);
    case 'Fish with a grenade':
      return fish(turn, turn.rollDie('rations', 'Rations', 6));
    case 'Cook':
      return cook(turn, net, command.cooked);
    case 'Eat raw':
      takeRawMeat(turn);
      turn.note(net ? 'It stays down.' : 'You have food poisoning. Note it under Diseases.');
      return {};
    case 'Navigate':
      return navigate(turn, net);
    case 'Hide the camp':
      sheet.travel.hiddenCamp = net;
      return { result: `hid the camp with ${plural(net, 'success', 'successes')}` };
    case 'Help make camp':
      return helpMakeCamp(turn, command);
    case 'Rest':
    case 'Sleep':
      return rest(turn, command);
    case 'Make camp':
      return plainResult(turn, 'made camp', net);
    case 'Keep watch':
    case 'Watch while marching':
      return plainResult(turn, 'kept watch', net);
    case 'Stalk the prey':
      return plainResult(turn, 'stalked', net);
    default:
      return {};
  }
}
