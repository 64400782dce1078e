import { useState, type ReactNode } from 'react';
import { useSaving } from '../store/save-queue';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Layout';
import { acceptUpdate } from './service-worker';
import { backUpAll } from './transfer/backups';

const FAULTS = {
  full: 'this device is out of space',
  unavailable: 'the browser’s storage cannot be reached',
  disconnected: 'the browser has lost touch with its storage',
} as const;

export function SaveFault(): ReactNode {
  const fault = useSaving((saving) => saving.fault);
  if (!fault) return null;
  const actions = (
    <>
      {fault === 'disconnected' && (
        <Button look="chip" onClick={() => location.reload()}>
          Reload
        </Button>
      )}
      <Button look="chip" onClick={() => backUpAll()}>
        Back up now
      </Button>
    </>
  );
  return (
    <Banner tone="bad" role="alert" actions={actions}>
      Not saving: {FAULTS[fault]}. Play on, and Dogtag keeps trying.
    </Banner>
  );
}

export function Update(): ReactNode {
  const [heldBack, setHeldBack] = useState(false);
  const failing = useSaving((saving) => saving.fault !== null) || heldBack;
  const [postponed, setPostponed] = useState(false);
  if (postponed) return null;
  const actions = (
    <>
      <Button look="chip" onClick={() => setPostponed(true)}>
        Later
      </Button>
      <Button look="chip" tone="accent" onClick={async () => setHeldBack(!(await acceptUpdate(failing)))}>
        {failing ? 'Update anyway' : 'Update'}
      </Button>
    </>
  );
  return (
    <Banner tone="accent" role="status" actions={actions}>
      {failing
        ? 'A new version is ready. Saving is failing, so make a backup first.'
        : 'A new version is ready.'}
    </Banner>
  );
}
