import { Dices } from 'lucide';
import type { ReactNode } from 'react';
import type { TableView, Teammate } from '../../../table/view';
import { useTrays } from '../frame/use-trays';
import { useOpenCharacter } from '../open-character';
import { ageOf, alarmOf, Meter } from './Card';
import { Verdict } from './Feed';
import { GroupActionNews } from './GroupActions';
import { NewHandouts } from './handouts/NewHandouts';
import { atTable, useTable, type AtTable } from './session';
import styles from './Strip.module.css';
import { TableTray, TeammateTray } from './later';
import { Icon } from '../../../ui/display/Icon';
import { boardLine } from './board/BoardView';

function Cell({ teammate, now }: { teammate: Teammate; now: number }): ReactNode {
  const { open } = useTrays();
  const { id, summary, isLive } = teammate;
  const [first, ...others] = summary.vitals;
  const alarm = isLive ? alarmOf(summary) : undefined;
  return (
    <div role="group" aria-label={summary.name} className={styles.cell} data-live={isLive} data-tone={alarm}>
      <button type="button" onClick={() => open(<TeammateTray id={id} />)}>
        <bdi>{summary.name}</bdi>{' '}
        <small>{isLive ? `${first?.value}${alarm ? '!' : ''}` : ageOf(teammate, now)}</small>
      </button>
      {first && <Meter vital={first} index={0} />}
      <div className="visually-hidden">
        {others.map((vital, index) => (
          <Meter key={index} vital={vital} index={index + 1} />
        ))}
      </div>
    </div>
  );
}

/** A phone that has not reached the relay cannot tell that the table is empty. */
export function whyAlone(connection: TableView['connection'], hasGm: boolean): string {
  if (connection === 'connecting') return 'connecting';
  if (connection !== 'live' && connection !== 'listening') return 'not connected';
  return `${hasGm ? 'no other player' : 'nobody else'} is here yet`;
}

/** The teammates at the top of Play, and the latest roll, which opens the whole table. */
export const Strip = atTable(function Strip({ session }: AtTable): ReactNode {
  const { open } = useTrays();
  const teammates = useTable(session, 'teammates');
  const now = useTable(session, 'now');
  const at = useTable(session, 'place');
  const owner = useOpenCharacter().id;
  const board = useTable(session, 'board');
  const gm = useTable(session, 'gm');
  const connection = useTable(session, 'connection');
  const line = board && boardLine(board, owner);
  const isOwnTurn = board?.fight?.order.some(({ seat, isTurn }) => isTurn && seat === owner);
  const roll = useTable(session, 'feed').find(({ struck }) => struck !== 'undone');
  const hasGroup = useTable(session, 'groupActions').length > 0;
  if (!at && !gm && teammates.length === 0 && !hasGroup) return null;
  return (
    <div className={styles.strip}>
      {teammates.map((teammate) => (
        <Cell key={teammate.id} teammate={teammate} now={now} />
      ))}
      {(teammates.length > 0 || !line) && (
        <button
          type="button"
          className={styles.table}
          data-alone={teammates.length === 0}
          onClick={() => open(<TableTray />)}
        >
          <Icon of={Dices} size={18} />
          {teammates.length > 0 ? (
            <>
              <span className="visually-hidden">The table </span>
              {roll && <Verdict events={roll.events} brief />}
            </>
          ) : (
            <span>
              The table:{' '}
              {at?.invite.relay ? whyAlone(connection, Boolean(gm)) : 'show your code, or scan one'}
            </span>
          )}
        </button>
      )}
      {/* Group actions and new handouts share the board's line, so that Play stays one screen. */}
      <div className={styles.news} data-news>
        {line && (
          <button
            type="button"
            className={styles.board}
            data-turn={isOwnTurn || undefined}
            onClick={() => open(<TableTray />)}
          >
            <bdi>{line}</bdi>
          </button>
        )}
        <GroupActionNews session={session} />
        <NewHandouts />
      </div>
    </div>
  );
});
