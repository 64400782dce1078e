import { Sparkles, TrendingUp } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/alien/game';
import { costToRaise, TALENT_COST } from '../../../rules/alien/moves/experience';
import { PROFILE } from '../../../rules/alien/sheet';
import { ATTRIBUTES, SKILLS, XP_QUESTIONS } from '../../../rules/alien/tables';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { NameForm } from '../../../ui/controls/Field';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { About, Dossier, picked } from '../../common/career/Dossier';
import { EndSession } from '../../common/career/EndSession';
import { Profile } from '../../common/dossier/Profile';
import { Entries } from '../../common/entries/Entries';
import { Move } from '../../common/frame/Shortcuts';
import { SheetTray } from '../../common/frame/trays';
import { Handouts, SentAgenda } from '../../common/handouts/Handouts';
import { EndSessionTray } from '../../common/year-zero/EndSessionTray';
import { RaiseSkillTray } from '../../common/year-zero/RaiseSkillTray';
import { SheetCounter, useFinish, useSheet } from '../bound';
import { TALENTS } from '../entries';
import { AndroidFlags } from '../state/StatePanel';
import { CAREER } from '../career';

function BuyTalentTray(): ReactNode {
  const finish = useFinish();
  return (
    <SheetTray title="Buy a talent" subtitle={`${TALENT_COST} XP`}>
      <NameForm
        label="Name"
        action="Buy"
        maxLength={NAME_LENGTH}
        onSubmit={(name) => finish({ type: 'buyTalent', name })}
      />
    </SheetTray>
  );
}

function Editor(): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      <Section title="Profile">
        <Profile fields={PROFILE} values={sheet.profile} />
      </Section>
      <Section title="Set by hand">
        {[...ATTRIBUTES, ...SKILLS].map((rating) => (
          <SheetCounter key={rating} counter={rating} />
        ))}
        <SheetCounter counter="Health bonus" />
        <SheetCounter counter="Resolve" />
        <Wrap>
          <AndroidFlags />
        </Wrap>
      </Section>
    </>
  );
}

export function DossierPanel(): ReactNode {
  const { sheet } = useSheet();
  const { name, profile } = sheet;
  const ending = !sheet.dead && (
    <EndSession>
      <EndSessionTray<Command>
        parts={CAREER}
        questions={XP_QUESTIONS}
        command={(answers): Command => ({ type: 'endSession', answers })}
      />
    </EndSession>
  );
  return (
    <Dossier parts={CAREER} name={name} Editor={Editor} ending={ending}>
      <SentAgenda />
      <Handouts />
      <About
        told={picked(profile, 'Appearance', 'Buddy', 'Rival', 'Signature item', 'Tiny items', 'Cash')}
        secret={picked(profile, 'Agenda')}
      />
      <Entries kind={TALENTS} />
      <Section title="Experience">
        <SheetCounter counter="XP" />
        <SheetCounter counter="Story points" />
        <Pairs>
          <Move name="Raise a skill" icon={TrendingUp}>
            <RaiseSkillTray
              skills={optionsOf(SKILLS, (skill) => `${skill} · ${costToRaise(sheet, skill)} XP`)}
            />
          </Move>
          <Move name="Buy a talent" icon={Sparkles}>
            <BuyTalentTray />
          </Move>
        </Pairs>
      </Section>
    </Dossier>
  );
}
