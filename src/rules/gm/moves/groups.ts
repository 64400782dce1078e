import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { foeWithId, groupName, type Foe, type Sheet } from '../../core/gm/sheet';
import { gmRulesOf } from '../games';

/** Moves foes into a group. Each leaves its former group one smaller, so that morale does not count it as a casualty there. */
export function joinGroup(sheet: Sheet, joining: readonly Foe[], band: number): void {
  for (const foe of joining.filter((each) => each.band !== band)) {
    const former = foe.band;
    const size = (sheet.foes.find((each) => each.band === band)?.of ?? 0) + 1;
    foe.band = band;
    for (const each of sheet.foes) {
      if (each.band === former) each.of -= 1;
      if (each.band === band) each.of = size;
    }
  }
}

export const groupMoves = {
  /** Makes one group of exactly these foes, whatever groups they were in. One foe is then on its own. */
  groupFoes(turn, { ids }: { ids: number[] }) {
    const { sheet } = turn;
    const foes = sheet.foes.filter(({ id }) => ids.includes(id));
    const first = foeWithId(sheet, ids[0] ?? refuse('Choose someone for the group first.'));
    const before = structuredClone(sheet);
    const leaving = sheet.foes.filter((foe) => foe.band === first.band && !foes.includes(foe));
    if (foes.length === 1) {
      joinGroup(sheet, foes, sheet.nextId++);
    } else {
      // The group keeps its id, and with that its count of the casualties that have been cleared away.
      joinGroup(sheet, foes, first.band);
      if (leaving.length > 0) joinGroup(sheet, leaving, sheet.nextId++);
    }
    gmRulesOf(sheet).regrouped?.(sheet, before);
    turn.title = foes.length > 1 ? groupName(foes) : `${first.name} is on its own`;
    turn.otherwise = { label: 'In the group', to: String(foes.length) };
  },
} satisfies Moves<Sheet>;
