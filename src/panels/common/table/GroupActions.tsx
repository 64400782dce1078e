import { Users } from 'lucide';
import type { ReactNode } from 'react';
import type { GroupAction } from '../../../table/group-actions';
import { Row } from '../../../ui/layout/Row';
import { useTrays } from '../frame/use-trays';
import { useGameParts } from '../game-parts';
import { TableTray } from './later';
import { atTable, useTable, type AtTable } from './session';
import styles from './Strip.module.css';

function resultOf({ best, part }: GroupAction): string {
  if (part === 'missed') return 'It has ended';
  return best ? `Best: ${best}` : 'No result yet';
}

/** Each group action in full, for a tray or the GM's screen. */
export const GroupActionRows = atTable(function GroupActionRows({ session }: AtTable): ReactNode {
  return useTable(session, 'groupActions').map((group, index) => (
    <Row
      key={index}
      icon={Users}
      title={`Group ${group.action}, led by ${group.leader}`}
      detail={resultOf(group)}
    />
  ));
});

/** The group actions in Play's line of news. The player's own opens its tray, and any other opens the table. */
export function GroupActionNews({ session }: AtTable): ReactNode {
  const { open } = useTrays();
  const { GroupActionTray = TableTray } = useGameParts();
  return useTable(session, 'groupActions').map((group, index) => (
    <button
      key={index}
      type="button"
      className={styles.group}
      onClick={() => open(group.part === 'none' ? <TableTray /> : <GroupActionTray />)}
    >
      <b>
        Group {group.action}
        {group.part === 'to roll' && ': roll it'}
      </b>{' '}
      <bdi>{resultOf(group)}</bdi>
    </button>
  ));
}
