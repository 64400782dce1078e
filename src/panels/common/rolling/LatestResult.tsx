import { ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnfinished } from '../../../rules/core/engine/offers';
import { useTrays } from '../frame/use-trays';
import { Shared } from '../later';
import { useSheetState } from '../open-character';
import styles from './LatestResult.module.css';

/** The way back to the latest result, for as long as it can be amended. */
export function LatestResult(): ReactNode {
  const { latest } = useSheetState();
  const { open } = useTrays();
  // A tap on a counter can offer something too, but a bar that rose with each tap would be a nuisance.
  if (!latest || latest.offers.length === 0 || latest.events.every(({ type }) => type === 'change'))
    return null;

  const roll = latest.events.find((event) => event.type === 'roll');
  return (
    <button type="button" className={styles.bar} onClick={() => open(<Shared.ResultTray />)}>
      <span className="visually-hidden">Reopen </span>
      <bdi>{latest.title}</bdi>{' '}
      <b data-tone={roll?.grade}>
        {roll?.total} {roll?.verdict}
      </b>
      {isUnfinished(latest) && <b data-tone="warn">Choose</b>}
      <ChevronUp size={18} />
    </button>
  );
}
