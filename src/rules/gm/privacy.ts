import type { Sheet } from '../core/gm/sheet';
import type { Privacy } from '../core/sheet/privacy';

/** Players see the GM's screen only as its board, so all that the GM has prepared is private. */
export const privacy: Privacy<Sheet> = {
  names: ['foes', 'clocks', 'cards', 'the order of a fight'],
  replace: (sheet, { nextId, foes, clocks, ticks, cards, fight }) => ({
    ...sheet,
    nextId,
    foes,
    clocks,
    ticks,
    cards,
    fight,
  }),
};
