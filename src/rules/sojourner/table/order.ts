import { refuse } from '../../core/engine/turn';
import type { Place, Turn } from '../../core/gm/sheet';
import { signed } from '../../core/sheet/numbers';
import { armyPenalty } from '../moves/fight';
import { EVENT_DIE } from '../tables';

const PARTY = 'The party';

/** A tie goes to the higher Event Die, and then to a coin, which is kept as a fraction of it. */
function enter(turn: Turn, place: Place, label: string): void {
  const { order } = turn.sheet.fight ?? refuse('That encounter is over.');
  const rivals = order.filter(({ rank, tie }) => rank === place.rank && Math.round(tie) === place.tie);
  const wins = (face: number): string => (face === 1 ? `${label} first` : `${label} after`);
  if (rivals.length > 0)
    place.tie +=
      ((turn.rollDie('coin', 'A coin breaks the tie', 2, wins) === 1 ? 1 : -1) * rivals.length) / 100;
  order.push(place);
}

/** Edge is shown and not applied, since the rules that Dogtag has do not say what it does. */
export function placeUnit(turn: Turn, unit: number, foes: number[], die: number): void {
  const label = `Unit ${unit}`;
  const rank = turn.rollDie(`unit ${unit}`, label, die);
  const tie = turn.rollDie(`event ${unit}`, `${label}, Event Die`, EVENT_DIE);
  const edge = armyPenalty(foes.length);
  if (edge) turn.note(`${label} has ${signed(edge)} Edge for its size, which is not in its result.`);
  enter(turn, { name: label, seat: null, foes, rank, tie }, label);
}

export function placeParty(turn: Turn, rank: number, tie: number): void {
  const { fight } = turn.sheet;
  if (fight) fight.order = fight.order.filter(({ name }) => name !== PARTY);
  enter(turn, { name: PARTY, seat: null, foes: [], rank, tie }, PARTY);
}
