import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../display/Icon';
import type { Tone } from '../display/tone';
import styles from './Row.module.css';

interface RowProps {
  title: string;
  /** Read out before the title, and not shown. */
  verb?: string;
  detail?: ReactNode;
  icon?: IconNode;
  /** Its place in a numbered list, drawn where an icon would be. */
  number?: number;
  /** Shown at the end, inside the button. */
  badge?: ReactNode;
  /** Controls of their own, beside the button. */
  actions?: ReactNode;
  tone?: Tone;
  selected?: boolean;
  onClick?: () => void;
}

/** A line of a list: a title over its detail, and a button if it has somewhere to go. */
export function Row({
  title,
  verb,
  detail,
  icon,
  number,
  badge,
  actions,
  tone,
  selected,
  onClick,
}: RowProps): ReactNode {
  const content = (
    <>
      {icon && <Icon of={icon} size={22} />}
      {number !== undefined && (
        <span className={styles.number} aria-hidden>
          {number}
        </span>
      )}
      <span className={styles.words}>
        {verb && <span className="visually-hidden">{verb} </span>}
        <bdi className={styles.title}>{title}</bdi>{' '}
        {detail && <span className={styles.detail}>{detail}</span>}
      </span>
      {badge !== undefined && <span className={styles.badge}>{badge}</span>}
    </>
  );
  return (
    <div className={styles.row} data-tone={tone}>
      {onClick ? (
        <button type="button" className={styles.main} aria-pressed={selected} onClick={onClick}>
          {content}
        </button>
      ) : (
        <div className={styles.main}>{content}</div>
      )}
      {actions}
    </div>
  );
}
