import type { ReactNode } from 'react';
import { Banner } from '../../../ui/layout/Layout';
import { useTeammates } from '../characters';
import { useSheetState } from '../open-character';

/** Warns when a teammate already has something that the game wants unique in a team. */
export function TeammateClash({ advice }: { advice: string }): ReactNode {
  const { id, game, summary } = useSheetState().timeline.record;
  const living = useTeammates()?.found.filter(
    (each) => each.game === game && each.id !== id && !each.summary.memorial,
  );
  return living?.map((teammate) => {
    const claim = teammate.summary.claims.find((each) => summary.claims.includes(each));
    return (
      claim && (
        <Banner key={teammate.id} role="status">
          Your teammate <bdi>{teammate.summary.name}</bdi> already has {claim}. {advice}
        </Banner>
      )
    );
  });
}
