import type { ReactNode } from 'react';
import type { Summary } from '../../rules/core/engine/game';
import { Row } from '../../ui/layout/Row';
import { useTrays } from '../common/frame/use-trays';
import { UseTray } from './use/UseTray';

export function ForTeammate({ teammate }: { teammate?: Summary }): ReactNode {
  const { replace } = useTrays();
  const stress = teammate?.vitals.find(({ label }) => label === 'Stress')?.value;
  const mayBeAsleep = teammate?.conditions.includes('Sleeping') ?? true;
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
