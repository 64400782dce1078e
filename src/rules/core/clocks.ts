import * as v from 'valibot';
import { count, list, shortText } from './fields';
import { clamp } from './numbers';
import type { Reading } from './readings';
import { refuse, type Turn } from './turn';

export const CLOCK_SIZES = [4, 6, 8] as const;

const clockSchema = v.pipe(
  v.object({
    id: count,
    name: shortText,
    segments: v.picklist(CLOCK_SIZES),
    filled: count,
    danger: v.boolean(),
  }),
  v.check((clock) => clock.filled <= clock.segments, 'A clock cannot be more than full'),
);
export const clocksSchema = list(clockSchema, 30);
export type Clock = v.InferOutput<typeof clockSchema>;

export interface HasClocks {
  clocks: Clock[];
}

export type ClockCommand =
  | { type: 'addClock'; clock: Pick<Clock, 'name' | 'segments' | 'danger'> }
  | { type: 'tickClock'; id: number; by: number }
  | { type: 'renameClock'; id: number; name: string }
  | { type: 'removeClock'; id: number };

export function tickClock(turn: Turn<HasClocks>, clock: Clock, by: number): void {
  clock.filled = clamp(clock.filled + by, 0, clock.segments);
  if (clock.filled < clock.segments) return;
  turn.note(`${clock.name} is full: ${clock.danger ? 'the danger arrives' : 'the obstacle is overcome'}.`);
}

export function playClock(turn: Turn<HasClocks>, command: ClockCommand): void {
  const { clocks } = turn.sheet;
  turn.title = 'Clock';
  if (command.type === 'addClock') {
    const id = Math.max(0, ...clocks.map((clock) => clock.id)) + 1;
    clocks.push({ ...command.clock, name: command.clock.name.trim() || `Clock ${id}`, id, filled: 0 });
    return;
  }

  const clock = clocks.find(({ id }) => id === command.id) ?? refuse('That clock is gone.');
  if (command.type === 'removeClock') clocks.splice(clocks.indexOf(clock), 1);
  else if (command.type === 'renameClock')
    clock.name = command.name.trim() || refuse('A clock needs a name.');
  else if (command.by > 0 && clock.filled === clock.segments) refuse(`${clock.name} is already full.`);
  else if (command.by < 0 && clock.filled === 0) refuse(`${clock.name} is already empty.`);
  else tickClock(turn, clock, command.by);
}

export function clockReadings({ clocks }: HasClocks): Reading[] {
  return clocks.flatMap(({ id, name, filled, segments }) => [
    { key: `clock ${id}`, label: name, value: `${filled}/${segments}`, gone: 'removed' },
    { key: `clock name ${id}`, label: 'Name', value: name },
  ]);
}
