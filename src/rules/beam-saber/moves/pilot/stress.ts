import { refuse } from '../../../core/engine/turn';
import { entryWithId } from '../../../core/sheet/entries';
import { clamp, plural } from '../../../core/sheet/numbers';
import { DRIVE_CLOCK, freshQuirks, sizeOf, type Turn } from '../../sheet';
import { isSpent, quirksToSpare } from './owed';

// What a pilot and a vehicle pay with: stress, quirks, Spark and Drive.

/** Whatever does not fit the track is lost. */
export function takeStress(turn: Turn, amount: number, why: string): void {
  const { sheet } = turn;
  if (amount !== 0) turn.because('stress', why);
  sheet.stress = clamp(sheet.stress + amount, 0, sizeOf(sheet, 'Stress boxes'));
}

export function spendStress(turn: Turn, amount: number, why: string): void {
  if (amount < 0) refuse('A cost cannot be less than 0.');
  if (amount > 0 && isSpent(turn.sheet, 'pilot'))
    refuse('Your stress track is full, so you have none to spend.');
  takeStress(turn, amount, why);
}

export function spendSpark({ sheet }: Turn): void {
  if (sheet.sparkSpent) refuse('Your Spark is spent until the next mission.');
  sheet.sparkSpent = true;
}

export function tickDrive({ sheet }: Turn): void {
  sheet.drive = Math.min(2 * DRIVE_CLOCK, sheet.drive + 1);
}

export function spendDrive({ sheet }: Turn, clocks: number): void {
  if (sheet.drive < clocks * DRIVE_CLOCK) refuse(`That takes ${plural(clocks, 'full Drive clock')}.`);
  sheet.drive -= clocks * DRIVE_CLOCK;
}

export function exhaust({ sheet: { vehicle } }: Turn, id: number): void {
  const quirk = entryWithId(vehicle.quirks, id);
  if (quirk.exhausted) refuse(`${quirk.name} is already exhausted.`);
  quirk.exhausted = true;
  vehicle.lastQuirk = id;
}

export function exhaustExactly(turn: Turn, count: number, ids: readonly number[]): void {
  if (ids.length !== count) refuse(`Choose ${plural(count, 'quirk')} to exhaust.`);
  for (const id of ids) exhaust(turn, id);
}

/** Leaves the choice of quirks owed, unless it takes all that there are. */
export function oweQuirks(turn: Turn, count: number): void {
  const { sheet } = turn;
  if (count < quirksToSpare(sheet)) return void (count > 0 && sheet.owed.unshift({ what: 'quirks', count }));
  for (const { id } of freshQuirks(sheet)) exhaust(turn, id);
  sheet.owed = sheet.owed.filter(({ what }) => what !== 'quirks');
}

/** Those named in `first` go before the rest. */
export function refreshQuirks({ sheet }: Turn, count: number, first: readonly number[] = []): void {
  const exhausted = sheet.vehicle.quirks.filter((quirk) => quirk.exhausted);
  const inOrder = exhausted.toSorted((a, b) => Number(first.includes(b.id)) - Number(first.includes(a.id)));
  for (const quirk of inOrder.slice(0, count)) quirk.exhausted = false;
}
