import { Download, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { backupOfSession } from '../../../store/export';
import type { Session } from '../../../store/sessions';
import { Row } from '../../../ui/Row';
import { canShareFiles, deliverBackup, type Delivery } from './deliver';

/** Works from memory, so it works while saving does not. */
export async function backUpSession(session: Session, by: Delivery = 'download'): Promise<boolean> {
  return deliverBackup(
    await backupOfSession(session),
    session.store.getState().timeline.record.summary.name,
    by,
  );
}

export function BackupRows({ session }: { session: Session }): ReactNode {
  const [done, setDone] = useState<Delivery | null>(null);
  const backUp = (by: Delivery): void =>
    void backUpSession(session, by).then((sent) => setDone(sent ? by : null));
  return (
    <>
      <Row
        icon={Download}
        title="Back up"
        detail={done === 'download' ? 'Downloaded.' : 'A file with the log, notes and portrait.'}
        onClick={() => backUp('download')}
      />
      {canShareFiles() && (
        <Row
          icon={Share2}
          title="Send a backup"
          detail={done === 'share' ? 'Sent.' : 'The same file, to another app.'}
          onClick={() => backUp('share')}
        />
      )}
    </>
  );
}
