import { trackOf, type Referee } from '../core/gm/gm-rules';
import type { Foe, Sheet } from '../core/gm/sheet';
import type { Board, ShownFoe } from '../core/table/board';
import { orderOf } from './moves/fight';
import { conditionsOf } from './readings';
import { refereeOf } from './games';

function harmOf(referee: Referee, foe: Foe): string {
  const tracks = referee.tracks.map((track) => {
    const { value, max } = trackOf(referee, foe, track);
    return `${track.label} ${value}/${max}`;
  });
  return [...tracks, ...conditionsOf(referee, foe)].join(' · ');
}

function shown(sheet: Sheet, foe: Foe): ShownFoe {
  const referee = refereeOf(sheet);
  return {
    id: foe.id,
    name: foe.name,
    isOut: Boolean(referee.outAs(foe)),
    ...(referee.guard ? foe.showsGuard && { guard: referee.guard(foe, sheet) } : { isClock: true }),
    ...(foe.showsHarm && { harm: harmOf(referee, foe) }),
  };
}

/** Nothing else of the GM's screen leaves the GM's phone. */
export function boardOf(sheet: Sheet): Board {
  const referee = refereeOf(sheet);
  const { game, foes, clocks, fight } = sheet;
  const order = orderOf(sheet, (foe) => !foe.hidden && !referee.outAs(foe));
  return {
    game,
    foes: foes.flatMap((foe) => (foe.hidden ? [] : shown(sheet, foe))),
    clocks: clocks.filter(({ secret }) => !secret),
    fight: fight && {
      id: fight.id,
      round: fight.round,
      order: order.map(({ name, rank, seat }) => ({ name, rank, ...(seat && { seat }) })),
    },
  };
}
