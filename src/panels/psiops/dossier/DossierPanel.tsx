import type { ReactNode } from 'react';
import { ATTRIBUTES } from '../../../rules/psiops/tables/attributes';
import { Toggle } from '../../../ui/controls/Button';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { Portrait } from '../../common/dossier/Portrait';
import { NameField } from '../../common/dossier/Profile';
import { Notes } from '../../common/journal/Notes';
import { SheetCounter, useSheet } from '../bound';
import { ChooseDrive, Drive } from './Drive';
import { Languages, LearnLanguage } from './Languages';
import { LearnSkill, Skills } from './Skills';

export function DossierPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <Portrait>
        <NameField label="Codename" name={sheet.name} />
      </Portrait>
      <Notes />
      <Section title="Drive">
        <Drive />
        <ChooseDrive />
      </Section>
      <Section title="Skills">
        <Skills />
        <LearnSkill />
      </Section>
      <Section title="Languages">
        <Languages />
        <LearnLanguage />
      </Section>
      <Section title="Set by hand">
        {ATTRIBUTES.map((attribute) => (
          <SheetCounter key={attribute} counter={attribute} />
        ))}
        {sheet.battle && <SheetCounter counter="round" />}
        <Wrap>
          <Toggle
            on={sheet.bankedAdvantage}
            onChange={(banked) => dispatch({ type: 'setBankedAdvantage', banked })}
          >
            Advantage banked
          </Toggle>
          {sheet.mission && (
            <Toggle
              on={sheet.mission.rendezvousUsed}
              onChange={(used) => dispatch({ type: 'setRendezvousUsed', used })}
            >
              Rendezvous used
            </Toggle>
          )}
        </Wrap>
      </Section>
    </>
  );
}
