import type { Command } from '../../core/engine/game';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import type { Sheet, Turn } from '../sheet';
import type { Harm } from '../tables';
import { addEffect, keepOnly } from './effects';
import { blockOf } from './items';
import { mostStress, airless, has, isVitalityFull, owe, setStatus } from './statuses';

export interface HitOptions {
  harm: Harm;
  amount: number;
  /** Only a plain Attack can be blocked. */
  source: 'attack' | 'unblockable' | 'other';
  /** On top of what the gear blocks. */
  blocked?: number;
}

export interface DayOptions {
  rested: boolean;
  /** More than 2 Zones. */
  travelled?: boolean;
}

export function isAtDeath(sheet: Sheet): boolean {
  return sheet.down !== null && (sheet.Blight >= sheet.Vitality || sheet.Fatigue >= sheet.Stamina);
}

export function requireAlive(sheet: Sheet): void {
  if (sheet.dead) refuse('This character is dead.');
}

function takeStress(turn: Turn, amount: number): void {
  const { sheet } = turn;
  const taken = Math.min(amount, Math.max(0, mostStress(sheet) - sheet.Stress));
  sheet.Stress += taken;
  if (taken < amount) turn.note(`${amount - taken} Stress is not taken, as you are vulnerable.`);
}

function takeFatigue(turn: Turn, amount: number): void {
  const { sheet } = turn;
  sheet.Fatigue = Math.min(sheet.Stamina, sheet.Fatigue + amount);
  const room = mostStress(sheet);
  if (sheet.Stress > room) turn.because('Stress', 'pushed out by Fatigue');
  sheet.Stress = Math.min(sheet.Stress, room);
}

function takeDamage(turn: Turn, amount: number): void {
  const { sheet } = turn;
  setStatus(sheet, 'Sleeping', false);
  const taken = sheet.down ? 0 : Math.min(amount, sheet.Vitality - sheet.Blight - sheet.Damage);
  const excess = amount - taken;
  sheet.Damage += taken;
  if (excess === 0) return;
  // Whichever move brought the Damage, its command may have taken the offer below.
  const { spill }: Command & { spill?: boolean } = turn.command;
  if (sheet.down || spill) {
    turn.because('Fatigue', 'in place of Damage');
    return takeFatigue(turn, excess);
  }
  turn.note(`Vitality is full, with ${excess} Damage left over.`);
  turn.offer(`Take ${excess} as Fatigue`, { spill: true });
}

function takeBlight(turn: Turn, amount: number): void {
  const { sheet } = turn;
  sheet.Blight = Math.min(sheet.Vitality, sheet.Blight + amount);
  const left = Math.min(sheet.Vitality - sheet.Blight, Math.max(0, sheet.Damage - (sheet.down ? amount : 0)));
  if (left < sheet.Damage) turn.because('Damage', 'pushed out by Blight');
  sheet.Damage = left;
}

const TAKE = { Damage: takeDamage, Blight: takeBlight, Stress: takeStress, Fatigue: takeFatigue };

export function suffer(turn: Turn, harm: Harm, amount: number, why?: string): void {
  const { sheet } = turn;
  if (amount <= 0) return;
  if (why) turn.because(harm, why);
  TAKE[harm](turn, amount);
  if (isVitalityFull(sheet)) sheet.down ??= 'Dying';
  if (harm !== 'Stress' && isAtDeath(sheet)) owe(sheet, 'Death');
}

/** Harm from an Attack, less what gear blocks and `extra`. */
export function sufferAttack(turn: Turn, harm: Harm, amount: number, extra: number = 0): void {
  const blockable = harm === 'Stress' || harm === 'Damage';
  const blocked = blockable ? Math.min(amount, blockOf(turn.sheet, harm) + extra) : 0;
  if (blocked > 0) turn.figure('Blocked', `${blocked} ${harm}`);
  suffer(turn, harm, amount - blocked);
}

export function relieve(turn: Turn, amount: number, why: string): void {
  const { sheet } = turn;
  const status = airless(sheet);
  if (status) return turn.note(`No Stress is removed while you are ${status.toLowerCase()}.`);
  turn.because('Stress', why);
  sheet.Stress = Math.max(0, sheet.Stress - amount);
}

function takeHit(turn: Turn, { harm, amount, source, blocked = 0 }: HitOptions): void {
  if (amount < 1 || blocked < 0) refuse('Harm is at least 1, and a block at least 0.');
  turn.title = `Take ${amount} ${harm}`;
  turn.otherwise = { label: 'Hit by an Attack', to: 'with no harm done' };
  if (source !== 'other') addEffect(turn.sheet, 'hit');
  if (source === 'attack') sufferAttack(turn, harm, amount, blocked);
  else suffer(turn, harm, amount);
}

function passDay(turn: Turn, { rested, travelled }: DayOptions): void {
  const { sheet } = turn;
  turn.title = 'A day of Downtime';
  if (sheet.fight) refuse('End the fight first.');
  keepOnly(sheet, ['until you end it']);
  if (!rested) suffer(turn, 'Fatigue', 1, 'no Rest');
  if (travelled && has(sheet, 'Encumbered')) suffer(turn, 'Fatigue', 1, 'travel while encumbered');
}

export const harmMoves = {
  harm(turn, command: HitOptions) {
    requireAlive(turn.sheet);
    takeHit(turn, command);
  },
  day(turn, command: DayOptions) {
    requireAlive(turn.sheet);
    passDay(turn, command);
  },
  wake(turn) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Wake';
    if (sheet.down !== 'Stable') refuse('Only the stable wake this way.');
    if (sheet.Damage === 0) refuse('There is no Damage to remove: Blight fills your Vitality.');
    sheet.Damage -= 1;
  },
  setDead(turn, { dead }: { dead: boolean }) {
    const { sheet } = turn;
    turn.title = dead ? 'Death' : 'Alive after all';
    sheet.dead = dead;
    if (dead) sheet.fight = null;
  },
} satisfies Moves<Sheet>;
