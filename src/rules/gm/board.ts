import { trackOf, type GmRules } from '../core/gm/gm-rules';
import type { Foe, Sheet } from '../core/gm/sheet';
import type { Board, ShownFoe } from '../core/table/board';
import { isHeld } from './mentions';
import { partyDayOf } from './moves/day';
import { orderOf, turnsLeft, type NamedPlace } from './moves/order';
import { conditionsOf } from './readings';
import { gmRulesOf } from './games';

function harmOf(gmRules: GmRules, foe: Foe): string {
  const tracks = gmRules.tracks
    .filter(({ isRare }) => !isRare)
    .map((track) => {
      const { value, max } = trackOf(gmRules, foe, track);
      return `${track.label} ${value}/${max}`;
    });
  return [...tracks, ...conditionsOf(gmRules, foe)].join(' · ');
}

function shown(sheet: Sheet, foe: Foe): ShownFoe {
  const gmRules = gmRulesOf(sheet);
  return {
    id: foe.id,
    name: foe.name,
    isOut: Boolean(gmRules.outAs(foe)),
    ...(gmRules.guard ? foe.showsGuard && { guard: gmRules.guard(foe, sheet) } : { isClock: true }),
    ...(foe.showsHarm && { harm: harmOf(gmRules, foe) }),
  };
}

/** The turn as players see it. While it is a hidden foe's, it stays with the last place that they can see, if there is one, so as not to give the foe away. */
function shownTurn(sheet: Sheet, order: readonly NamedPlace[]): NamedPlace | undefined {
  const [present] = turnsLeft(sheet);
  if (!present) return undefined;
  const before = order.findLast(({ isDone, rank }) => isDone && rank <= present.rank);
  return order.find(({ index }) => index === present.index) ?? before;
}

/** Nothing else of the GM's screen leaves the GM's phone. */
export function boardOf(sheet: Sheet): Board {
  const gmRules = gmRulesOf(sheet);
  const { game, foes, clocks, fight, mission } = sheet;
  const order = orderOf(sheet, (foe) => !foe.hidden && !gmRules.outAs(foe)).filter(
    (place) => !isHeld(place, foes),
  );
  const day = partyDayOf(sheet);
  const present = shownTurn(sheet, order);
  return {
    game,
    ...(mission && {
      mission: { name: mission.name, ...(mission.scene && { scene: mission.scene.number }) },
    }),
    foes: foes.flatMap((foe) => (foe.hidden ? [] : shown(sheet, foe))),
    clocks: clocks.filter(({ secret }) => !secret),
    ...(day && { day }),
    fight: fight && {
      id: fight.id,
      round: fight.round,
      order: order.map(({ name, rank, seat, index }) => ({
        name,
        rank,
        ...(seat && { seat }),
        ...(index === present?.index && { isTurn: true }),
      })),
    },
  };
}
