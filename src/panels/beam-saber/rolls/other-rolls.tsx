import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { resistanceOf } from '../../../rules/beam-saber/moves/rolls/modifiers';
import { quirksToResist } from '../../../rules/beam-saber/moves/rolls/resistance';
import { freshQuirks } from '../../../rules/beam-saber/sheet';
import { sideOf, type Attribute } from '../../../rules/beam-saber/tables/actions';
import { plural } from '../../../rules/core/sheet/numbers';
import { Button } from '../../../ui/controls/Button';
import { Checks } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint } from '../../../ui/layout/Layout';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { ActivitiesTray } from '../mission/Downtime';
import { byId } from '../options';
import { ActionSelect } from './ActionSelect';
import { DiceControls } from './DiceControls';

export function ResistTray({ attribute }: { attribute: Attribute }): ReactNode {
  const { sheet } = useSheet();
  const [command, set, bind] = useForm<Command<'resist'>>({ type: 'resist', attribute });
  const rolls = sideOf(attribute) === 'pilot';
  return (
    <RollTray title={attribute} subtitle="resistance" command={command} action={rolls ? 'Roll' : 'Resist'}>
      {rolls ? (
        <DiceControls names={[resistanceOf(attribute)]} options={command} set={set} />
      ) : (
        <Checks
          caption={`A vehicle rolls nothing. Exhaust ${plural(quirksToResist(sheet, attribute), 'quirk')}.`}
          options={byId(freshQuirks(sheet))}
          {...bind('quirks')}
        />
      )}
    </RollTray>
  );
}

export function FortuneTray(): ReactNode {
  const [command, set, bind] = useForm<Command<'fortune'>>({ type: 'fortune', dice: 1 });
  return (
    <RollTray title="Fortune" command={command}>
      <Segmented label="Dice" captioned options={optionsOf([0, 1, 2, 3, 4, 5])} {...bind('dice')} />
      <DiceControls names={['Fortune']} options={command} set={set} />
    </RollTray>
  );
}

export function GatherTray(): ReactNode {
  const [command, set, bind] = useForm<Command<'gather'>>({ type: 'gather', action: 'Survey' });
  return (
    <RollTray title="Gather information" command={command}>
      <ActionSelect {...bind('action')} />
      <Stepper label="Personnel for dice" min={0} max={9} {...bind('personnel')} />
      <DiceControls names={['Gather information', command.action]} options={command} set={set} />
    </RollTray>
  );
}

const FLASHBACKS = ['Easy · 0', 'Tricky · 1', 'Elaborate · 2'].map((label, value) => ({ label, value }));

export function FlashbackTray(): ReactNode {
  const { replace } = useTrays();
  const [command, set, bind] = useForm<Command<'flashback'>>({ type: 'flashback', cost: 1 });
  return (
    <RollTray title="Flashback" command={command} action="Pay" size="tall" preview>
      <Segmented
        label="Its cost in stress"
        captioned
        options={FLASHBACKS}
        value={command.cost}
        onChange={(cost) => set({ cost, personnel: 0 })}
      />
      <Stepper label="Paid in Personnel" min={0} max={command.cost} {...bind('personnel')} />
      <Hint>Personnel can pay if it uses allies or cohorts, or gathers information.</Hint>
      <Button onClick={() => replace(<ActivitiesTray />)}>Flash back to a downtime activity</Button>
    </RollTray>
  );
}
