import * as v from 'valibot';
import type { Moves } from '../engine/moves';
import type { Reading } from '../engine/readings';
import { refuse, type Turn } from '../engine/turn';
import { count, list, shortText } from './fields';
import { clamp } from './numbers';

export const CLOCK_SIZES = [4, 6, 8] as const;
const MOST_CLOCKS = 30;

const clockSchema = v.pipe(
  v.object({
    id: count,
    name: shortText,
    segments: v.picklist(CLOCK_SIZES),
    filled: count,
    danger: v.boolean(),
    /** On the GM's screen: the players do not see it. */
    secret: v.optional(v.boolean()),
  }),
  v.check((clock) => clock.filled <= clock.segments, 'A clock cannot be more than full'),
);
export const clocksSchema = list(clockSchema, MOST_CLOCKS, 'clocks');
export type Clock = v.InferOutput<typeof clockSchema>;

export interface HasClocks {
  clocks: Clock[];
}

export function tickClock(turn: Turn<HasClocks>, clock: Clock, by: number): void {
  clock.filled = clamp(clock.filled + by, 0, clock.segments);
  if (clock.filled < clock.segments) return;
  turn.note(`${clock.name} is full: ${clock.danger ? 'the danger arrives' : 'the obstacle is overcome'}.`);
}

const isFull = ({ filled, segments }: Clock): boolean => filled === segments;

export function hasRoomForClock({ clocks }: HasClocks): boolean {
  return clocks.length < MOST_CLOCKS || clocks.some(isFull);
}

export function clockWithId({ clocks }: HasClocks, id: number): Clock {
  return clocks.find((clock) => clock.id === id) ?? refuse('That clock is gone.');
}

export const clockMoves = {
  addClock(turn, { clock }: { clock: Pick<Clock, 'name' | 'segments' | 'danger' | 'secret'> }) {
    const { clocks } = turn.sheet;
    const id = Math.max(0, ...clocks.map((each) => each.id)) + 1;
    turn.title = 'New clock';
    if (!CLOCK_SIZES.includes(clock.segments)) refuse('A clock has 4, 6 or 8 segments.');
    const finished = clocks.length >= MOST_CLOCKS && clocks.find(isFull);
    if (finished) {
      clocks.splice(clocks.indexOf(finished), 1);
      turn.note(`${finished.name} was full, and is removed to make room.`);
    }
    clocks.push({ ...clock, name: clock.name.trim() || `Clock ${id}`, id, filled: 0 });
  },
  tickClock(turn, { id, by }: { id: number; by: number }) {
    const clock = clockWithId(turn.sheet, id);
    turn.title = clock.name;
    if (by > 0 && clock.filled === clock.segments) refuse(`${clock.name} is already full.`);
    if (by < 0 && clock.filled === 0) refuse(`${clock.name} is already empty.`);
    tickClock(turn, clock, by);
  },
  renameClock(turn, { id, name }: { id: number; name: string }) {
    turn.title = 'Rename a clock';
    turn.wording = true;
    clockWithId(turn.sheet, id).name = name.trim() || refuse('A clock needs a name.');
  },
  resizeClock(turn, { id, segments }: Pick<Clock, 'id' | 'segments'>) {
    const clock = clockWithId(turn.sheet, id);
    turn.title = `Resize ${clock.name}`;
    if (segments < clock.filled)
      refuse(`${clock.name} has ${clock.filled} segments filled. Take some off first.`);
    clock.segments = segments;
  },
  removeClock(turn, { id }: { id: number }) {
    const { clocks } = turn.sheet;
    turn.title = 'Remove a clock';
    clocks.splice(clocks.indexOf(clockWithId(turn.sheet, id)), 1);
  },
} satisfies Moves<HasClocks>;

export function clockReadings({ clocks }: HasClocks): Reading[] {
  return clocks.flatMap(({ id, name, filled, segments }) => [
    { id: `clock ${id}`, label: name, value: `${filled}/${segments}`, gone: 'removed' },
    { id: `clock name ${id}`, label: 'Name', value: name },
  ]);
}
