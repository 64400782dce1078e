import type { ReactNode } from 'react';
import { plural } from '../../rules/core/sheet/numbers';
import type { Command } from '../../rules/sojourner/game';
import { boostsIn } from '../../rules/sojourner/moves/creation';
import { CLASSES, TRACKS } from '../../rules/sojourner/tables';
import { optionsOf, Segmented } from '../../ui/controls/Segmented';
import { CreationSteps, type CreationStep } from '../common/creation/CreationSteps';
import { identityStep, Profile } from '../common/dossier/Profile';
import { Entries } from '../common/entries/Entries';
import { useSheet } from './bound';
import { SkillCounters, Statistics } from './dossier/DossierPanel';
import { TableSettings, YOURS } from './dossier/TableSettings';
import { ABILITIES } from './entries';
import { GearPanel } from './gear/GearPanel';

export function Creation(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const origins = (
    <>
      <Segmented
        captioned
        label="Class"
        options={optionsOf<string>(CLASSES)}
        value={sheet.profile.Class}
        onChange={(text) => dispatch({ type: 'write', field: 'Class', text })}
      />
      <Profile fields={['Ancestry', 'Background']} values={sheet.profile} />
      <Entries kind={ABILITIES} />
    </>
  );
  const steps: CreationStep[] = [
    {
      title: 'Origins',
      hint: 'Write in the abilities that your ancestry and class give, and one General ability. The basic ones are built in.',
      body: origins,
      done: sheet.profile.Class !== '',
    },
    {
      title: 'Skills',
      hint: 'Each starts at d4, and a boost adds a size. The app does not know how many boosts you get, and only counts them.',
      body: <SkillCounters />,
      progress: plural(boostsIn(sheet), 'boost'),
    },
    {
      title: 'Statistics',
      hint: 'Work out Vitality and Stamina from the game’s own rules. The app does not know how.',
      body: <Statistics />,
      done: TRACKS.every((track) => sheet[track] > 0),
    },
    {
      title: 'Gear',
      hint: 'You start with 30 Money. Put a weapon in hand to attack with it.',
      body: <GearPanel />,
    },
    { title: 'Your table', hint: `${YOURS} You can pick them later.`, body: <TableSettings /> },
    identityStep(sheet.name, ['Personality', 'Motivation', 'Objectives'], sheet.profile),
  ];
  return <CreationSteps<Command> steps={steps} finish={{ type: 'finishCreation' }} />;
}
