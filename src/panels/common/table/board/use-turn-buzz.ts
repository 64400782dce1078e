import { useEffect } from 'react';
import type { TableSession } from '../../../../store/table/session';
import { buzz } from '../../../../ui/browser/haptics';
import { useOpenCharacter } from '../../open-character';
import { useTable } from '../session';

/** Buzzes once as each of the character's turns comes, on the page that holds its seat. Gives whether it is their turn. */
export function useTurnBuzz(session: TableSession): boolean {
  const { id } = useOpenCharacter();
  const fight = useTable(session, 'board')?.fight;
  // The phone buzzes only while the GM is live, since a stored board may be last week's.
  const [gm, holder] = [useTable(session, 'gm'), useTable(session, 'holder')];
  const isHeard = gm?.isLive && holder === 'this page';
  const isOwn = fight?.order.some(({ seat, isTurn }) => isTurn && seat === id) ?? false;
  const turn = isOwn && isHeard ? `${fight?.id} ${fight?.round}` : null;
  useEffect(() => (turn ? buzz() : undefined), [turn]);
  return turn !== null;
}
