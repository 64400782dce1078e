import type { ReactNode } from 'react';
import type { Command } from '../../../rules/sojourner/game';
import { blockOf } from '../../../rules/sojourner/moves/items';
import { LIMITS } from '../../../rules/sojourner/sheet';
import { HARMS } from '../../../rules/sojourner/tables';
import { Amount } from '../../../ui/controls/Amount';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented, type Option } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';

const SOURCES: Option<Command<'harm'>['source']>[] = [
  { value: 'attack', label: 'An Attack' },
  { value: 'unblockable', label: 'Unblockable' },
  { value: 'other', label: 'Other' },
];

export function HarmTray({ given }: { given?: Command<'harm'> }): ReactNode {
  const { sheet } = useSheet();
  const [command, , bind] = useForm<Command<'harm'>>(
    given ?? {
      type: 'harm',
      harm: 'Damage',
      amount: 1,
      source: 'attack',
    },
  );
  const { harm, source } = command;
  return (
    <RollTray title="Take damage" command={command} action="Take it" size="medium" preview>
      <Segmented label="Kind" options={optionsOf(HARMS)} {...bind('harm')} />
      <Amount label="Amount" min={1} max={LIMITS.track.max} {...bind('amount')} />
      <Segmented captioned label="From" options={SOURCES} {...bind('source')} />
      {source === 'attack' && (harm === 'Damage' || harm === 'Stress') && (
        <Stepper
          label={blockOf(sheet, harm) ? `Blocked, on top of gear’s ${blockOf(sheet, harm)}` : 'Blocked'}
          {...LIMITS.figure}
          {...bind('blocked')}
        />
      )}
    </RollTray>
  );
}
