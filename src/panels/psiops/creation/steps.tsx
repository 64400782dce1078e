import { Pencil } from 'lucide';
import type { ComponentType, ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import type { Part } from '../../../rules/psiops/moves/career/creation';
import { armorOf } from '../../../rules/psiops/moves/gear/armor';
import { CODENAMES } from '../../../rules/psiops/tables/suggestions';
import { talentDetail } from '../../../rules/psiops/text/talents';
import { IconButton } from '../../../ui/controls/Button';
import { Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { d66Rows, TableButtons, TableChoice } from '../../common/creation/TableChoice';
import { NameField } from '../../common/dossier/Profile';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { ChooseDrive, Drive } from '../dossier/Drive';
import { Languages, LearnLanguage } from '../dossier/Languages';
import { LearnSkill, Skills } from '../dossier/Skills';
import { AddItemTray } from '../inventory/AddItemTray';
import { GrenadeTypes, Loadout } from '../inventory/Loadout';
import { LearnTalent } from '../talents/LearnTalent';
import { TalentTray } from '../talents/TalentTray';
import { ArmorSum } from '../vitals/HealthTray';
import { AttributesStep } from './AttributesStep';

interface StepProps {
  /** The step still has something to choose. */
  wanted: boolean;
}

interface Step {
  title: string;
  hint: string;
  part: Part;
  Body: ComponentType<StepProps>;
}

function TalentsStep({ wanted }: StepProps): ReactNode {
  const { talents } = useSheet().sheet;
  const { open } = useTrays();
  return (
    <>
      {wanted && <LearnTalent />}
      {talents.map((talent) => (
        <Row
          key={talent.name}
          title={talent.name}
          detail={talentDetail(talent)}
          actions={
            <IconButton
              label={`Edit ${talent.name}`}
              icon={Pencil}
              onClick={() => open(<TalentTray name={talent.name} />)}
            />
          }
        />
      ))}
    </>
  );
}

function EquipmentStep({ wanted }: StepProps): ReactNode {
  const roll: Command = { type: 'rollEquipment' };
  return (
    <>
      {wanted && <TableButtons what="an item" roll={roll} picker={<AddItemTray />} />}
      <Loadout />
      <Section title="Grenades">
        <GrenadeTypes />
      </Section>
      <Section title={`Armor ${armorOf(useSheet().sheet)}`} aside="It comes off every hit">
        <ArmorSum />
      </Section>
    </>
  );
}

function DriveStep(): ReactNode {
  return (
    <>
      <ChooseDrive />
      <Drive />
    </>
  );
}

function SkillsStep({ wanted }: StepProps): ReactNode {
  return (
    <>
      {wanted && <LearnSkill />}
      <Skills />
    </>
  );
}

function LanguagesStep({ wanted }: StepProps): ReactNode {
  return (
    <>
      {wanted && <LearnLanguage />}
      <Languages />
    </>
  );
}

const CODENAME_ROWS = d66Rows(CODENAMES);

function CodenameStep(): ReactNode {
  return (
    <>
      <NameField label="Codename" name={useSheet().sheet.name} />
      <TableChoice<Command>
        what="a codename"
        useRows={() => CODENAME_ROWS}
        command={(name): Command =>
          name === undefined ? { type: 'rollCodename' } : { type: 'rename', name }
        }
        inline
      />
    </>
  );
}

export const STEPS: readonly Step[] = [
  {
    title: 'Attributes',
    part: 'attributes',
    Body: AttributesStep,
    hint: 'Every roll is 2D6 plus one of these. Roll them, or tap the scores that you want.',
  },
  { title: 'Psionic talents', part: 'talents', Body: TalentsStep, hint: 'You start with two.' },
  {
    title: 'Equipment',
    part: 'equipment',
    Body: EquipmentStep,
    hint: 'You have a handgun, a knife, armor, two grenades and field gear. Add two things.',
  },
  {
    title: 'Drive',
    part: 'drive',
    Body: DriveStep,
    hint: 'Living up to it is how you advance. If a teammate has it, roll another.',
  },
  {
    title: 'Skills',
    part: 'skills',
    Body: SkillsStep,
    hint: 'You start with two. A skill helps any action roll that it fits.',
  },
  {
    title: 'Languages',
    part: 'languages',
    Body: LanguagesStep,
    hint: 'Your native tongue, a second, and more for a high Willpower or Tactics.',
  },
  { title: 'Codename', part: 'codename', Body: CodenameStep, hint: 'What does the team call you?' },
];
