import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button';
import styles from './Lines.module.css';

const PAGE = 20;

/** A plain list, of which a long one shows its start. */
export function Lines({ lines }: { lines: readonly ReactNode[] }): ReactNode {
  const [most, setMost] = useState(PAGE);
  return (
    <>
      <ul className={styles.lines}>
        {lines.slice(0, most).map((line, index) => (
          <li key={index} dir="auto">
            {line}
          </li>
        ))}
      </ul>
      {lines.length > most && (
        <Button onClick={() => setMost(most * 10)}>Show more of these {lines.length}</Button>
      )}
    </>
  );
}
