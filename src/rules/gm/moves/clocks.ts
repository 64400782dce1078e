import type { Moves } from '../../core/engine/moves';
import type { Sheet } from '../../core/gm/sheet';
import { clockMoves, clockWithId } from '../../core/sheet/clocks';

export const ownClockMoves = {
  addClock(turn, options: Parameters<typeof clockMoves.addClock>[1]) {
    clockMoves.addClock(turn, options);
    for (const clock of turn.sheet.clocks.slice(-1)) clock.id = turn.sheet.nextId++;
  },
  hideClock(turn, { id, secret }: { id: number; secret: boolean }) {
    const clock = clockWithId(turn.sheet, id);
    turn.title = `${secret ? 'Hide' : 'Share'} ${clock.name}`;
    if (secret !== Boolean(clock.secret)) clock.secret = secret;
  },
} satisfies Moves<Sheet>;
