import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import { useCharacters, useRoster } from '../../panels/common/characters';
import { ROUTES, sheetPath } from '../../panels/common/routes';
import { Unread } from '../../panels/common/Unread';
import { readSeat } from '../../table/protocol/read-seat';
import type { Seat } from '../../table/protocol/seat';
import { goTo } from '../../ui/browser/history';
import { Button } from '../../ui/controls/Button';
import { Banner } from '../../ui/layout/Layout';
import { GM_SCREEN } from '../games';
import { attempt, showMessage } from '../page-message';
import { withSession } from './with-session';

function Takers({ seat }: { seat: Seat }): ReactNode {
  const characters = useCharacters();
  const roster = useRoster();
  const games = seat.role === 'gm' ? [seat.game] : [seat.game, GM_SCREEN.id];
  const records = (roster?.found ?? []).flatMap(({ record, binned }) =>
    record && !binned && record.id !== seat.id && games.includes(record.game) ? record : [],
  );
  const named = records.filter(({ id }) => seat.requests.some(({ from, to }) => id === from || id === to));
  const only = named.length === 1 ? named[0]?.id : undefined;
  const isTaking = useRef(false);

  async function take(id: string): Promise<void> {
    if (isTaking.current) return;
    isTaking.current = true;
    await attempt('read that code', async () => {
      const isNews = await withSession(characters, id, (session) => session.take(seat));
      if (!isNews)
        showMessage(
          `That link is old: you have had a later one from ${seat.card.name}. Nothing was changed.`,
        );
      goTo(isNews ? sheetPath(id) : ROUTES.roster, { replace: true });
    });
    isTaking.current = false;
  }
  const onAddressed = useEffectEvent(take);
  useEffect(() => void (only && onAddressed(only)), [only]);

  if (!roster?.reached && records.length === 0) return <Unread what="your characters" />;
  return records.map(({ id, summary }) => (
    <Button key={id} look="solid" tone="accent" onClick={() => take(id)}>
      Open it as {summary.name}
    </Button>
  ));
}

/** The buttons that hand a teammate's seat to one of this phone's characters. One that is addressed to a character goes straight there. */
export function ReceiveSeat({ seat: data }: { seat: unknown }): ReactNode {
  const seat = useMemo(() => readSeat(data), [data]);
  if (seat && seat !== 'too new') return <Takers seat={seat} />;
  return (
    <Banner role="alert">
      {seat ? 'Its requests are from a newer Dogtag. Update to read them.' : 'Its requests cannot be read.'}
    </Banner>
  );
}
