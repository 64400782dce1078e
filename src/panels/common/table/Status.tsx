import { useEffect, type ReactNode } from 'react';
import type { TableView } from '../../../table/view';
import { preloadSoon } from '../../../ui/browser/on-demand';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useIsCovered } from '../safe-copy';
import { useTurnBuzz } from './board/use-turn-buzz';
import { INSECURE } from './insecure';
import { announceLiveSeat } from './first-live-seat';
import { tableTrays } from './later';
import { atTable, useHasRelay, useTable, type AtTable } from './session';

export const ORGANIZER_HAS_LEFT =
  'The organizer has left this table, and may have started a new one. Ask for its invite.';

const CONNECTION_TEXT: Record<TableView['connection'], string> = {
  connecting: 'Connecting to the table.',
  listening: '',
  live: '',
  unreachable: 'The table cannot be reached. Play on: everything catches up by itself.',
  'no storage': 'The table waits until this device’s storage can be read.',
  insecure: INSECURE,
  'room full':
    'All 16 seats at this table are taken. To free one, open the card of a character who no longer plays and tap Put this card away.',
  'relay full': 'The host has no room for another seat just now. Dogtag keeps trying.',
  'not authorized':
    'The host wants a password, or has blocked this device, so nobody hears you. The organizer can start afresh, and pick another under Advanced.',
  refused: 'The host does not pass on this table’s messages, so nobody hears you. Dogtag keeps trying.',
};

const BRIEFLY: Partial<Record<TableView['connection'], string>> = {
  connecting: 'Connecting',
  listening: 'Connecting',
  'room full': 'Table full',
  'not authorized': 'Refused',
  refused: 'Refused',
};

/** Says in the sheet's header whether teammates are hearing this page. */
export const Status = atTable(function Status({ session }: AtTable): ReactNode {
  const connection = useTable(session, 'connection');
  const isHeld = useTable(session, 'holder') === 'this page';
  const fight = useTable(session, 'board')?.fight;
  // While the GM's screen is heard, the round is the GM's to advance, whichever tab is in view.
  const isLed = useTable(session, 'gm')?.isLive && Boolean(fight) && isHeld;
  const isLive = isHeld && connection === 'live';
  const isOwnTurn = useTurnBuzz(session);
  useEffect(() => (isLive ? announceLiveSeat() : undefined), [isLive]);
  useEffect(() => preloadSoon(tableTrays), []);
  if (!useHasRelay(session)) return null;
  const otherwise = isHeld ? (BRIEFLY[connection] ?? 'Offline') : 'Watching';
  return (
    <b data-table data-leads-round={isLed || undefined} data-tone={isLive ? 'accent' : 'warn'}>
      {isLive ? '● Live' : `○ ${otherwise}`}
      {isOwnTurn && <span data-own-turn> · Your turn</span>}
    </b>
  );
});

/** Whatever keeps the table from being live and whole. */
export function Troubles({ session }: AtTable): ReactNode {
  const connection = useTable(session, 'connection');
  const troubles = [
    useTable(session, 'holder') === 'unreadable' &&
      'This character’s place at the table was saved by a newer Dogtag, or is damaged, and is left as it is. Update the app, or replace the character with a backup.',
    useHasRelay(session) && CONNECTION_TEXT[connection],
    useTable(session, 'organizerHasLeft') && ORGANIZER_HAS_LEFT,
    ...useTable(session, 'warnings'),
  ];
  return troubles.map(
    (text) =>
      text && (
        <Banner key={text} role="status">
          {text}
        </Banner>
      ),
  );
}

/** Shown while another page holds the seat. */
export function PlayHere({ session }: AtTable): ReactNode {
  const holder = useTable(session, 'holder');
  const subject =
    useTable(session, 'role') === 'gm' ? 'This table was last run' : 'This character was last played';
  const changes = useIsCovered()
    ? 'Your safe copy brings its changes here.'
    : 'This copy lacks what was changed there.';
  if (holder === 'this page') return null;
  if (holder === 'unreadable') return <Troubles session={session} />;
  const action = (
    <Button look="solid" tone="accent" onClick={() => session.playHere()}>
      Play here
    </Button>
  );
  return (
    <Banner role="status" tone="accent" actions={action}>
      {holder === 'another tab' ? `${subject} in another tab.` : `${subject} on another device. ${changes}`}
    </Banner>
  );
}
