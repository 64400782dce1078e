import { BookOpen, Brain, Lock, Pencil } from 'lucide';
import type { ReactNode } from 'react';
import { hasTalent } from '../../../rules/psiops/moves/career/dossier';
import { powerTerms } from '../../../rules/psiops/moves/condition/powers';
import { isSpent } from '../../../rules/psiops/moves/condition/talents';
import type { Talent } from '../../../rules/psiops/sheet';
import { talentDetail } from '../../../rules/psiops/text/talents';
import { Button, IconButton } from '../../../ui/controls/Button';
import { Hint, Pairs, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useTrays } from '../../common/frame/use-trays';
import { ReferenceTray } from '../../common/later';
import { useSheet } from '../bound';
import { MoveTray } from '../rolls/ActionTray';
import { LearnTalent } from './LearnTalent';
import { ManifestTray } from './ManifestTray';
import { TalentTray } from './TalentTray';

function TalentRow({ talent }: { talent: Talent }): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const { name, locked } = talent;
  const barred = (locked && 'Locked until you rest.') || (isSpent(sheet, name) && 'Used this game session.');
  return (
    <Row
      verb="Roll"
      title={name}
      detail={barred || talentDetail(talent)}
      icon={barred ? Lock : Brain}
      tone={barred ? 'bad' : undefined}
      actions={
        <IconButton label={`Edit ${name}`} icon={Pencil} onClick={() => open(<TalentTray name={name} />)} />
      }
      onClick={() => open(<ManifestTray name={name} />)}
    />
  );
}

function Powers(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  if (sheet.powers.length === 0) return null;
  return (
    <Section title="In effect">
      {sheet.powers.map((power) => {
        const { name } = power;
        const actions = (
          <>
            {name === 'Mind shield' && (
              <Button look="chip" onClick={() => open(<MoveTray move="mindShield" />)}>
                Block
              </Button>
            )}
            <Button
              look="chip"
              aria-label={`End ${name}`}
              onClick={() => dispatch({ type: 'endPower', name })}
            >
              End
            </Button>
          </>
        );
        return (
          <Row
            key={name}
            title={name}
            detail={powerTerms(power)}
            tone="accent"
            actions={actions}
            onClick={() => open(<ReferenceTray topic={name} />)}
          />
        );
      })}
    </Section>
  );
}

export function TalentsPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  return (
    <>
      <Section title="Talents" aside="Willpower to manifest">
        {sheet.talents.map((talent) => (
          <TalentRow key={talent.name} talent={talent} />
        ))}
        {sheet.talents.length === 0 && <Hint>This operative has no talents.</Hint>}
      </Section>
      <Powers />
      <Pairs>
        <LearnTalent />
        <Button icon={BookOpen} onClick={() => open(<ReferenceTray topic="Talents" />)}>
          The rules
        </Button>
        {hasTalent(sheet, 'Precognition') && (
          <Button onClick={() => dispatch({ type: 'newSession' })}>New game session</Button>
        )}
      </Pairs>
    </>
  );
}
