import { TrendingUp } from 'lucide';
import type { ReactNode } from 'react';
import { PROFILE } from '../../../rules/beam-saber/sheet';
import { ACTIONS, SIZE_NAMES } from '../../../rules/beam-saber/tables/actions';
import { PLAYBOOKS } from '../../../rules/beam-saber/tables/playbooks';
import { orNone, optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Fold } from '../../../ui/layout/Fold';
import { Section } from '../../../ui/layout/Layout';
import { Portrait } from '../../common/dossier/Portrait';
import { NameField, Profile } from '../../common/dossier/Profile';
import { Move } from '../../common/frame/Shortcuts';
import { Notes } from '../../common/journal/Notes';
import { SheetCounter, useSheet } from '../bound';
import { EndSessionTray } from '../pilot/advances';

export function DossierPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <Portrait>
        <NameField name={sheet.name} />
      </Portrait>
      <Notes />
      <Move name="End the session" icon={TrendingUp}>
        <EndSessionTray />
      </Move>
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
