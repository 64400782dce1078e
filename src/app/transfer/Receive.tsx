import { useEffect, useState, type ReactNode } from 'react';
import { useCharacters, useRoster } from '../../panels/common/characters';
import { ROUTES } from '../../panels/common/routes';
import type { Received } from '../../store/backups/importer';
import type { Ownership } from '../../store/backups/plan-import';
import type { Characters } from '../../store/characters';
import type { Teammate } from '../../store/types';
import type { Backup } from '../../transfer/format';
import { goTo } from '../../ui/browser/history';
import { isIosTab } from '../../ui/browser/platform';
import { Button } from '../../ui/controls/Button';
import { MessageBanner, type Message } from '../../ui/display/Message';
import { Banner, Hint } from '../../ui/layout/Layout';
import { Page } from '../Page';
import { attempt, showMessage } from '../page-message';
import { ToRoster } from '../roster/Roster';
import { importFailure, offerImport } from './imports';
import { SnapshotCard } from './SnapshotCard';
import { ReceiveSeat } from '../table/later';

async function keepAsTeammate({ teammates }: Characters, card: Teammate): Promise<void> {
  const { kept, before } = await teammates.offer(card);
  const put = (label: string, wanted: Teammate): Message['action'] => ({
    label,
    run: () => attempt('keep that card', () => teammates.put(wanted).then(() => showMessage(null))),
  });
  const { name } = card.summary;
  if (!kept) {
    showMessage({
      text: `You already have a newer snapshot of ${name}, so that one stays.`,
      tone: 'warn',
      action: put('Use this one anyway', card),
    });
  } else if (before && before.summary.name !== name) {
    const text = `${name} replaces the card of ${before.summary.name}. If they are two characters, have one player duplicate theirs and share the copy.`;
    showMessage({ text, tone: 'warn', action: put('Undo', before) });
  }
  goTo(ROUTES.squad, { replace: true });
}

async function keepAsOwn(characters: Characters, sheet: Backup, ownership: Ownership): Promise<void> {
  await offerImport(characters, await (await characters.importer()).plan(sheet, ownership));
}

/** What the two ways of keeping a whole sheet will do, which depends on who is on the roster. */
function OwningHint({ id, name }: { id: string; name: string }): ReactNode {
  const roster = useRoster();
  if (!roster) return null;
  const kept = (roster.found ?? []).filter(({ binned }) => !binned);
  const asks = 'If the two differ, you choose which to keep.';
  if (kept.some((row) => row.id === id)) return `${name} is already on this device. ${asks}`;
  return kept.some(({ record }) => record?.copyOf === id)
    ? `You already have a copy of ${name}. ${asks}`
    : 'Kept as your own, it is a separate copy. From your other phone, it stays the same character.';
}

/** Where a shared link leads. Nothing is stored until the player agrees. */
export function Receive({ payload }: { payload: string }): ReactNode {
  const characters = useCharacters();
  const [received, setReceived] = useState<Received | Message | null>(null);
  const [failure, setFailure] = useState<Message | null>(null);
  const [keeping, setKeeping] = useState(false);
  useEffect(
    () =>
      void characters
        .importer()
        .then((importer) => importer.receive(payload))
        .catch(importFailure)
        .then(setReceived),
    [characters, payload],
  );
  if (received === null) return null;
  if ('text' in received) return <ToRoster message={received.text} />;

  /** A second tap must not make a second copy. */
  function keep(work: () => Promise<void>): void {
    if (keeping) return;
    setKeeping(true);
    showMessage(null);
    work().catch((error: unknown) => {
      setFailure(importFailure(error));
      setKeeping(false);
    });
  }

  const { card, sheet, seat } = received;
  const footer = (
    <>
      <MessageBanner message={failure} onDismiss={() => setFailure(null)} />
      {seat !== undefined && <ReceiveSeat seat={seat} />}
      {sheet && (
        <>
          <Button onClick={() => keep(() => keepAsOwn(characters, sheet, 'mine'))}>
            This is mine, from my other phone
          </Button>
          <Button onClick={() => keep(() => keepAsOwn(characters, sheet, 'copy'))}>Keep as my own</Button>
        </>
      )}
      <Button look={seat ? 'plain' : 'primary'} onClick={() => keep(() => keepAsTeammate(characters, card))}>
        Keep as a teammate
      </Button>
    </>
  );
  return (
    <Page title="Shared with you" back footer={footer}>
      <SnapshotCard teammate={card} />
      {seat !== undefined && (
        <Hint>
          Open it as one of your characters, to put this teammate on that sheet and see any request of theirs.
        </Hint>
      )}
      {seat === undefined && (
        <Hint>
          Nothing has been stored yet. A teammate goes on your squad page.{' '}
          {sheet ? (
            <OwningHint id={card.id} name={card.summary.name} />
          ) : (
            'This is only their card: to play them, ask for the link to the whole sheet.'
          )}
          {sheet?.withoutPrivate && <b> It was shared without its private things.</b>}
        </Hint>
      )}
      {isIosTab() && isSecureContext && (
        <Banner>
          This opened in the browser. For the installed app, copy the link and use Scan or paste there.
        </Banner>
      )}
    </Page>
  );
}
