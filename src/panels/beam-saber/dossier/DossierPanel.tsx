import type { ReactNode } from 'react';
import { PROFILE } from '../../../rules/beam-saber/sheet';
import { ACTIONS, SIZE_NAMES } from '../../../rules/beam-saber/tables/actions';
import { PLAYBOOKS } from '../../../rules/beam-saber/tables/playbooks';
import { orNone, optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Fold } from '../../../ui/layout/Fold';
import { Section } from '../../../ui/layout/Layout';
import { About, Dossier, picked } from '../../common/career/Dossier';
import { EndSession } from '../../common/career/EndSession';
import { Profile } from '../../common/dossier/Profile';
import { SheetCounter, useSheet } from '../bound';
import { EndSessionTray } from '../pilot/advances';
import { CAREER } from '../career';

function Editor(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <Section title="Profile">
        <Select
          label="Playbook"
          options={orNone('Another', optionsOf(PLAYBOOKS))}
          value={sheet.playbook}
          onChange={(playbook) => dispatch({ type: 'setPilot', edit: { playbook } })}
        />
        <Profile fields={PROFILE} values={sheet.profile} />
      </Section>
      <Section title="Set by hand">
        <Fold label="Action dots…">
          {ACTIONS.map((action) => (
            <SheetCounter key={action} counter={action} />
          ))}
        </Fold>
        <Fold label="Tracks that abilities change…">
          {[...SIZE_NAMES, 'Squad XP track' as const, 'XP to place' as const].map((size) => (
            <SheetCounter key={size} counter={size} />
          ))}
        </Fold>
      </Section>
    </>
  );
}

export function DossierPanel(): ReactNode {
  const { name, profile } = useSheet().sheet;
  return (
    <Dossier
      parts={CAREER}
      name={name}
      Editor={Editor}
      ending={
        <EndSession>
          <EndSessionTray />
        </EndSession>
      }
    >
      <About
        told={picked(profile, 'Pronouns', 'Look', 'History', 'Tragedy', 'Opening', 'Allies')}
        secret={picked(profile, 'Your drive')}
      />
    </Dossier>
  );
}
