import { useState, type ReactNode } from 'react';
import { stalenessOf } from '../../../../rules/core/table/gm-requests';
import { seated, useTableState, useTable, type AtTable } from '../session';
import styles from './JustAsked.module.css';

/** Names a request that has come since this tray opened, and which the tray is covering. */
export const JustAsked = seated(function JustAsked({ session }: AtTable): ReactNode {
  const board = useTable(session, 'board');
  const open = useTableState().deals.filter(({ state, ask }) => state === 'open' && !stalenessOf(ask, board));
  const [known] = useState(() => new Set(open.map(({ id }) => id)));
  const latest = open.findLast(({ id }) => !known.has(id));
  return (
    latest && (
      <p role="alert" dir="auto" className={styles.line}>
        {session.requests.wordingOf(latest)}
      </p>
    )
  );
});
