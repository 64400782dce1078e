import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Sheet, Turn } from '../../sheet';
import { levelOf, SQUAD_LIMITS, type Squad } from '../../squad-sheet';
import type { Supply } from '../../tables/squad';

export function supplyCap(squad: Squad): number {
  return 4 * 2 ** Math.min(2, levelOf(squad, 'Storage'));
}

/** The rule, if any, that keeps this supply out of reach. */
function barTo({ squad, vehicle }: Sheet, supply: Supply): string | null {
  if (supply === 'Personnel' && squad.unrest) return 'Civil unrest has your Personnel tied up.';
  const reserves = vehicle.gear.some(
    ({ name, declared, junk }) => name === 'Supply reserves' && declared && !junk,
  );
  return squad.cutOff && !reserves ? 'The squad is cut off from its supplies.' : null;
}

export function canPay(sheet: Sheet, supply: Supply, amount: number): boolean {
  return sheet.squad[supply] >= amount && !barTo(sheet, supply);
}

export function pay(turn: Turn, what: Supply | 'rep' | 'picks', amount: number, why: string): void {
  const { squad } = turn.sheet;
  if (amount < 0) refuse('A cost cannot be less than 0.');
  if (amount === 0) return;
  const label = { Materiel: 'Materiel', Personnel: 'Personnel', rep: 'Rep', picks: 'Upgrade picks' }[what];
  const unit = what === 'picks' ? `upgrade pick${amount > 1 ? 's' : ''}` : label;
  if (squad[what] < amount) refuse(`That takes ${amount} ${unit}, and the squad has ${squad[what]}.`);
  const bar = what !== 'rep' && what !== 'picks' && barTo(turn.sheet, what);
  if (bar) turn.forbid(bar);
  squad[what] -= amount;
  turn.because(what, why);
}

export function gain(turn: Turn, what: Supply | 'unassigned', amount: number, why: string): void {
  const { squad } = turn.sheet;
  squad[what] = Math.min(SQUAD_LIMITS.stock.max, squad[what] + amount);
  if (amount > 0) turn.because(what, why);
}

/** How much of `points` to take from Materiel so that the two are left as even as they can be. */
export function evenShare({ Materiel, Personnel }: Squad, points: number): number {
  return Math.max(0, Math.min(points, Materiel, Math.ceil((Materiel - Personnel + points) / 2)));
}

/** How many of the unassigned points to make Materiel, to the same end. */
export function evenGain({ Materiel, Personnel, unassigned }: Squad): number {
  return Math.max(0, Math.min(unassigned, Math.ceil((Personnel - Materiel + unassigned) / 2)));
}

/** Supply points of either kind. */
export function paySupplyPoints(turn: Turn, points: number, materiel: number | undefined, why: string): void {
  const { squad } = turn.sheet;
  const held = squad.Materiel + squad.Personnel;
  if (held < points) refuse(`That takes ${points} supply points, and the squad has ${held}.`);
  if (points === 0) turn.note('That comes to nothing.');
  const share = Math.min(points, materiel ?? evenShare(squad, points));
  pay(turn, 'Materiel', share, why);
  pay(turn, 'Personnel', points - share, why);
}

export function exchangeRate({ tour }: Sheet): number {
  return tour.collecting ? 1 : 2;
}

export const supplyMoves = {
  /** The rest become Personnel. */
  assign(turn, { materiel }: { materiel: number }) {
    const { squad } = turn.sheet;
    turn.title = 'Assign supply points';
    if (squad.unassigned === 0) refuse('There are no supply points to assign.');
    if (materiel < 0 || materiel > squad.unassigned) refuse(`There are ${squad.unassigned} to assign.`);
    gain(turn, 'Materiel', materiel, 'assigned');
    gain(turn, 'Personnel', squad.unassigned - materiel, 'assigned');
    squad.unassigned = 0;
    const cap = supplyCap(squad);
    if (Math.max(squad.Materiel, squad.Personnel) > cap)
      turn.note(`Whatever is over ${cap} of a kind is lost when downtime ends.`);
  },
  exchange(turn, { buy }: { buy: Supply }) {
    turn.title = `Buy ${buy}`;
    pay(turn, buy === 'Materiel' ? 'Personnel' : 'Materiel', exchangeRate(turn.sheet), 'traded');
    gain(turn, buy, 1, 'traded');
  },
} satisfies Moves<Sheet>;
