import { refuse } from '../../core/engine/turn';
import type { PlaceInOrder, Turn } from '../../core/gm/sheet';
import { armyPenalty } from '../moves/fight';
import { EVENT_DIE } from '../tables';
import { rollWithEdge } from './foes';

const PARTY = 'The party';

/** A tie goes to the higher Event Die, and then to a coin, which is kept as a fraction of it. */
function enter(turn: Turn, place: PlaceInOrder, label: string): void {
  const { order } = turn.sheet.fight ?? refuse('That encounter is over.');
  const rivals = order.filter(({ rank, tie }) => rank === place.rank && Math.round(tie) === place.tie);
  const wins = (face: number): string => (face === 1 ? `${label} first` : `${label} after`);
  if (rivals.length > 0)
    place.tie +=
      ((turn.rollDie('coin', 'A coin breaks the tie', 2, wins) === 1 ? 1 : -1) * rivals.length) / 100;
  order.push(place);
}

/** `edge` is that of the foe who rolls. The unit's size adds to it. */
export function placeUnit(turn: Turn, unit: number, foes: number[], die: number, edge: number): void {
  const label = `Unit ${unit}`;
  const rank = rollWithEdge(turn, `unit ${unit}`, label, die, edge + armyPenalty(foes.length));
  const tie = turn.rollDie(`event ${unit}`, `${label}, Event Die`, EVENT_DIE);
  enter(turn, { name: label, seat: null, foes, rank, tie }, label);
}

export function placeParty(turn: Turn, rank: number, tie: number): void {
  const { fight } = turn.sheet;
  if (fight) fight.order = fight.order.filter(({ name }) => name !== PARTY);
  enter(turn, { name: PARTY, seat: null, foes: [], rank, tie }, PARTY);
}
