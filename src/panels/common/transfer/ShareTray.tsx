import { useEffect, useState, type ReactNode } from 'react';
import type { Backup } from '../../../transfer/format';
import { packLink } from '../../../transfer/link';
import { sharedCopies } from '../../../store/export';
import { Button } from '../../../ui/Button';
import { Banner, Hint, Pairs } from '../../../ui/Layout';
import { Loading } from '../../../ui/Loading';
import { Segmented } from '../../../ui/Segmented';
import { CopyButton } from '../CopyButton';
import { receivePath } from '../routes';
import { useSession } from '../session';
import { SheetTray } from '../trays';
import { drawQr, type QrDrawing } from './qr-code';
import styles from './ShareTray.module.css';

interface Shared {
  link: string | null;
  code: QrDrawing | null;
}

async function share(backup: Backup): Promise<Shared> {
  const payload = await packLink(backup);
  const link = payload && new URL(`#${receivePath(payload)}`, location.href).href;
  return { link, code: link ? drawQr(link) : null };
}

const CONTENTS = [
  { value: false, label: 'Whole sheet' },
  { value: true, label: 'Teammate card' },
];

function explain(cardOnly: boolean, whole: Shared): string {
  if (cardOnly) return 'Name, vitals and conditions, for a teammate’s squad page.';
  if (!whole.link)
    return 'This sheet is too big for a link, so both carry only the teammate card. Send a backup instead.';
  if (!whole.code)
    return 'This sheet is too big for a readable code, so the code carries only the teammate card. The link has it all, notes included.';
  return 'The sheet and its notes, without the log or portrait.';
}

export function ShareTray(): ReactNode {
  const session = useSession();
  const [cardOnly, setCardOnly] = useState(false);
  const [made, setMade] = useState<{ whole: Shared; card: Shared } | 'failed' | null>(null);

  useEffect(() => {
    const copies = sharedCopies(session);
    Promise.all([share(copies.whole), share(copies.card)]).then(
      ([whole, card]) => setMade({ whole, card }),
      () => setMade('failed'),
    );
  }, [session]);

  if (made === null) return <Loading />;
  if (made === 'failed') {
    return (
      <SheetTray title="Share">
        <Banner role="alert">This browser cannot make links. Send a backup instead.</Banner>
      </SheetTray>
    );
  }

  const chosen = cardOnly ? made.card : made.whole;
  const link = chosen.link ?? made.card.link ?? '';
  const code = chosen.code ?? made.card.code;
  const footer = (
    <Pairs>
      <CopyButton key={link} label="Copy the link" text={() => link} />
      {'share' in navigator && (
        <Button onClick={() => navigator.share({ url: link }).catch(() => undefined)}>Send the link</Button>
      )}
    </Pairs>
  );
  return (
    <SheetTray title="Share" footer={footer} size="tall">
      {code && (
        <svg
          className={styles.code}
          viewBox={`0 0 ${code.size} ${code.size}`}
          role="img"
          aria-label="QR code"
        >
          <path d={code.path} />
        </svg>
      )}
      <Segmented label="What to share" options={CONTENTS} value={cardOnly} onChange={setCardOnly} />
      <Hint>{explain(cardOnly, made.whole)}</Hint>
    </SheetTray>
  );
}
