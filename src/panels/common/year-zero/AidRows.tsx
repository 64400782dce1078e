import type { ReactNode } from 'react';
import { Row } from '../../../ui/layout/Row';
import { useTrays } from '../frame/use-trays';

const ROLLS = [
  ['First aid', 'Medical Aid'],
  ['Rally', 'Command'],
] as const;

/** The rolls that get a teammate back on their feet. `children` gives the game's tray for one. */
export function AidRows({
  children,
}: {
  children: (title: string, rating: (typeof ROLLS)[number][1]) => ReactNode;
}): ReactNode {
  const { replace } = useTrays();
  return ROLLS.map(([title, rating]) => (
    <Row
      key={title}
      title={title}
      detail={`Roll ${rating}, then send them the result.`}
      onClick={() => replace(children(title, rating))}
    />
  ));
}
