import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/alien/game';
import { weaponOf } from '../../../rules/alien/moves/attack';
import { offeredModifiers, type RollOptions } from '../../../rules/alien/moves/skill-roll';
import { LIMITS, skillOf } from '../../../rules/alien/sheet';
import { RANGES, SITUATIONS, type Rating } from '../../../rules/alien/tables';
import { isOneOf } from '../../../rules/core/dice/tables';
import { lasting } from '../../../rules/year-zero/pool';
import { Button, Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Segmented, type Option } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Target } from '../../common/rolling/Target';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { PoolControls, type PoolControlsProps } from '../../common/year-zero/PoolControls';
import { TargetArmor } from '../../common/year-zero/TargetArmor';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';

type ControlsProps = Omit<PoolControlsProps, 'entries' | 'situations'> & { rating: Rating };

export function Controls({ rating, ...rest }: ControlsProps): ReactNode {
  const entries = offeredModifiers(useSheet().sheet, rating, rest.options);
  return (
    <PoolControls
      {...rest}
      entries={entries}
      situations={SITUATIONS.filter(({ skills }) => isOneOf(skills, rating))}
    />
  );
}

interface PoolTrayProps {
  title: string;
  rating: Rating;
  command: Command;
  children?: ReactNode;
}

/** Any roll of base and stress dice. */
export function PoolTray({ title, rating, command, children }: PoolTrayProps): ReactNode {
  const [options, set] = useForm<RollOptions>(command.type === 'skill' ? command : {});
  return (
    <RollTray
      title={title}
      subtitle={title === rating ? undefined : rating}
      command={{ ...command, ...options }}
    >
      {children}
      <Controls rating={rating} options={options} set={set} />
    </RollTray>
  );
}

export const RANGE_OPTIONS = RANGES.map((label, value) => ({ value, label }));
const BURSTS: Option<Command<'attack'>['burst']>[] = [
  { value: undefined, label: 'Single' },
  { value: 1, label: 'Auto 1st' },
  { value: 2, label: '2nd' },
  { value: 3, label: '3rd' },
];

export function AttackTray({ id }: { id: number | null }): ReactNode {
  const { sheet, dispatch } = useSheet();
  const [weapon] = useState(() => weaponOf(sheet, id));
  const range = Math.min(weapon.maxRange, Math.max(weapon.minRange, weapon.kind === 'melee' ? 0 : 1));
  const [command, set] = useFightForm<Command<'attack'>>(
    { type: 'attack', weapon: id, range },
    {
      range: `range ${id}`,
      targetArmor: 'their armor',
      foe: 'foe',
      barrier: `barrier for ${skillOf(weapon)}`,
      situations: `situations for ${skillOf(weapon)}`,
    },
    ({ situations }) => ({ situations: lasting(SITUATIONS, situations) }),
  );
  const empty = weapon.feed !== 'nothing' && sheet.weapons.find((each) => each.id === id)?.ammo === 0;

  const toggles = weapon.feed === 'ammo' && !command.burst && (
    <Toggle on={command.saveAmmo} onChange={(saveAmmo) => set({ saveAmmo })}>
      Spend an extra 6 to save ammo
    </Toggle>
  );
  const more = (
    <Stepper
      label="Barrier’s armor"
      {...LIMITS.figure}
      value={command.barrier}
      onChange={(barrier) => set({ barrier })}
    />
  );
  return (
    <RollTray
      title={weapon.name}
      subtitle={command.barrier ? `through a barrier of ${command.barrier}` : 'attack'}
      command={command}
    >
      {empty && <Button onClick={() => dispatch({ type: 'reload', id: weapon.id })}>Reload</Button>}
      <Target value={command.foe} onChange={(foe) => set({ foe })} />
      {weapon.kind !== 'melee' && (
        <Segmented
          label="Range"
          options={RANGE_OPTIONS}
          value={command.range}
          onChange={(value) => set({ range: value })}
        />
      )}
      {weapon.fullAuto && (
        <Segmented label="Fire" options={BURSTS} value={command.burst} onChange={(burst) => set({ burst })} />
      )}
      <TargetArmor limits={LIMITS.figure} attack={command} set={set} />
      <Controls
        rating={skillOf(weapon)}
        options={command}
        set={set}
        toggles={toggles}
        more={more}
        seldomHelped
        startsUnfolded={Boolean(command.barrier)}
      />
    </RollTray>
  );
}
