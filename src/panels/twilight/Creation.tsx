import type { ReactNode } from 'react';
import type { Command } from '../../rules/twilight/game';
import {
  ATTRIBUTE_LEVELS,
  attributeLevels,
  creationWarnings,
  skillSpread,
} from '../../rules/twilight/moves/creation';
import { PROFILE } from '../../rules/twilight/sheet';
import { ATTRIBUTES, LETTERS, NERVE, SKILLS } from '../../rules/twilight/tables';
import { CreationSteps, type CreationStep } from '../common/creation/CreationSteps';
import { identityStep } from '../common/dossier/Profile';
import { Entries } from '../common/entries/Entries';
import { SheetCounter, useSheet } from './bound';
import { RatingCounters } from './dossier/RatingCounters';
import { SPECIALTIES } from './entries';
import { GearPanel } from './gear/GearPanel';

export function Creation(): ReactNode {
  const { sheet } = useSheet();
  const warnings = creationWarnings(sheet);
  const stepsLeft = ATTRIBUTE_LEVELS - attributeLevels(sheet);
  const { missing } = skillSpread(sheet);

  const steps: CreationStep[] = [
    {
      title: 'Attributes',
      hint: 'An archetype starts with all at C and three steps up. Drop one to D for a fourth. For a life path, enter what you rolled.',
      body: <RatingCounters ratings={ATTRIBUTES} />,
      done: stepsLeft <= 0,
      progress: stepsLeft > 0 ? `${stepsLeft} left` : undefined,
      warnings: warnings.attributes,
    },
    {
      title: 'Skills',
      hint: 'An archetype has one key skill at B, two at C and three at D.',
      body: <RatingCounters ratings={SKILLS} />,
      done: missing.length === 0,
      progress:
        missing.length > 0 ? `To place: ${missing.map((level) => LETTERS[level]).join(', ')}` : undefined,
      warnings: warnings.skills,
    },
    {
      title: 'Nerve and rads',
      hint: 'Your archetype sets coolness. Unit morale starts at the group’s best Command. You have D6 permanent rads.',
      body: (
        <>
          <RatingCounters ratings={NERVE} />
          <SheetCounter counter="Permanent rads" />
        </>
      ),
      done: sheet.permanentRads > 0,
    },
    {
      title: 'Specialty',
      hint: 'Write in yours from the book. Most give +1 on a skill, as a modifier.',
      body: <Entries kind={SPECIALTIES} />,
      done: sheet.specialties.length > 0,
    },
    { title: 'Gear', hint: 'Write in what you start with.', body: <GearPanel /> },
    identityStep(sheet.name, PROFILE, sheet.profile),
  ];
  return <CreationSteps<Command> steps={steps} finish={{ type: 'finishCreation' }} />;
}
