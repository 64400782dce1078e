import type { ReactNode } from 'react';
import { useStatus } from '../panels/common/characters';
import styles from './Progress.module.css';

/** It floats, so that nothing moves under a finger as it comes and goes. */
export function Progress(): ReactNode {
  const progress = useStatus((status) => status.progress);
  if (!progress) return null;
  const { label, percent } = progress;
  return (
    <label className={styles.progress} aria-live="polite">
      {label}…
      <progress key={label} max={100} value={percent ?? undefined} />
    </label>
  );
}
