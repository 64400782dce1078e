import type { ReactNode } from 'react';
import { useProgress } from '../store/progress';
import styles from './Progress.module.css';

/** It floats, so that nothing moves under a finger as it comes and goes. */
export function Progress(): ReactNode {
  const { label, percent } = useProgress();
  if (!label) return null;
  return (
    <label className={styles.progress} aria-live="polite">
      {label}…
      <progress key={label} max={100} value={percent ?? undefined} />
    </label>
  );
}
