import type { Command } from '../../rules/core/engine/game';
import { withKeeper } from '../../table/squad/members';
import type { SquadRules } from '../../table/squad/merge';
import type { KeptSquad } from '../../table/squad/schemas';
import type { Plan } from '../open/history';
import { finished, NOTHING_TO_DO, type ChangeTable, type TableChange } from './table-change';

/** What a player can do with the squad that the table shares. */
export interface SquadActions {
  start(): Plan;
  join(squad: KeptSquad): Plan;
  /** The command that `join` would play, for its preview. */
  joinCommand(squad: KeptSquad): Command;
  stop(): Plan;
  handTo(keeper: string, name: string): Plan;
}

/** A number of the character's own, which keeps the ids of its additions apart from its squadmates'. */
const slotOf = (id: string): number =>
  Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);

export function squadActions(owner: string, rules: SquadRules, changeTable: ChangeTable): SquadActions {
  const { noun } = rules;
  const joinCommand = ({ id, part }: KeptSquad, merged: number = 0): Command =>
    rules.command(part, { id, merged, slot: slotOf(owner) });

  function enter(change: TableChange, agreed: KeptSquad, title: string): Plan {
    // Counting on from an earlier share keeps a sheet from that time, brought back by Undo, from passing for a current one.
    const merged = (change.state.shared?.merged ?? 0) + 1;
    const played = change.play(joinCommand(agreed, merged));
    if (played.kind !== 'change') return played;
    const shown = rules.partOf(played.change.record.sheet);
    return finished(played, title, {
      ...change.state,
      shared: { agreed, outbox: [], shown, patches: [], merged },
    });
  }

  return {
    joinCommand,
    start: () =>
      changeTable((change) => {
        const { stamp, sheet } = change.own;
        const squad = {
          id: stamp.id,
          keeper: owner,
          term: 0,
          edition: 0,
          part: rules.partOf(sheet),
          applied: {},
          voided: {},
        };
        return enter(change, squad, `Share the ${noun}`);
      }),
    join: (squad) => changeTable((change) => enter(change, squad, `Join the shared ${noun}`)),
    stop: () =>
      changeTable((change) => {
        const played = change.play(rules.command(rules.partOf(change.own.sheet), undefined));
        return finished(played, `Stop sharing the ${noun}`, change.state);
      }),
    handTo: (keeper, name) =>
      changeTable((change) => {
        const state = withKeeper(change.state, keeper);
        return state === change.state ? NOTHING_TO_DO : change.store(state, `${name} keeps the ${noun}`);
      }),
  };
}
