import type { ReactNode } from 'react';
import type { TableView } from '../../../store/table/view';
import { seated, useTableState, useTable, type AtTable } from './session';

export const INSECURE =
  'This page is on HTTPS, so the browser will not open a ws:// relay. Use a wss:// one, or open Dogtag at the relay’s own address.';

export const HOST_HAS_LEFT =
  'The host has left this table, and may have started a new one. Ask for its invite.';

export const LINE_TEXT: Record<TableView['line'], string> = {
  connecting: 'Connecting to the relay.',
  connected: '',
  unreachable: 'The relay cannot be reached. Play on: everything catches up by itself.',
  'no storage': 'The table waits until this device’s storage can be read.',
  insecure: INSECURE,
  'room full': 'This table has all the 16 seats that it can. Its host can start afresh with a new invite.',
  'relay full': 'The relay has no room for another seat just now. Dogtag keeps trying.',
  refused: 'The relay refuses this table. Dogtag keeps trying.',
};

const BRIEFLY: Partial<Record<TableView['line'], string>> = {
  connecting: 'Connecting',
  'room full': 'Table full',
};

/** Says in the sheet's header whether the table can be reached. */
export const Status = seated(function Status({ session }: AtTable): ReactNode {
  const line = useTable(session, 'line');
  const invite = useTableState().at?.invite;
  const gm = useTable(session, 'gm');
  const fight = useTable(session, 'board')?.fight;
  // While the GM's screen is heard, the round is its to advance, whichever tab is in view.
  const isLed = useTable(session, 'seated').some(({ id, isLive }) => id === gm && isLive) && Boolean(fight);
  if (!invite?.relay) return null;
  return (
    <b data-table data-leads-round={isLed || undefined} data-tone={line === 'connected' ? 'accent' : 'warn'}>
      {line === 'connected' ? '● Live' : `○ ${BRIEFLY[line] ?? 'Offline'}`}
    </b>
  );
});
