import * as v from 'valibot';
import type { Moves } from '../engine/moves';
import type { Reading } from '../engine/readings';
import { refuse, type Turn } from '../engine/turn';
import { count, list, shortText } from './fields';
import { clamp } from './numbers';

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
export const clocksSchema = list(clockSchema, 30, 'clocks');
export type Clock = v.InferOutput<typeof clockSchema>;

export interface HasClocks {
  clocks: Clock[];
}

export function tickClock(turn: Turn<HasClocks>, clock: Clock, by: number): void {
  clock.filled = clamp(clock.filled + by, 0, clock.segments);
  if (clock.filled < clock.segments) return;
  turn.note(`${clock.name} is full: ${clock.danger ? 'the danger arrives' : 'the obstacle is overcome'}.`);
}

function clockWithId({ clocks }: HasClocks, id: number): Clock {
  return clocks.find((clock) => clock.id === id) ?? refuse('That clock is gone.');
}

export const clockMoves = {
  addClock(turn, { clock }: { clock: Pick<Clock, 'name' | 'segments' | 'danger'> }) {
    const { clocks } = turn.sheet;
    const id = Math.max(0, ...clocks.map((each) => each.id)) + 1;
    turn.title = 'Clock';
    if (!CLOCK_SIZES.includes(clock.segments)) refuse('A clock has 4, 6 or 8 segments.');
    clocks.push({ ...clock, name: clock.name.trim() || `Clock ${id}`, id, filled: 0 });
  },
  tickClock(turn, { id, by }: { id: number; by: number }) {
    const clock = clockWithId(turn.sheet, id);
    turn.title = 'Clock';
    if (by > 0 && clock.filled === clock.segments) refuse(`${clock.name} is already full.`);
    if (by < 0 && clock.filled === 0) refuse(`${clock.name} is already empty.`);
    tickClock(turn, clock, by);
  },
  renameClock(turn, { id, name }: { id: number; name: string }) {
    turn.title = 'Clock';
    clockWithId(turn.sheet, id).name = name.trim() || refuse('A clock needs a name.');
  },
  removeClock(turn, { id }: { id: number }) {
    const { clocks } = turn.sheet;
    turn.title = 'Clock';
    clocks.splice(clocks.indexOf(clockWithId(turn.sheet, id)), 1);
  },
} satisfies Moves<HasClocks>;

export function clockReadings({ clocks }: HasClocks): Reading[] {
  return clocks.flatMap(({ id, name, filled, segments }) => [
    { id: `clock ${id}`, label: name, value: `${filled}/${segments}`, gone: 'removed' },
    { id: `clock name ${id}`, label: 'Name', value: name },
  ]);
}
