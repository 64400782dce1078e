import type { ReactNode } from 'react';
import styles from './RatingGrid.module.css';

interface RatingGridProps<Name extends string> {
  /** Each is an attribute, and then its skills. */
  groups: readonly (readonly Name[])[];
  show: (name: Name) => ReactNode;
  onRoll: (name: Name) => void;
}

export function RatingGrid<Name extends string>({ groups, show, onRoll }: RatingGridProps<Name>): ReactNode {
  return (
    <div className={styles.grid}>
      {groups.map((names) => (
        <div key={names[0]} className={styles.group}>
          {names.map((name) => (
            <button key={name} type="button" onClick={() => onRoll(name)}>
              <span className="visually-hidden">Roll </span>
              <span>{name}</span> <b>{show(name)}</b>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
