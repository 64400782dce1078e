import { EllipsisVertical, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { sheetPath } from '../../panels/common/routes';
import type { RosterRow } from '../../store/roster/roster';
import type { CharacterRecord } from '../../store/types';
import { IconButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/display/Icon';
import { listingOf } from '../games';
import { useStays } from '../table/staying/staying';
import styles from './CharacterCard.module.css';

export function nameOf({ record }: RosterRow): string {
  return record?.summary.name ?? 'Damaged character';
}

/** What tells a copy from the character of the same name that it was made from. */
export const copyLabel = ({ copy }: CharacterRecord): string | undefined =>
  copy && (copy === 'Other' ? 'The copy you did not pick' : `${copy} copy`);

export function CharacterCard({ entry, onManage }: { entry: RosterRow; onManage: () => void }): ReactNode {
  const { id, record } = entry;
  const summary = record?.summary;
  const table = useStays()
    .find(({ character }) => character.id === id)
    ?.session.view.getState().place?.invite.name;
  const where = [
    listingOf(record?.game)?.title ?? record?.game,
    summary?.status,
    table && `At ${table}`,
    record && copyLabel(record),
    entry.unsaved && 'Not saved',
  ];
  return (
    <div className={styles.card} data-game={record?.game} data-memorial={summary?.memorial}>
      <a href={`#${sheetPath(id)}`} data-face={record?.game !== 'gm'}>
        {record?.game !== 'gm' && (
          <span className={styles.face}>
            {entry.portrait ? (
              <img src={entry.portrait} alt="" loading="lazy" />
            ) : (
              <Icon of={UserRound} size={30} />
            )}
          </span>
        )}
        <bdi className={styles.name}>{nameOf(entry)}</bdi> <span>{where.filter(Boolean).join(' · ')}</span>{' '}
        <span>{summary?.detail}</span>{' '}
        {summary && !summary.memorial && (
          <span className={styles.vitals}>
            {summary.vitals.map(({ label, value, max }, index) => (
              <span key={index}>
                {label} <b>{max === null ? value : `${value}/${max}`}</b>{' '}
              </span>
            ))}
          </span>
        )}
      </a>
      <IconButton label={`Manage ${nameOf(entry)}`} icon={EllipsisVertical} onClick={onManage} />
    </div>
  );
}
