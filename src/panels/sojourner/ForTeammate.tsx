import type { ReactNode } from 'react';
import type { Card } from '../../rules/core/table/rules';
import { Row } from '../../ui/layout/Row';
import { useTrays } from '../common/frame/use-trays';
import { UseTray } from './use/UseTray';

export function ForTeammate({ teammate }: { teammate?: Card }): ReactNode {
  const { replace } = useTrays();
  const stress = teammate?.vitals.find(({ id }) => id === 'Stress')?.value;
  const mayBeAsleep = teammate?.conditions.some(({ id }) => id === 'Sleeping') ?? true;
  return ['Motivate', 'Aid or Hinder', ...(mayBeAsleep ? ['Wake a sleeper'] : [])].map((ability) => (
    <Row
      key={ability}
      title={ability}
      onClick={() =>
        replace(
          <UseTray
            ability={ability}
            {...(ability === 'Motivate' && stress !== undefined && { amount: stress })}
          />,
        )
      }
    />
  ));
}
