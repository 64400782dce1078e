import type { ReactNode } from 'react';
import { dieOf, PROFILE } from '../../../rules/sojourner/sheet';
import { SIZES, SKILLS, TRACKS } from '../../../rules/sojourner/tables';
import { Checks } from '../../../ui/controls/Checks';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Fold } from '../../../ui/layout/Fold';
import { Section } from '../../../ui/layout/Layout';
import { About, Dossier, picked } from '../../common/career/Dossier';
import { EndSession } from '../../common/career/EndSession';
import { Profile } from '../../common/dossier/Profile';
import { Entries } from '../../common/entries/Entries';
import { Handouts } from '../../common/handouts/Handouts';
import { SheetCounter, useSheet } from '../bound';
import { OWN_SKILLS } from '../entries';
import { CAREER } from '../career';
import type { Command } from '../../../rules/sojourner/game';
import { EndingTray } from '../../common/career/EndingTray';

export function Statistics(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      {TRACKS.map((track) => (
        <SheetCounter
          key={track}
          counter={track}
          label={sheet.examples.includes(track) ? `${track} (example)` : track}
        />
      ))}
      <SheetCounter counter="Base Speed" />
      <SheetCounter counter="Fortune" />
      <Select
        label="Size"
        options={optionsOf(SIZES)}
        value={sheet.size}
        onChange={(size) => dispatch({ type: 'set', change: { size } })}
      />
    </>
  );
}

export function SkillCounters(): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      {SKILLS.map((skill) => (
        <SheetCounter key={skill} counter={skill} text={`d${dieOf(sheet, skill)}`} />
      ))}
      <Entries kind={OWN_SKILLS} />
    </>
  );
}

function Editor(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <Section title="Statistics">
        <Statistics />
      </Section>
      <Section title="Skills">
        <SkillCounters />
        <Fold label="Which are Physical…">
          <Checks
            caption="Physical skills"
            options={optionsOf(SKILLS)}
            value={sheet.physical}
            onChange={(physical) => dispatch({ type: 'set', change: { physical } })}
          />
        </Fold>
      </Section>
      <Section title="Profile">
        <Profile fields={PROFILE} values={sheet.profile} />
      </Section>
    </>
  );
}

export function DossierPanel(): ReactNode {
  const { name, profile } = useSheet().sheet;
  const ending = (
    <EndSession>
      <EndingTray<Command>
        parts={CAREER}
        title="End of session"
        command={{ type: 'endSession' }}
        action="End it"
      />
    </EndSession>
  );
  return (
    <Dossier parts={CAREER} name={name} Editor={Editor} ending={ending}>
      <Handouts />
      <SheetCounter counter="Experience" />
      <About
        told={picked(profile, 'Background', 'Personality')}
        secret={picked(profile, 'Motivation', 'Objectives')}
      />
    </Dossier>
  );
}
