import type { ReactNode } from 'react';
import type { Command } from '../../rules/beam-saber/game';
import {
  creationWarnings,
  dotsIn,
  STARTING_DOTS,
  STARTING_QUIRKS,
} from '../../rules/beam-saber/moves/pilot/creation';
import { PROFILE, VEHICLE_PROFILE } from '../../rules/beam-saber/sheet';
import { ACTIONS_OF, ATTRIBUTES, sideOf, VEHICLE_ACTIONS } from '../../rules/beam-saber/tables/actions';
import { PLAYBOOK_RULES, PLAYBOOKS } from '../../rules/beam-saber/tables/playbooks';
import { Section } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { CreationSteps, type CreationStep } from '../common/creation/CreationSteps';
import { identityStep, Profile } from '../common/dossier/Profile';
import { Entries } from '../common/entries/Entries';
import { SheetCounter, useSheet } from './bound';
import { ABILITIES, CONNECTIONS, QUIRKS } from './pilot/entries';
import { LoadChoice } from './pilot/Gear';
import { FACTIONS, SQUADS } from './squad/groups';
import { Patron, SquadProfile } from './squad/SquadPanel';
import { Upgrades } from './squad/Upgrades';

export function Creation(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { quirks } = sheet.vehicle;
  const steps: CreationStep[] = [
    {
      title: 'Playbook',
      hint: 'It gives three dots, some gear and a way to earn XP.',
      body: PLAYBOOKS.map((playbook) => {
        const { two, one, methods } = PLAYBOOK_RULES[playbook];
        return (
          <Row
            key={playbook}
            title={playbook}
            detail={`${two} 2 · ${one} 1 · ${methods}`}
            selected={sheet.playbook === playbook}
            onClick={() => dispatch({ type: 'pickPlaybook', playbook })}
          />
        );
      }),
      done: sheet.playbook !== null,
    },
    {
      title: 'Actions',
      hint: 'Add one dot for your history, one for your opening, three on vehicle actions and two anywhere. None starts above 2. Vehicle actions are at the bottom, and the last step has room for your history and opening.',
      body: ATTRIBUTES.map((attribute) => (
        <Section key={attribute} title={attribute} aside={sideOf(attribute)}>
          {ACTIONS_OF[attribute].map((action) => (
            <SheetCounter key={action} counter={action} />
          ))}
        </Section>
      )),
      done: dotsIn(sheet) >= STARTING_DOTS,
      progress: `${dotsIn(sheet)} of ${STARTING_DOTS}, ${dotsIn(sheet, VEHICLE_ACTIONS)} vehicle`,
      warnings: creationWarnings(sheet),
    },
    {
      title: 'Ability and connections',
      hint: 'Write in one ability from your playbook, and each squadmate with one belief about them.',
      body: (
        <>
          <Entries kind={ABILITIES} />
          <Entries kind={CONNECTIONS} />
        </>
      ),
    },
    {
      title: 'Vehicle',
      hint: 'A quirk is two descriptors, at least one of which could be a drawback. The load is for life.',
      body: (
        <>
          <LoadChoice side="vehicle" />
          <Entries kind={QUIRKS} />
          <Profile fields={VEHICLE_PROFILE} values={sheet.profile} />
        </>
      ),
      done: quirks.length >= STARTING_QUIRKS,
      progress: `${quirks.length} of ${STARTING_QUIRKS} quirks`,
    },
    {
      title: 'Squad',
      hint: 'One player can make it, and share it with the rest at the table. Your superior and your upgrades each win +1 status with one squad and −1 with another.',
      body: (
        <>
          <SquadProfile />
          <Entries kind={FACTIONS} />
          <Patron />
          <Entries kind={SQUADS} />
          <Upgrades />
        </>
      ),
    },
    identityStep(sheet.name, PROFILE, sheet.profile),
  ];
  return <CreationSteps<Command> steps={steps} finish={{ type: 'finishCreation' }} />;
}
