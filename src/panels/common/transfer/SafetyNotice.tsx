import type { ReactNode } from 'react';
import { postponeBackup } from '../../../store/backup-reminder';
import { saveAgain } from '../../../store/sessions';
import { Button } from '../../../ui/Button';
import { Banner } from '../../../ui/Layout';
import { useSession, useSheetState } from '../session';
import { backUpSession } from './BackupRows';

function BackUpButton(): ReactNode {
  const session = useSession();
  return (
    <Button look="chip" onClick={() => backUpSession(session)}>
      Back up
    </Button>
  );
}

/** The open character's stored copy is gone, or has been replaced by one that this version cannot read. */
export function TroubleNotice(): ReactNode {
  const session = useSession();
  const { trouble } = useSheetState();
  const lost = trouble === 'lost';
  const actions = (
    <>
      <BackUpButton />
      {lost && (
        <Button look="solid" tone="bad" onClick={() => saveAgain(session)}>
          Save it again
        </Button>
      )}
    </>
  );
  return (
    <Banner tone="bad" role="alert" actions={actions}>
      {lost
        ? 'This character has been erased from the device. The copy on screen is the only one.'
        : 'Not saved: the stored copy is now one that this version cannot read.'}
    </Banner>
  );
}

export function BackupSuggestion(): ReactNode {
  const { id } = useSheetState();
  const actions = (
    <>
      <Button look="chip" onClick={() => postponeBackup(id)}>
        Later
      </Button>
      <BackUpButton />
    </>
  );
  return (
    <Banner tone="accent" actions={actions}>
      Time for a backup?
    </Banner>
  );
}
