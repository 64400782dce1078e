import type { ReactNode } from 'react';
import type { PartyDay, Traveller } from '../../../rules/core/party/day';
import type { Board } from '../../../rules/core/table/board';
import { isWithParty } from '../../../store/types';
import { useOpenCharacter, useSheetState } from '../../common/open-character';
import { atTable, useTable, type AtTable } from '../../common/table/session';

export interface Party {
  board: Board;
  day: PartyDay;
  everyone: Traveller[];
  others: Traveller[];
}

interface Props {
  children: (party: Party | null) => ReactNode;
}

const Seated = atTable(function Seated({ session, children }: AtTable & Props): ReactNode {
  const { id } = useOpenCharacter();
  const [board, everyone] = [useTable(session, 'board'), useTable(session, 'party')];
  return children(
    board?.day
      ? { board, day: board.day, everyone, others: everyone.filter((each) => each.id !== id) }
      : null,
  );
});

/** Gives its children the party whose day the soldier follows, or null. A soldier with none loads no table. */
export function WithParty({ children }: Props): ReactNode {
  return isWithParty(useSheetState().timeline.record) ? <Seated>{children}</Seated> : children(null);
}
