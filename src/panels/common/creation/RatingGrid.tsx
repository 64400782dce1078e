import type { ReactNode } from 'react';
import styles from './RatingGrid.module.css';

interface RatingGridProps<Name extends string> {
  /** Each is an attribute, and then its skills. */
  groups: readonly (readonly Name[])[];
  show: (name: Name) => ReactNode;
  /** A word or two under a name, on what it is for. */
  hint?: (name: Name) => string | undefined;
  onRoll: (name: Name) => void;
  /** All the groups side by side, for short names. */
  narrow?: boolean;
  /** The groups are only skills. */
  headless?: boolean;
}

export function RatingGrid<Name extends string>({
  groups,
  show,
  hint,
  onRoll,
  narrow,
  headless,
}: RatingGridProps<Name>): ReactNode {
  return (
    <div className={styles.ratings}>
      <div
        className={styles.grid}
        data-narrow={narrow}
        data-four={groups.length === 4 && !narrow && !headless}
      >
        {groups.map((names) => (
          <div key={names[0]} className={styles.group} data-headless={headless}>
            {names.map((name) => (
              <button key={name} type="button" onClick={() => onRoll(name)}>
                <span className="visually-hidden">Roll </span>
                <span>
                  {name} {hint?.(name) && <i>{hint(name)}</i>}
                </span>{' '}
                <b>{show(name)}</b>
              </button>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
