import type { ReactNode } from 'react';
import { percent, percents, type Forecast } from '../../../rules/core/dice/odds';
import { Hint } from '../../../ui/layout/Layout';
import styles from './OddsBar.module.css';

export function OddsBar({ odds, pool, unknown, asides = [] }: Forecast): ReactNode {
  const shares = percents(odds.map(({ chance }) => chance));
  return (
    <div className={styles.odds}>
      {pool && <p className={styles.pool}>{pool}</p>}
      {unknown && <Hint>{unknown}</Hint>}
      {odds.length > 0 && (
        <>
          <div className={styles.bar}>
            {odds.map(
              ({ label, grade, chance }) =>
                chance > 0 && <i key={label} data-tone={grade} style={{ flexGrow: chance * 100 }} />,
            )}
          </div>
          <ul aria-label="Odds">
            {odds.map(({ label, grade }, index) => (
              <li key={label} data-tone={grade}>
                <b>{shares[index]}</b> {label}
              </li>
            ))}
          </ul>
        </>
      )}
      {asides.length > 0 && (
        <ul aria-label="Other chances">
          {asides.map(({ label, chance }) => (
            <li key={label}>
              <b>{percent(chance)}</b> {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
