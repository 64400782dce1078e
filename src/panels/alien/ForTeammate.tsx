import type { ReactNode } from 'react';
import { COMMAND_USES } from '../../rules/alien/moves/plain-roll';
import { Row } from '../../ui/layout/Row';
import { useTrays } from '../common/frame/use-trays';
import { AidRows } from '../common/year-zero/AidRows';
import { SkillTray } from './play/rolls';

export function ForTeammate(): ReactNode {
  const { replace } = useTrays();
  return (
    <>
      <AidRows>{(title, rating) => <SkillTray title={title} given={{ type: 'skill', rating }} />}</AidRows>
      {COMMAND_USES.filter(({ use }) => use !== 'rally').map(({ use, label }) => (
        <Row
          key={use}
          title={label}
          detail="Roll Command, then send them the result."
          onClick={() =>
            replace(<SkillTray title={label} given={{ type: 'skill', rating: 'Command', use }} />)
          }
        />
      ))}
    </>
  );
}
