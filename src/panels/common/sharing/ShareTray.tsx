import { useEffect, useState, type ReactNode } from 'react';
import type { Included, Shares } from '../../../store/backups/shares';
import type { Characters } from '../../../store/characters';
import type { Backup } from '../../../transfer/format';
import { packLink } from '../../../transfer/link';
import { writeBackup } from '../../../transfer/write';
import { Button } from '../../../ui/controls/Button';
import { Segmented } from '../../../ui/controls/Segmented';
import { Loading } from '../../../ui/display/Loading';
import { MessageBanner, type Message } from '../../../ui/display/Message';
import { Banner, Hint } from '../../../ui/layout/Layout';
import { useCharacters } from '../characters';
import { SheetTray } from '../frame/trays';
import { CopyButton } from '../journal/CopyButton';
import { useSheetState } from '../open-character';
import { receivePath } from '../routes';
import { deliver, offersSharing } from './deliver';
import { drawQr, type QrDrawing } from './qr-code';
import styles from './ShareTray.module.css';
import { QrCode } from './QrCode';
import { SheetContents } from './SheetContents';

/** Signal on Android opens no more of a link than this. */
const LONGEST_SAFE_LINK = 1000;

/** One thing to share, in each of the ways that can carry it. */
interface Shared {
  link: string | null;
  code: QrDrawing | null;
  file: Blob;
}

interface Prepared extends Pick<Shares, 'notes'> {
  card: Shared;
  /** One for each setting of the two switches, so that the link and the code on screen never lag behind those. */
  sheets: (Shared & Required<Included>)[];
}

async function inEveryWay(backup: Backup): Promise<Shared> {
  const payload = await packLink(backup);
  const link = payload && new URL(`#${receivePath(payload)}`, location.href).href;
  return { link, code: link ? drawQr(link) : null, file: (await writeBackup(backup)).file };
}

async function prepare({ backups }: Characters, id: string): Promise<Prepared> {
  const shares = await backups.shares(id);
  const settings = (shares.notes === 'some' ? [false, true] : [false]).flatMap((notes) =>
    [false, true].map((privateThings) => ({ notes, privateThings })),
  );
  return {
    notes: shares.notes,
    card: await inEveryWay(shares.card),
    sheets: await Promise.all(
      settings.map(async (included) => ({
        ...included,
        ...(await inEveryWay(await shares.sheet(included))),
      })),
    ),
  };
}

const CONTENTS = [
  { value: false, label: 'Teammate card' },
  { value: true, label: 'Whole sheet' },
];

function Ways({ link, file }: Shared): ReactNode {
  const { name } = useSheetState().timeline.record.summary;
  const [message, setMessage] = useState<Message | null>(null);
  const sendFile = (): Promise<void> =>
    deliver(
      { file, name: `shared ${name}`, what: 'The file' },
      offersSharing() ? 'share' : 'download',
      setMessage,
    );
  const sendLink = (url: string): Promise<void> =>
    navigator.share({ url }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError'))
        setMessage({ text: 'The link was not sent. Copy it instead.', tone: 'warn' });
    });
  const risky = !link || link.length > LONGEST_SAFE_LINK;
  return (
    <>
      <MessageBanner message={message} onDismiss={() => setMessage(null)} />
      {risky && !message && (
        <p className={styles.warning}>
          {link
            ? 'The link is over 1,000 characters, so chat apps may cut it.'
            : 'This sheet is too big for a link.'}
        </p>
      )}
      <div className={styles.ways}>
        {link && <CopyButton label="Copy the link" text={() => link} />}
        {link && 'share' in navigator && <Button onClick={() => sendLink(link)}>Send the link</Button>}
        {risky && <Button onClick={sendFile}>Send as a file</Button>}
      </div>
    </>
  );
}

export function ShareTray(): ReactNode {
  const characters = useCharacters();
  const { id } = useSheetState();
  const [whole, setWhole] = useState(false);
  const [included, setIncluded] = useState({ notes: false, privateThings: false });
  const [made, setMade] = useState<Prepared | 'failed' | null>(null);
  useEffect(() => void prepare(characters, id).then(setMade, () => setMade('failed')), [characters, id]);

  if (made === null) return <Loading />;
  if (made === 'failed') {
    return (
      <SheetTray title="Share">
        <Banner role="alert">Dogtag could not make a link. Send a backup instead.</Banner>
      </SheetTray>
    );
  }

  const sheet = made.sheets.find(
    ({ notes, privateThings }) => notes === included.notes && privateThings === included.privateThings,
  );
  const chosen = (whole && sheet) || made.card;
  const code = chosen.code ?? made.card.code;
  return (
    <SheetTray title="Share" footer={<Ways key={chosen.link} {...chosen} />} size="full">
      <div className={styles.column}>
        <Segmented label="What to share" options={CONTENTS} value={whole} onChange={setWhole} />
        {whole ? (
          <SheetContents notes={made.notes} included={included} onChange={setIncluded} />
        ) : (
          <Hint>Name, vitals and conditions, for a teammate’s squad page.</Hint>
        )}
        {!chosen.code && (
          <Hint>
            This is too much for a readable code, so the code carries only the teammate card. The link and the
            file have it all.
          </Hint>
        )}
        {code && <QrCode code={code} />}
      </div>
    </SheetTray>
  );
}
