import type { Member } from '../../../rules/core/gm/gm-rules';
import type { TableSession } from '../../../store/table/session';
import { isPlayer, useTable } from '../../common/table/session';
import { usePart } from '../bound';

/** Those who can be asked for something: the living who play this game, and the cards that are kept by hand. */
export function useSquad(session: TableSession): Member[] {
  const { game, names } = usePart((sheet) => ({
    game: sheet.game,
    names: sheet.cards.map(({ name }) => name),
  }));
  const players = useTable(session, 'seated').filter(
    (each) => isPlayer(each) && each.game === game && !each.summary.memorial,
  );
  return [
    ...players.map(({ id, summary: { name, conditions } }) => ({ id, name, conditions })),
    ...names.map((name) => ({ id: null, name })),
  ];
}
