import { useState, type ReactNode } from 'react';
import { atTable, useTable, type AtTable } from '../session';
import styles from './JustAsked.module.css';

/** Names a request that has come since this tray opened, and which the tray is covering. */
export const JustAsked = atTable(function JustAsked({ session }: AtTable): ReactNode {
  const inbox = useTable(session, 'inbox').filter(({ staleness }) => !staleness);
  const [known] = useState(() => new Set(inbox.map(({ id }) => id)));
  const latest = inbox.findLast(({ id }) => !known.has(id));
  return (
    latest && (
      <p role="alert" dir="auto" className={styles.line}>
        {latest.title}
      </p>
    )
  );
});
