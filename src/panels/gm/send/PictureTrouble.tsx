import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import type { PictureTrouble as Trouble } from '../../../store/table/handouts/picture-transfer';
import type { TableSession } from '../../../store/table/session';
import { storeOf } from '../../../table/protocol/invite';
import { NameForm } from '../../../ui/controls/Field';
import { Banner } from '../../../ui/layout/Layout';
import { useSafeCopy } from '../../common/safe-copy';
import { useHasRelay, useTable, type AtTable } from '../../common/table/session';

const TROUBLES: Record<Trouble, string> = {
  'no store': 'Pictures cannot be sent, since this table’s host has nowhere to hold them.',
  'needs code': 'This host stores pictures only with its access code. Ask whoever runs it.',
  unreachable: 'The host cannot be reached. Pictures go as soon as it can.',
  full: 'The host is full, or this table has reached its 100 MB of pictures. Show this one on your screen, or start a new table.',
  'too large':
    'A picture is over the host’s limit of 1.9 MB. Choose it again, which scales it down, and send that.',
  'not here': 'A picture that you sent is not on this device. It goes from a device that has it.',
};
const NO_RELAY = 'Pictures cannot be sent, since this table is not live and a code is too small for one.';

/** Why pictures cannot reach the players just now. With `isWanted`, it asks the host. */
export function usePictureTrouble(session: TableSession, isWanted: boolean): Trouble | null {
  const { pictures } = session;
  const invite = useTable(session, 'place')?.invite;
  const host = invite && storeOf(invite);
  const trouble = useStore(pictures.status, (status) => status.trouble);
  useEffect(
    () => void (isWanted && host && pictures.check().catch(() => undefined)),
    [pictures, isWanted, host],
  );
  // A safe copy on the same host has been given the code already.
  const known = useSafeCopy(({ settings }) =>
    settings && settings.host === host ? settings.code : undefined,
  );
  useEffect(() => void (known && pictures.enterCode(known)), [pictures, known]);
  return host ? trouble : 'no store';
}

export function PictureTrouble({
  session,
  trouble,
  actions,
}: AtTable & { trouble: Trouble; actions?: ReactNode }): ReactNode {
  const hasRelay = useHasRelay(session);
  function enter(code: string): boolean {
    session.pictures.enterCode(code.trim());
    return true;
  }
  return (
    <>
      <Banner role="status" actions={actions}>
        {hasRelay ? TROUBLES[trouble] : NO_RELAY}
      </Banner>
      {trouble === 'needs code' && (
        <NameForm label="Access code" action="Use it" maxLength={NAME_LENGTH} onSubmit={enter} />
      )}
    </>
  );
}
