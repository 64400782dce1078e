import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { repTrack } from '../../../rules/beam-saber/moves/squad/standing';
import { TACTICS } from '../../../rules/beam-saber/tables/missions';
import { SQUAD_PLAYBOOKS } from '../../../rules/beam-saber/tables/playbooks';
import { GOAL_BENEFITS, GOALS } from '../../../rules/beam-saber/tables/squad';
import { holdText } from '../../../rules/beam-saber/text/figures';
import { Button } from '../../../ui/controls/Button';
import { Check, Checks } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { orNone, optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Fold } from '../../../ui/layout/Fold';
import { Hint, Section, Wrap } from '../../../ui/layout/Layout';
import { Entries } from '../../common/entries/Entries';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter } from '../bound';
import { CommandField, RollTray } from '../bound-trays';
import { byId } from '../options';
import { XpCounter } from '../pilot/advances';
import { COHORTS } from './cohorts';
import { ASSETS, FACTIONS, REGIONS, SQUAD_ABILITIES, SQUADS } from './groups';
import { Supply } from './Supply';
import { ShareSquad } from './ShareSquad';
import { Upgrades } from './Upgrades';
import { useSquad } from './use-squad';

function DevelopTray(): ReactNode {
  const [command, , bind] = useForm<Command<'develop'>>({ type: 'develop' });
  return (
    <RollTray title="Develop the squad" command={command} action="Develop" size="medium" preview>
      <Wrap>
        <Check {...bind('sponsored')}>An ability halves the cost</Check>
      </Wrap>
    </RollTray>
  );
}

const FIELDS = {
  name: 'Squad’s name',
  reputation: 'Reputation',
  superior: 'Direct superior',
  base: 'Forward operating base',
} as const;

export function SquadProfile(): ReactNode {
  const [squad, bind] = useSquad();
  return (
    <>
      <Select
        label="Squad playbook"
        options={orNone('Another', optionsOf(SQUAD_PLAYBOOKS))}
        {...bind('playbook')}
      />
      {(['name', 'reputation', 'superior', 'base'] as const).map((key) => (
        <CommandField
          key={key}
          label={FIELDS[key]}
          lines={key === 'base' ? 1 : undefined}
          value={squad[key]}
          command={(text): Command => ({ type: 'setSquad', edit: { [key]: text } })}
        />
      ))}
    </>
  );
}

export function Patron(): ReactNode {
  const [squad, bind] = useSquad();
  return (
    <>
      <Select
        label="Patron"
        options={orNone('None: independent', byId(squad.factions))}
        {...bind('patron')}
      />
      {squad.patron !== null && (
        <>
          <Select label="Patron’s goal" options={orNone('Not chosen', optionsOf(GOALS))} {...bind('goal')} />
          <SheetCounter counter="Goal clock" gauge />
        </>
      )}
      {squad.benefits.map((goal) => (
        <Hint key={goal}>
          {goal}: {GOAL_BENEFITS[goal]}
        </Hint>
      ))}
    </>
  );
}

function ByHand(): ReactNode {
  const [squad, bind] = useSquad();
  return (
    <Fold label="Set the squad by hand…">
      <SheetCounter counter="Tier" />
      <SheetCounter counter="Heart" />
      <SheetCounter counter="Supply points" />
      <Wrap>
        <Check {...bind('strongHold')}>Strong hold</Check>
        <Check {...bind('cutOff')}>Cut off from supplies</Check>
        <Check {...bind('unrest')}>Tied up by unrest</Check>
        <Check {...bind('ignoresVendetta')}>An ability ignores vendettas</Check>
      </Wrap>
      <Select label="Tactic ordered" options={orNone('None', optionsOf(TACTICS))} {...bind('orders')} />
      <Select label="Favour promised to" options={orNone('Nobody', byId(squad.squads))} {...bind('favour')} />
      <Checks caption="Benefits from goals" options={optionsOf(GOALS)} {...bind('benefits')} />
    </Fold>
  );
}

export function SquadPanel(): ReactNode {
  const [squad] = useSquad();
  const { open } = useTrays();
  return (
    <>
      <Section title={squad.name || 'The squad'} aside={holdText(squad)}>
        <Supply />
        <SheetCounter counter="Rep" gauge />
        {squad.rep === repTrack(squad) && (
          <Button tone="good" onClick={() => open(<DevelopTray />)}>
            Develop the squad
          </Button>
        )}
        <XpCounter track="Squad" />
      </Section>
      <Entries kind={FACTIONS}>
        <Patron />
      </Entries>
      <Entries kind={SQUADS} />
      <Entries kind={COHORTS} />
      <Upgrades />
      <Entries kind={SQUAD_ABILITIES} />
      <Entries kind={ASSETS} />
      <Entries kind={REGIONS} />
      <Section title="About the squad">
        <ShareSquad />
        <SquadProfile />
        <ByHand />
      </Section>
    </>
  );
}
