import { useState, type ReactNode } from 'react';
import { useSaving } from '../store/save-queue';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Layout';
import styles from './App.module.css';
import { acceptUpdate, useOffline } from './service-worker';

const FAULTS = {
  full: 'Not saved: this device is out of space.',
  unavailable: 'Not saved: the browser’s storage cannot be reached.',
  disconnected: 'Not saved: the browser has lost touch with its storage.',
} as const;

/** What concerns the whole app, above every screen. */
export function Notices(): ReactNode {
  const fault = useSaving((saving) => saving.fault);
  const updateWaiting = useOffline((offline) => offline.updateWaiting);
  const [postponed, setPostponed] = useState(false);

  const update = (
    <>
      <Button look="chip" onClick={() => setPostponed(true)}>
        Later
      </Button>
      <Button look="chip" tone="accent" onClick={acceptUpdate}>
        Update
      </Button>
    </>
  );
  return (
    <div className={styles.notices}>
      {fault && (
        <Banner tone="bad" role="alert">
          {FAULTS[fault]} Play on; Dogtag keeps trying.
        </Banner>
      )}
      {updateWaiting && !postponed && (
        <Banner tone="accent" role="status" actions={update}>
          A new version is ready.
        </Banner>
      )}
    </div>
  );
}
