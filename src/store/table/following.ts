import { dequal } from 'dequal/lite';
import type { TableCommand } from '../../rules/core/table/rules';
import { briefAccount } from '../../rules/core/text/brief';
import type { Seat } from '../../table/protocol/seat';
import type { Round } from '../../table/state';
import { latestStep, type Plan } from '../open/history';
import type { OpenCharacter } from '../open/open-character';
import { NOTHING_TO_DO, perform, tell, withSeating, type Change } from './changes';

// The round is the GM's, and a sheet follows it. How far it has got is stored with each step, so none is run twice.

const NO_FIGHT: Round = { fight: null, round: 0 };

const LONGEST_TRAIL = 8;

function roundAt({ id, board }: Seat): Round {
  return board?.fight ? { fight: `${id} ${board.fight.id}`, round: board.fight.round } : NO_FIGHT;
}

/** One round at a time, since each may call for a roll that the next has to wait for. */
function nextAfter(own: Round, table: Round): Round | null {
  if (own.fight !== table.fight) return own.fight ? NO_FIGHT : { ...table, round: 1 };
  return own.round < table.round ? { ...own, round: own.round + 1 } : null;
}

function follow(change: Change, table: Round): Plan {
  const { seating, timeline } = change;
  const { now = NO_FIGHT, trail = [] } = seating.followed ?? {};
  if (dequal(now, table)) return NOTHING_TO_DO;
  const [last, latest] = [trail.at(-1), latestStep(timeline)];
  // The GM has undone it, and the player has done nothing since. A fight that has ended is not one that was never begun.
  const isUndone = (table.fight ? trail : trail.slice(-1)).some(({ from }) => dequal(from, table));
  if (last && isUndone && (!last.step || last.step === latest?.id)) {
    const back = { ...seating, followed: { now: last.from, trail: trail.slice(0, -1) } };
    return last.step && latest ? change.undo(back, latest) : change.book(back);
  }

  const next = nextAfter(now, table);
  if (!next) return NOTHING_TO_DO;
  const command: TableCommand = {
    type: 'round',
    round: next.fight ? next.round : null,
    reached: table.round,
  };
  const played = change.play(command);
  if (played.kind !== 'change') return played;
  const hasChanged = !dequal(played.change.record.sheet, timeline.record.sheet);
  const step = hasChanged ? change.stamp.id : undefined;
  // Whatever could not be undone is no way back.
  const followed = {
    now: next,
    trail: [...(isUndone ? [] : trail), { from: now, step }].slice(-LONGEST_TRAIL),
  };
  return hasChanged ? withSeating(played, { ...seating, followed }) : change.book({ ...seating, followed });
}

/** A round that the sheet refuses, as it does while it waits for a roll, is tried again with its next change. */
export function followRound(character: OpenCharacter, gm: Seat): void {
  if (character.store.getState().timeline.record.summary.creating) return;
  for (;;) {
    const done = perform(character, (change) => follow(change, roundAt(gm)), true);
    if (done.kind !== 'change') return;
    const { entry } = done.change;
    if (entry.events.length > 1) tell(character, briefAccount(entry));
  }
}
