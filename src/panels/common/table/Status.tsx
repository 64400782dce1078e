import type { ReactNode } from 'react';
import type { LineState } from '../../../sync/line';
import { seated, useSeating, useTable, type AtTable } from './sitting';

export const INSECURE =
  'This page is on HTTPS, so the browser will not open a ws:// relay. Use a wss:// one, or open Dogtag at the relay’s own address.';

export const LINE_TEXT: Record<LineState, string> = {
  connecting: 'Connecting to the relay.',
  connected: '',
  unreachable: 'The relay cannot be reached. Play on: everything catches up by itself.',
  insecure: INSECURE,
  'room full': 'This table has all the 16 seats that it can. Its host can start afresh with a new invite.',
  'relay full': 'The relay has no room for another seat just now. Dogtag keeps trying.',
  refused: 'The relay refuses this table. Dogtag keeps trying.',
};

const BRIEFLY: Partial<Record<LineState, string>> = {
  connected: '● Live',
  connecting: '○ Joining',
  'room full': '○ Table full',
};

/** Says in the sheet's header whether the table can be reached. */
export const Status = seated(function Status({ sitting }: AtTable): ReactNode {
  const line = useTable(sitting, 'line');
  const invite = useSeating().at?.invite;
  if (!invite?.relay) return null;
  return <b data-tone={line === 'connected' ? 'accent' : 'warn'}>{BRIEFLY[line] ?? '○ Offline'}</b>;
});
