import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { partyId } from '../../../rules/beam-saber/moves/mission/trust';
import { factionOf } from '../../../rules/beam-saber/squad-sheet';
import {
  ENGAGEMENT_QUESTIONS,
  PARTIES,
  TACTICS,
  TRUST_EVENTS,
  type Stage,
} from '../../../rules/beam-saber/tables/missions';
import { signed } from '../../../rules/core/sheet/numbers';
import { Button } from '../../../ui/controls/Button';
import { Check, Checks } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Fold } from '../../../ui/layout/Fold';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { useFinish, useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { LoadChoice } from '../pilot/Gear';
import { DiceControls } from '../rolls/DiceControls';
import { BasePerks } from './BasePerks';
import { Briefing, Parties } from './Briefing';
import { ActivitiesTray } from './Downtime';
import { EntanglementTray } from './entanglements';

const QUESTIONS = ENGAGEMENT_QUESTIONS.map(({ name, amount }) => ({
  value: name,
  label: `${name} ${signed(amount)}`,
}));

function EngagementTray(): ReactNode {
  const { squad } = useSheet().sheet;
  const finish = useFinish();
  const [command, set, bind] = useForm<Command<'engagement'>>({
    type: 'engagement',
    tactic: squad.orders ?? squad.mission.tactic,
  });
  return (
    <RollTray title="Engagement" command={command}>
      <Select label="Tactic" options={optionsOf(TACTICS)} {...bind('tactic')} />
      <Checks options={QUESTIONS} {...bind('factors')} />
      <DiceControls names={['Engagement', command.tactic]} options={command} set={set} />
      <BasePerks />
      <Fold label="Load, target and rules of engagement…">
        <LoadChoice side="pilot" />
        <Briefing />
        <Button onClick={() => finish({ type: 'nextStage' })}>Start with no roll</Button>
      </Fold>
    </RollTray>
  );
}

function EndMissionTray(): ReactNode {
  return (
    <RollTray title="End the mission" command={{ type: 'nextStage' }} action="End it" preview>
      <Hint>
        Reward, trust, an entanglement and downtime follow. If the squad is shared at a table, one pilot works
        out the first three for everyone.
      </Hint>
      <Parties />
    </RollTray>
  );
}

function RewardTray(): ReactNode {
  const { squad } = useSheet().sheet;
  const [command, set, bind] = useForm<Command<'reward'>>({ type: 'reward' });
  const rolls = squad.mission.employer !== null;
  return (
    <RollTray title="Reward" command={command} action={rolls ? 'Roll' : 'Take it'} size="tall" preview>
      <Wrap>
        <Check {...bind('furtheredDrive')}>I furthered my Drive</Check>
        {squad.patron !== null && <Check {...bind('servedGoal')}>It served the patron’s goal</Check>}
        <Check {...bind('hidden')}>Nobody knows it was us</Check>
      </Wrap>
      {rolls && <DiceControls names={['Supply']} options={command} set={set} />}
      <Fold label="Employer and target…">
        <Parties />
      </Fold>
    </RollTray>
  );
}

function TrustTray(): ReactNode {
  const { squad } = useSheet().sheet;
  const [command, set, bind] = useForm<Command<'trust'>>({ type: 'trust', success: true });
  const { squads = [] } = command;
  return (
    <RollTray title="Trust" command={command} action="Apply" size="tall" preview>
      <Wrap>
        <Check {...bind('success')}>The mission succeeded</Check>
        <Check {...bind('untraceable')}>It cannot be traced to us</Check>
      </Wrap>
      {PARTIES.map((party) => {
        const faction = factionOf(squad, partyId(squad, party));
        // An event that bears on two parties is listed under the first that there is.
        const events = TRUST_EVENTS.filter(
          (event) => PARTIES.find((each) => event[each] && partyId(squad, each) !== null) === party,
        );
        const options = events.map((event) => ({
          value: event.name,
          label: `${event.name} ${signed(event[party] ?? 0)}`,
        }));
        return (
          <Checks
            key={party}
            caption={`The ${party}: ${faction?.name}`}
            options={options}
            {...bind('happened')}
          />
        );
      })}
      {squad.squads.length > 0 && (
        <Fold label="Squads helped or harmed…">
          {squad.squads.map(({ id, name }) => {
            const by = squads.find((each) => each.id === id)?.by ?? 0;
            const change = (next: number): void =>
              set({ squads: [...squads.filter((each) => each.id !== id), { id, by: next }] });
            return (
              <Stepper
                key={id}
                label={name}
                min={-2}
                max={1}
                value={by}
                text={signed(by)}
                onChange={change}
              />
            );
          })}
        </Fold>
      )}
    </RollTray>
  );
}

const TRAYS: Record<Stage, ReactNode> = {
  Planning: <EngagementTray />,
  'Under way': <EndMissionTray />,
  Reward: <RewardTray />,
  Trust: <TrustTray />,
  Entanglement: <EntanglementTray />,
  Downtime: <ActivitiesTray />,
};

/** The tray for the stage at which it was opened. */
export function StageTray(): ReactNode {
  const [stage] = useState(useSheet().sheet.squad.mission.stage);
  return TRAYS[stage];
}
