import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ROUTES } from '../../panels/common/routes';
import { backupOf, type FiledCharacter } from '../../transfer/format';
import { unpackLink } from '../../transfer/link';
import { ImportRefusal } from '../../transfer/refusal';
import type { Teammate } from '../../storage/records';
import { planImport, unfile } from '../../store/import';
import { keepTeammate } from '../../store/squad-store';
import { Button } from '../../ui/Button';
import { Banner, Hint } from '../../ui/Layout';
import { loadGame } from '../games';
import { isIosTab } from '../install';
import { Page } from '../Page';
import { ToRoster } from '../roster/Roster';
import { tell } from '../roster/roster-message';
import { importFailure, offerImport, reporting } from './imports';
import { SnapshotCard } from './SnapshotCard';

interface Received {
  card: Teammate;
  character?: FiledCharacter;
}

async function receive(payload: string): Promise<Received> {
  const { characters, teammates, sharedAt } = await unpackLink(payload);
  const [card, character] = [teammates[0], characters[0]];
  const single = characters.length + teammates.length === 1;
  if (single && card) return { card };
  if (!single || !character) throw new ImportRefusal('This link does not hold one shared character.');
  const { id, game, summary, updatedAt, version, sheet } = (await unfile(character, 0, loadGame)).record;
  return { card: { id, game, summary, at: sharedAt ?? updatedAt, whole: { version, sheet } }, character };
}

async function keepAsTeammate(card: Teammate): Promise<void> {
  if (!(await keepTeammate(card)))
    tell(`You already have a newer snapshot of ${card.summary.name}, so that one stays.`);
  navigate(ROUTES.squad, { replace: true });
}

async function keepAsOwn(character: FiledCharacter): Promise<void> {
  await offerImport(await planImport(backupOf([character]), loadGame, true));
}

/** Where a shared link leads. Nothing is stored until the player agrees. */
export function Receive({ payload }: { payload: string }): ReactNode {
  const [received, setReceived] = useState<Received | string | null>(null);
  useEffect(() => void receive(payload).catch(importFailure).then(setReceived), [payload]);
  if (received === null) return null;
  if (typeof received === 'string') return <ToRoster message={received} />;

  const { card, character } = received;
  const footer = (
    <>
      {character && <Button onClick={() => reporting(() => keepAsOwn(character))}>Keep as my own</Button>}
      <Button look="primary" onClick={() => reporting(() => keepAsTeammate(card))}>
        Keep as a teammate
      </Button>
    </>
  );
  return (
    <Page title="Shared with you" back footer={footer}>
      <SnapshotCard teammate={card} />
      <Hint>
        Nothing has been stored yet. A teammate goes on your squad page.{' '}
        {character
          ? 'Your own goes on the roster, ready to play.'
          : 'This is only their card: to play them, ask for the link to the whole sheet.'}
      </Hint>
      {isIosTab() && (
        <Banner>
          This opened in the browser. For the installed app, copy the link and use Scan or paste there.
        </Banner>
      )}
    </Page>
  );
}
