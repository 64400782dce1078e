import type { ReactNode } from 'react';
import type { Command } from '../../rules/alien/game';
import { attributePoints, creationWarnings, pointsIn, SKILL_POINTS } from '../../rules/alien/moves/creation';
import { PROFILE } from '../../rules/alien/sheet';
import { ATTRIBUTES, CAREERS, SKILLS, type Rating } from '../../rules/alien/tables';
import { Wrap } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { CreationSteps, type CreationStep } from '../common/creation/CreationSteps';
import { identityStep } from '../common/dossier/Profile';
import { Entries } from '../common/entries/Entries';
import { SheetCounter, useSheet } from './bound';
import { TALENTS } from './entries';
import { GearPanel } from './gear/GearPanel';
import { AndroidFlags } from './state/StatePanel';

function Careers(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      {CAREERS.map(({ name, key, skills }, career) => (
        <Row
          key={name}
          title={name}
          detail={[key, ...skills].join(' · ')}
          selected={sheet.career === career}
          onClick={() => dispatch({ type: 'pickCareer', career })}
        />
      ))}
      <Wrap>
        <AndroidFlags />
      </Wrap>
    </>
  );
}

export function Creation(): ReactNode {
  const { sheet } = useSheet();
  const warnings = creationWarnings(sheet);
  const career = CAREERS[sheet.career ?? -1];
  const points = (
    ratings: readonly Rating[],
    given: number,
  ): Pick<CreationStep, 'body' | 'done' | 'progress'> => ({
    body: ratings.map((rating) => <SheetCounter key={rating} counter={rating} />),
    done: pointsIn(sheet, ratings) >= given,
    progress: `${pointsIn(sheet, ratings)} of ${given}`,
  });

  const steps: CreationStep[] = [
    {
      title: 'Career',
      hint: 'It sets your key attribute and skills. You can rename it later.',
      body: <Careers />,
      done: career !== undefined,
    },
    {
      title: 'Attributes',
      hint: `Each is 2 to 4, and ${career?.key ?? 'the key one'} may be 5.${sheet.android ? ' An android then adds 3 to two of them.' : ''}`,
      ...points(ATTRIBUTES, attributePoints(sheet)),
      warnings: warnings.attributes,
    },
    {
      title: 'Skills',
      hint: `Up to 3 in ${career?.skills.join(', ') ?? 'a career skill'}, and 1 in any other.`,
      ...points(SKILLS, SKILL_POINTS),
      warnings: warnings.skills,
    },
    {
      title: 'Talent',
      hint: 'Write in one from your career in the book. If it adds dice, give it a modifier.',
      body: <Entries kind={TALENTS} />,
      done: sheet.talents.length > 0,
    },
    { title: 'Gear', hint: 'Write in what your career starts with.', body: <GearPanel /> },
    identityStep(sheet.name, PROFILE, sheet.profile),
  ];
  return <CreationSteps<Command> steps={steps} finish={{ type: 'finishCreation' }} />;
}
