import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { DRIVE_REACH } from '../../../rules/beam-saber/moves/rolls/teamwork';
import { WOUND_WORD } from '../../../rules/beam-saber/sheet';
import { SIDES } from '../../../rules/beam-saber/tables/actions';
import { Check, Checks } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { byId } from '../options';

export function AbilityTray(): ReactNode {
  const [command, , bind] = useForm<Command<'ability'>>({ type: 'ability' });
  return (
    <RollTray title="Use an ability" command={command} action="Pay" size="medium" preview>
      <Stepper label="Its cost in stress" min={0} max={9} {...bind('stress')} />
      <Wrap>
        <Check {...bind('spark')}>Spends Spark</Check>
        <Check {...bind('digital')}>A digital power or app</Check>
      </Wrap>
    </RollTray>
  );
}

export function DriveTray(): ReactNode {
  const { sheet } = useSheet();
  const [form, , bind] = useForm<{ clocks: number; wound: number; pooled: number[] }>({
    clocks: 1,
    wound: -1,
    pooled: [],
  });
  const wounds = SIDES.flatMap((side) =>
    sheet[side].wounds.map(({ id, name, level }) => ({
      side,
      id,
      label: `${name} (${WOUND_WORD[side]} ${level})`,
    })),
  );
  const options = [{ value: -1, label: 'Nothing' }, ...wounds.map(({ label }, value) => ({ value, label }))];
  const { clocks, pooled } = form;
  return (
    <RollTray
      title="Spend Drive"
      command={{ type: 'drive', clocks, pooled, cancel: wounds[form.wound] }}
      action="Spend"
      size="tall"
      preview
    >
      <Segmented label="Your full clocks" captioned options={optionsOf<number>([1, 2])} {...bind('clocks')} />
      {DRIVE_REACH.map((reach, index) => (
        <Hint key={reach}>
          {index + 1}: {reach}
        </Hint>
      ))}
      {wounds.length > 0 && <Select label="Cancel" options={options} {...bind('wound')} />}
      <Checks caption="Pooled with the clocks of" options={byId(sheet.connections)} {...bind('pooled')} />
    </RollTray>
  );
}
