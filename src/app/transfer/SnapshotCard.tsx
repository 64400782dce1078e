import type { ReactNode } from 'react';
import { formatTime } from '../../panels/common/journal/format-time';
import type { Teammate } from '../../store/types';
import { Track } from '../../ui/display/Track';
import { listingOf } from '../games';
import styles from './SnapshotCard.module.css';

/** Someone's vitals as they were when they shared them. */
export function SnapshotCard({
  teammate: { game, at, summary },
  action,
}: {
  teammate: Teammate;
  action?: ReactNode;
}): ReactNode {
  return (
    <article className={styles.card}>
      <div className={styles.heading}>
        <h2 dir="auto">{summary.name}</h2>
        {action}
      </div>
      <p>{[listingOf(game)?.title ?? game, summary.status, summary.detail].filter(Boolean).join(' · ')}</p>
      <dl>
        {summary.vitals.map(({ label, value, max }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              {value}
              {max !== null && <small>/{max}</small>}
              <Track filled={value} total={max ?? value} tone="accent" />
            </dd>
          </div>
        ))}
      </dl>
      {summary.conditions.length > 0 && <p className={styles.conditions}>{summary.conditions.join(' · ')}</p>}
      <p>As of {formatTime(at)}</p>
    </article>
  );
}
