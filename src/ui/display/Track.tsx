import type { ReactNode } from 'react';
import type { Tone } from './tone';
import styles from './Track.module.css';

const MOST_PIPS = 14;

interface TrackProps {
  filled: number;
  total: number;
  /** Pips past the total, hatched: capacity that has been lost. */
  lost?: number;
  tone: Tone;
  shape?: 'bars' | 'rounds' | 'dots';
}

/** A picture of a number that is given in words nearby. A long one is drawn to scale. */
export function Track({ filled, total, lost = 0, tone, shape = 'bars' }: TrackProps): ReactNode {
  const scale = Math.min(1, MOST_PIPS / (total + lost));
  const stateAt = (position: number): string => {
    if (position < filled) return 'filled';
    return position < total ? 'empty' : 'lost';
  };
  return (
    <span className={`${styles.track} ${styles[shape]}`} data-tone={tone} aria-hidden>
      {Array.from({ length: Math.min(MOST_PIPS, total + lost) }, (_, index) => (
        <i key={index} data-state={stateAt(index / scale)} />
      ))}
    </span>
  );
}
