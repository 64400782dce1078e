import type { ReactNode } from 'react';
import type { Command } from '../../rules/alien/game';
import { armorOf, LIMITS } from '../../rules/alien/sheet';
import { effectWords } from '../../rules/alien/table/attack-effects';
import type { MeetCommand } from '../../rules/alien/table/gm-requests';
import { useForm } from '../../ui/controls/form';
import { Segmented, type Option } from '../../ui/controls/Segmented';
import { Stepper } from '../../ui/controls/Stepper';
import { Hint } from '../../ui/layout/Layout';
import { RollTray } from '../common/rolling/RollTray';
import { useSheet } from './bound';
import { Controls, SkillTray } from './play/rolls';
import { DetectTray } from './play/stealth';
import { DamageTray } from './trays';

const WAYS: Option<MeetCommand['rating']>[] = [
  { value: undefined, label: 'Take it' },
  { value: 'Close Combat', label: 'Defend' },
  { value: 'Mobility', label: 'Dodge' },
];

function MeetTray({ given }: { given: MeetCommand }): ReactNode {
  const { sheet } = useSheet();
  const [command, set, bind] = useForm(given);
  const { rating, successes } = command;
  const effects = effectWords(command);
  return (
    <RollTray<MeetCommand>
      title="You are attacked"
      subtitle={`armor ${armorOf(sheet)}`}
      command={command}
      action={rating ? 'Roll' : 'Take it'}
      size={rating ? 'snug' : 'medium'}
      preview={!rating}
    >
      <Segmented label="How" options={WAYS} {...bind('rating')} />
      {effects.length > 0 && <Hint>This attack: {effects.join(', ')}.</Hint>}
      <Hint>Defending or dodging takes a quick action. Each 6 cancels one of their {successes}.</Hint>
      <Stepper label="Barrier’s armor" {...LIMITS.figure} {...bind('barrier')} />
      {rating && <Controls rating={rating} options={command} set={set} />}
    </RollTray>
  );
}

/** The tray that a request of the GM's opens. */
export function Answer({ command }: { command: Command | MeetCommand }): ReactNode {
  if (command.type === 'meetAttack') return <MeetTray given={command} />;
  if (command.type === 'detect') return <DetectTray given={command} />;
  if (command.type === 'damage') return <DamageTray given={command} />;
  return command.type === 'skill' && <SkillTray given={command} />;
}
