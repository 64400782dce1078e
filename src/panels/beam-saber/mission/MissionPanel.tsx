import { Flag, Wrench } from 'lucide';
import type { ReactNode } from 'react';
import { hasFreeUpkeep } from '../../../rules/beam-saber/moves/mission/downtime';
import { STAGES, type Stage } from '../../../rules/beam-saber/tables/missions';
import { Button } from '../../../ui/controls/Button';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Fold } from '../../../ui/layout/Fold';
import { Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { Clocks } from '../../common/dossier/Clocks';
import { useTrays } from '../../common/frame/use-trays';
import { Handouts } from '../../common/handouts/Handouts';
import { SheetCounter, useSheet } from '../bound';
import { ActivityTray } from './ActivityTray';
import { Briefing } from './Briefing';
import { Activities } from './Downtime';
import { StageTray } from './stages';

const NEXT: Record<Exclude<Stage, 'Downtime'>, [title: string, detail: string]> = {
  Planning: ['Start the mission', 'Choose a tactic, and roll engagement.'],
  'Under way': ['Finish the mission', 'Then reward, trust, an entanglement and downtime.'],
  Reward: ['Take the reward', 'Supplies, Drive, the patron’s goal and Rep.'],
  Trust: ['Settle trust', 'With the target, the employer and your patron.'],
  Entanglement: ['Face the entanglement', 'Trouble finds the squad.'],
};

export function MissionPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const { number, stage, tactic, entangled = sheet.name } = sheet.squad.mission;
  const isTheirs = stage === 'Entanglement' && entangled !== sheet.name;
  return (
    <>
      {stage === 'Downtime' ? (
        <Section title="Downtime" aside={`after mission ${number}`}>
          <Activities />
        </Section>
      ) : (
        <Section title={`Mission ${number}`} aside={stage === 'Under way' ? `${tactic} tactic` : stage}>
          {isTheirs && (
            <Row
              icon={Flag}
              title={`${entangled} has rolled the entanglement`}
              detail="It is among the table’s rolls. Downtime starts once they have settled it."
            />
          )}
          {sheet.owed.length === 0 && !isTheirs && (
            <Row
              icon={Flag}
              title={NEXT[stage][0]}
              detail={NEXT[stage][1]}
              onClick={() => open(<StageTray />)}
            />
          )}
          {hasFreeUpkeep(sheet) && (
            <Row
              icon={Wrench}
              title="Upkeep"
              detail="One comes with the reward, now or in downtime."
              onClick={() => open(<ActivityTray activity="Upkeep" />)}
            />
          )}
          <Briefing />
        </Section>
      )}
      <Handouts />
      <Clocks clocks={sheet.clocks} />
      <Fold label="Skip, or go to another step…">
        <Button onClick={() => dispatch({ type: 'nextStage' })}>Skip this step</Button>
        <Select
          label="Step"
          options={optionsOf(STAGES)}
          value={stage}
          onChange={(to) => dispatch({ type: 'setMission', edit: { stage: to } })}
        />
        <SheetCounter counter="Activities taken" />
      </Fold>
    </>
  );
}
