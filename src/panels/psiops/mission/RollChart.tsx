import type { ReactNode } from 'react';
import { GRADES } from '../../../rules/core/engine/events';
import { plural } from '../../../rules/core/sheet/numbers';
import { GRADE_NAMES } from '../../../rules/psiops/moves/rolls/two-dice';
import { rollCount, type Tally } from '../../../rules/psiops/text/record';
import styles from './RollChart.module.css';

/** Results beside what the odds of those very rolls predicted. */
export function RollChart({ tally }: { tally: Tally }): ReactNode {
  const { rolled, expected } = tally;
  const most = Math.max(...Object.values(rolled), ...Object.values(expected));
  if (most === 0) return null;
  const width = (count: number): { width: string } => ({ width: `${(count / most) * 100}%` });
  return (
    <table className={styles.chart}>
      <thead>
        <tr>
          <th colSpan={2}>{plural(rollCount(tally), 'action roll')}</th>
          <th>Rolled</th>
          <th>Odds</th>
        </tr>
      </thead>
      <tbody>
        {GRADES.map((grade) => (
          <tr key={grade} data-tone={grade}>
            <th scope="row">{GRADE_NAMES[grade]}</th>
            <td className={styles.bars} aria-label="Bars">
              <i style={width(rolled[grade])} />
              <i style={width(expected[grade])} />
            </td>
            <td>
              <b>{rolled[grade]}</b>
            </td>
            <td>{expected[grade].toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
