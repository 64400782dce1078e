import type { ReactNode } from 'react';
import { useProgress } from '../store/progress';
import { useSaving } from '../store/save-queue';
import styles from './App.module.css';
import { Progress, SaveFault, Update } from './later';
import { useOffline } from './service-worker';

/** What concerns the whole app, above every screen. */
export function Notices(): ReactNode {
  const failing = useSaving((saving) => saving.fault !== null);
  const waiting = useOffline((offline) => offline.updateWaiting);
  const working = useProgress(({ label }) => label !== null);
  return (
    <>
      {working && <Progress />}
      <div className={styles.notices}>
        {failing && <SaveFault />}
        {waiting && <Update />}
      </div>
    </>
  );
}
