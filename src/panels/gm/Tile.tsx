import type { ReactNode } from 'react';
import styles from './Tile.module.css';
import { Ellipsis } from 'lucide';
import { Icon } from '../../ui/display/Icon';

interface TileProps {
  name: string;
  detail: string;
  /** A word or two beside the name. */
  mark?: string;
  /** What is the matter with them. */
  alarm?: string;
  /** They are hidden, or out of the fight. */
  isFaint?: boolean;
  /** The tile takes one line. */
  isBrief?: boolean;
  /** Drawn under the name. */
  picture?: ReactNode;
  onOpen: () => void;
  /** The tile's counters and buttons. */
  children: ReactNode;
}

/** A foe, or a card that is kept by hand. */
export function Tile({
  name,
  detail,
  mark,
  alarm,
  isFaint,
  isBrief,
  picture,
  onOpen,
  children,
}: TileProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={name}
      className={styles.tile}
      data-faint={isFaint}
      data-brief-tile={isBrief}
    >
      <button type="button" className={styles.heading} onClick={onOpen}>
        <bdi>{name}</bdi>{' '}
        <small>
          {mark} <Icon of={Ellipsis} size={18} />
        </small>{' '}
        <span dir="auto">
          {detail} {alarm && <b>{alarm}</b>}
        </span>
      </button>
      {picture}
      <div className={styles.controls}>{children}</div>
    </div>
  );
}
