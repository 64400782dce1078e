import { Icon } from '../../../ui/display/Icon';
import { ChevronUp } from 'lucide';
import type { ReactNode } from 'react';
import { isUnfinished } from '../../../rules/core/engine/offers';
import { useTrays } from '../frame/use-trays';
import { Shared } from '../later';
import { useSheetState } from '../open-character';
import styles from './LatestResult.module.css';

/** The way back to the latest result, for as long as it can be amended. Off the first tab, only an unfinished one shows. */
export function LatestResult({ offTab }: { offTab?: boolean }): ReactNode {
  const { result } = useSheetState();
  const { open } = useTrays();
  // A tap on a counter can offer something too, but a bar that rose with each tap would be a nuisance.
  if (!result || result.offers.length === 0 || result.events.every(({ type }) => type === 'change'))
    return null;

  if (offTab && !isUnfinished(result)) return null;
  const roll = result.events.find((event) => event.type === 'roll');
  return (
    <button type="button" className={styles.bar} onClick={() => open(<Shared.ResultTray />)}>
      <span className="visually-hidden">Reopen </span>
      <bdi>{result.title}</bdi>{' '}
      <b data-tone={roll?.grade}>
        {roll?.total} {roll?.verdict}
      </b>
      {isUnfinished(result) && <b data-tone="warn">Choose</b>}
      <Icon of={ChevronUp} size={18} />
    </button>
  );
}
