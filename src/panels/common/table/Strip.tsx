import type { ReactNode } from 'react';
import type { Seated } from '../../../store/table/sitting';
import { useTrays } from '../frame/use-trays';
import { ageOf, Meter } from './Card';
import { Verdict } from './Feed';
import { isPlayer, seated, useSeating, useTable, type AtTable } from './sitting';
import styles from './Strip.module.css';
import { TableTray } from './TableTray';
import { TeammateTray } from './TeammateTray';

function Cell({ teammate, now }: { teammate: Seated; now: number }): ReactNode {
  const { open } = useTrays();
  const { id, summary, isLive } = teammate;
  const isDown = summary.conditions.length > 0;
  return (
    <div role="group" aria-label={summary.name} className={styles.cell} data-live={isLive}>
      <button type="button" onClick={() => open(<TeammateTray id={id} />)}>
        <bdi>{summary.name}</bdi>{' '}
        <small data-tone={isLive && isDown ? 'warn' : undefined}>
          {isLive ? `${summary.vitals[0]?.value}${isDown ? '!' : ''}` : ageOf(teammate, now)}
        </small>
      </button>
      {summary.vitals.map((vital, index) => (
        <Meter key={index} vital={vital} index={index} />
      ))}
    </div>
  );
}

/** The teammates at the top of Play, and the latest roll, which opens the whole table. */
export const Strip = seated(function Strip({ sitting }: AtTable): ReactNode {
  const { open } = useTrays();
  const teammates = useTable(sitting, 'seated').filter(isPlayer);
  const now = useTable(sitting, 'now');
  const { owner, at } = useSeating();
  const roll = useTable(sitting, 'feed').find(({ seat, struck }) => seat !== owner && struck !== 'undone');
  if (!at && teammates.length === 0) return null;
  return (
    <div className={styles.strip}>
      {teammates.map((teammate) => (
        <Cell key={teammate.id} teammate={teammate} now={now} />
      ))}
      <button type="button" className={styles.table} onClick={() => open(<TableTray />)}>
        <span className={roll ? 'visually-hidden' : undefined}>The table </span>
        {roll && <bdi>{roll.name}</bdi>} {roll && <Verdict events={roll.events} />}
        {teammates.length === 0 && <small>Nobody else is here yet</small>}
      </button>
    </div>
  );
});
