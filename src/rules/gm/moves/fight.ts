import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import type { Member } from '../../core/gm/gm-rules';
import { fightOf, fightOn, type Sheet, type Turn } from '../../core/gm/sheet';
import { gmRulesOf } from '../games';

/** Ends the fight, and what lasts only as long as one. */
export function closeFight(sheet: Sheet): void {
  sheet.fight = null;
  gmRulesOf(sheet).rounds?.end?.(sheet);
  for (const foe of sheet.foes) {
    foe.attacked = [];
    for (const key of gmRulesOf(sheet).rounds?.passing ?? []) foe.state[key] = 0;
  }
}

/** Tidies up after a fight, whichever move has ended it. */
export function tidyAfterFight({ sheet }: Turn, before: Sheet): void {
  if (before.fight && !sheet.fight) closeFight(sheet);
}

/** Marks someone as having acted this round, if a fight is on. */
export function markActed({ fight }: Sheet, key: string): void {
  if (fight && !fight.acted?.includes(key)) (fight.acted ??= []).push(key);
}

export const fightMoves = {
  startFight(turn) {
    turn.title = 'The fight begins';
    if (turn.sheet.fight) refuse('A fight is already on.');
    fightOn(turn.sheet);
  },
  nextRound(turn, { squad = [] }: { squad?: Member[] }) {
    const { sheet } = turn;
    turn.title = `Round ${(fightOf(sheet).round += 1)}`;
    delete fightOf(sheet).acted;
    for (const place of fightOf(sheet).order) delete place.isDone;
    for (const foe of sheet.foes) foe.attacked = [];
    gmRulesOf(sheet).rounds?.next?.(turn, squad);
  },
  endFight(turn) {
    const { sheet } = turn;
    turn.title = 'The fight ends';
    fightOf(sheet);
    sheet.fight = null;
  },
  /** For a turn that the screen cannot see, such as one spent running. */
  setActed(turn, { key, name, hasActed }: { key: string; name: string; hasActed: boolean }) {
    const fight = fightOf(turn.sheet);
    turn.title = `${name}’s turn`;
    turn.otherwise = { label: name, to: hasActed ? 'has acted' : 'yet to act' };
    if (hasActed) markActed(turn.sheet, key);
    else if (fight.acted) fight.acted = fight.acted.filter((each) => each !== key);
  },
} satisfies Moves<Sheet>;
