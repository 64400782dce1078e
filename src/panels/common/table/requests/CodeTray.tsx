import { useEffect, useState, type ReactNode } from 'react';
import type { Addressee } from '../../../../store/table/requests';
import type { Seat } from '../../../../table/protocol/seat';
import { backupOf } from '../../../../transfer/to-backup';
import { packLink } from '../../../../transfer/link';
import { goTo } from '../../../../ui/browser/history';
import { Button } from '../../../../ui/controls/Button';
import { Loading } from '../../../../ui/display/Loading';
import { Banner, Hint, Pairs } from '../../../../ui/layout/Layout';
import { SheetTray } from '../../frame/trays';
import { useTrays } from '../../frame/use-trays';
import { CopyButton } from '../../journal/CopyButton';
import { receivePath, ROUTES } from '../../routes';
import { drawQr } from '../../sharing/qr-code';
import { QrCode } from '../../sharing/QrCode';
import { seated, useTableState, useTable, type AtTable } from '../session';
import type { TableSession } from '../../../../store/table/session';

/** It is a teammate's card too, which is all that a version from before the table sees in it. */
async function linkTo(seat: Seat): Promise<string> {
  const { id, game, at, updatedAt, card: summary } = seat;
  const payload = await packLink({ ...backupOf([], [{ id, game, at, updatedAt, summary }]), seat });
  if (!payload) throw new Error('It is too large for a link.');
  return new URL(`#${receivePath(payload)}`, location.href).href;
}

/** The seat as a code or a link, for when there is no relay to carry it. */
export const CodeTray = seated(function CodeTray({
  session,
  to,
  request,
}: AtTable & { to: Addressee; request?: string }): ReactNode {
  const [link, setLink] = useState<string | false | null>(null);
  useEffect(
    () =>
      void session
        .seatFor(to.id, request)
        .then(linkTo)
        .then(setLink, () => setLink(false)),
    [session, to.id, request],
  );
  if (link === null) return <Loading />;
  const code = link && drawQr(link);
  const footer = link && (
    <Pairs>
      <CopyButton label="Copy the link" text={() => link} />
      <Button onClick={() => goTo(ROUTES.squad)}>Scan their code</Button>
    </Pairs>
  );
  return (
    <SheetTray title={to.id ? `For ${to.name}` : 'For a teammate'} footer={footer}>
      {code && <QrCode code={code} small />}
      {link === false ? (
        <Banner role="alert">Dogtag makes no code until this sheet is saved.</Banner>
      ) : (
        <Hint>
          They {code ? 'scan this, or open the link' : 'open the link, since this is too much for a code'}. It
          has your card, your requests and your answers. Give it to one player only.
        </Hint>
      )}
    </SheetTray>
  );
});

/** Follows a request with its code, if no relay will take it to that teammate. Gives whether it did. */
export function useCodeIfNeeded(session: TableSession, how: 'open' | 'replace'): (to: Addressee) => boolean {
  const trays = useTrays();
  const hasRelay = Boolean(useTableState().at?.invite.relay);
  const teammates = useTable(session, 'seated');
  return (to) => {
    const isNeeded = !hasRelay || teammates.every(({ id }) => id !== to.id);
    if (isNeeded) trays[how](<CodeTray to={to} />);
    return isNeeded;
  };
}
