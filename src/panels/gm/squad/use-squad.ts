import type { Member } from '../../../rules/core/gm/gm-rules';
import type { TableSession } from '../../../store/table/session';
import { useTable } from '../../common/table/session';
import { usePart } from '../bound';

/** Whom the GM can send a request to: the living characters of this game, and the cards that are kept by hand. */
export function useSquad(session: TableSession): Member[] {
  const { game, cards } = usePart((sheet) => ({
    game: sheet.game,
    cards: sheet.cards.map(({ id, name }) => ({ id: null, card: id, name })),
  }));
  const players = useTable(session, 'teammates').filter((each) => each.game === game && !each.card.memorial);
  return [
    ...players.map(({ id, card }) => ({
      id,
      name: card.name,
      conditions: card.conditions.map((each) => each.id),
    })),
    ...cards,
  ];
}
