import type { ReactNode } from 'react';
import { percent, type Chance } from '../../rules/core/odds';
import styles from './OddsBar.module.css';

export function OddsBar({ odds }: { odds: readonly Chance[] }): ReactNode {
  return (
    <div className={styles.odds}>
      <div className={styles.bar}>
        {odds.map(
          ({ label, grade, chance }) =>
            chance > 0 && <i key={label} data-tone={grade} style={{ flexGrow: chance * 100 }} />,
        )}
      </div>
      <ul aria-label="Odds">
        {odds.map(({ label, grade, chance }) => (
          <li key={label} data-tone={grade}>
            <b>{percent(chance)}</b> {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
