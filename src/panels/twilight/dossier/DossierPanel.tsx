import { Sparkles, TrendingUp } from 'lucide';
import { useState, type ReactNode } from 'react';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import type { Command } from '../../../rules/twilight/game';
import { costToRaise, SPECIALTY_COST } from '../../../rules/twilight/moves/experience';
import { PROFILE } from '../../../rules/twilight/sheet';
import { ATTRIBUTES, LETTERS, NERVE, SKILLS, XP_QUESTIONS } from '../../../rules/twilight/tables';
import { Toggle } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { About, Dossier, picked } from '../../common/career/Dossier';
import { EndSession } from '../../common/career/EndSession';
import { Profile } from '../../common/dossier/Profile';
import { Entries } from '../../common/entries/Entries';
import { Move } from '../../common/frame/Shortcuts';
import { Handouts } from '../../common/handouts/Handouts';
import { EndSessionTray } from '../../common/year-zero/EndSessionTray';
import { RaiseSkillTray } from '../../common/year-zero/RaiseSkillTray';
import { SheetCounter, useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { SPECIALTIES } from '../entries';
import { RatingCounters } from './RatingCounters';
import { CAREER } from '../career';

const LEVELS = LETTERS.map((label, value) => ({ value, label }));

function SpecialtyTray(): ReactNode {
  const [command, set] = useForm<Command<'learnSpecialty'>>({
    type: 'learnSpecialty',
    name: '',
    empathy: 2,
    persuasion: 1,
  });
  return (
    <RollTray title="Learn a specialty" subtitle={`${SPECIALTY_COST} XP`} command={command}>
      <Field
        label="Specialty"
        value={command.name}
        maxLength={NAME_LENGTH}
        onChange={(name) => set({ name })}
      />
      <Segmented
        captioned
        label="Teacher’s Empathy"
        options={LEVELS.slice(1)}
        value={command.empathy}
        onChange={(empathy) => set({ empathy })}
      />
      <Segmented
        captioned
        label="Teacher’s Persuasion"
        options={LEVELS}
        value={command.persuasion}
        onChange={(persuasion) => set({ persuasion })}
      />
    </RollTray>
  );
}

function SessionTray(): ReactNode {
  const [harden, setHarden] = useState(useSheet().sheet.tested);
  return (
    <EndSessionTray<Command>
      parts={CAREER}
      questions={XP_QUESTIONS}
      command={(answers): Command => ({ type: 'endSession', answers, harden })}
    >
      <Wrap>
        <Toggle on={harden} onChange={setHarden}>
          Roll to harden coolness
        </Toggle>
      </Wrap>
    </EndSessionTray>
  );
}

function Editor(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <Section title="Marks" aside="for a meaningful success">
        <Wrap>
          {SKILLS.map((skill) => (
            <Toggle
              key={skill}
              on={sheet.marks.includes(skill)}
              onChange={(on) => dispatch({ type: 'mark', skill, on })}
            >
              {skill}
            </Toggle>
          ))}
        </Wrap>
      </Section>
      <Section title="Profile">
        <Profile fields={PROFILE} values={sheet.profile} />
      </Section>
      <Section title="Set by hand">
        <RatingCounters ratings={[...ATTRIBUTES, ...NERVE, ...SKILLS]} />
        <SheetCounter counter="Hit capacity bonus" />
        <SheetCounter counter="Stress capacity bonus" />
      </Section>
    </>
  );
}

export function DossierPanel(): ReactNode {
  const { sheet } = useSheet();
  const skills = optionsOf(
    [...new Set([...sheet.marks, ...SKILLS])],
    (skill) => `${skill} · ${costToRaise(sheet, skill)} XP${sheet.marks.includes(skill) ? ' · marked' : ''}`,
  );
  return (
    <Dossier
      parts={CAREER}
      name={sheet.name}
      Editor={Editor}
      ending={
        !sheet.dead && (
          <EndSession>
            <SessionTray />
          </EndSession>
        )
      }
    >
      <Handouts />
      <About
        told={picked(sheet.profile, 'Age', 'Appearance', 'Buddy', 'Diseases')}
        secret={picked(sheet.profile, 'Moral code', 'Big dream')}
      />
      <Entries kind={SPECIALTIES} />
      <Section title="Experience">
        <SheetCounter counter="XP" />
        <Pairs>
          <Move name="Raise a skill" icon={TrendingUp}>
            <RaiseSkillTray skills={skills} />
          </Move>
          <Move name="Learn a specialty" icon={Sparkles}>
            <SpecialtyTray />
          </Move>
        </Pairs>
      </Section>
    </Dossier>
  );
}
