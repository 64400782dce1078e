import type { ReactNode } from 'react';
import { ATTRIBUTES } from '../../../rules/psiops/tables/attributes';
import { driveText } from '../../../rules/psiops/text/drives';
import { Toggle } from '../../../ui/controls/Button';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { About, Dossier } from '../../common/career/Dossier';
import { SheetCounter, useSheet } from '../bound';
import { CAREER } from '../career';
import { ChooseDrive, Drive } from './Drive';
import { Languages, LearnLanguage } from './Languages';
import { Lineage } from './Lineage';
import { LearnSkill, Skills } from './Skills';

function Editor(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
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

export function DossierPanel(): ReactNode {
  const { name, drive } = useSheet().sheet;
  const words = drive && driveText(drive.name, drive);
  return (
    <Dossier parts={CAREER} name={name} nameLabel="Codename" Editor={Editor} inRecord={<Lineage />}>
      {words && <About told={{ 'To advance': words.question }} secret={{ [words.prompt]: drive.answer }} />}
    </Dossier>
  );
}
