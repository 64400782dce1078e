import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/alien/game';
import { attackSkill, isGunInMelee, weaponOf } from '../../../rules/alien/moves/attack';
import { COMMAND_USES } from '../../../rules/alien/moves/plain-roll';
import { offeredModifiers, type RollOptions } from '../../../rules/alien/moves/skill-roll';
import { LIMITS, skillOf } from '../../../rules/alien/sheet';
import { RANGES, SITUATIONS, UNAWARE, type Rating } from '../../../rules/alien/tables';
import { isOneOf } from '../../../rules/core/dice/tables';
import { lasting } from '../../../rules/year-zero/pool';
import { Button, Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Segmented, type Option } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Wrap } from '../../../ui/layout/Layout';
import { Target } from '../../common/rolling/Target';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { useAtTable } from '../../common/table/later';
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

/** Any other roll of base and stress dice. */
export function PoolTray({ title, rating, command, children }: PoolTrayProps): ReactNode {
  const [options, set] = useForm<RollOptions>({});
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

/** Offered while the sheet holds a teammate's orders. */
function ObeyToggle({ on, onChange }: { on?: boolean; onChange: (on: boolean) => void }): ReactNode {
  const { orders } = useSheet().sheet;
  return (
    orders && (
      <Toggle on={on} onChange={onChange}>
        {`${orders.from}’s orders +${orders.dice}`}
      </Toggle>
    )
  );
}

const USE_OPTIONS = COMMAND_USES.map(({ use, label }) => ({ value: use, label }));

/** A plain roll of a skill or an attribute. */
export function SkillTray({
  given,
  title = given.rating,
}: {
  given: Command<'skill'>;
  title?: string;
}): ReactNode {
  const { orders } = useSheet().sheet;
  const [command, set] = useForm<Command<'skill'>>({ ...(orders && { obeys: true }), ...given });
  const { rating, use = 'rally' } = command;
  const isAtTable = useAtTable();
  return (
    <RollTray title={title} subtitle={title === rating ? undefined : rating} command={command}>
      {rating === 'Command' && isAtTable && title === rating && (
        <Segmented
          label="For a teammate"
          captioned
          options={USE_OPTIONS}
          value={use}
          onChange={(picked) => set({ use: picked })}
        />
      )}
      <Controls
        rating={rating}
        options={command}
        set={set}
        toggles={<ObeyToggle on={command.obeys} onChange={(obeys) => set({ obeys })} />}
      />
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
    { type: 'attack', weapon: id, range, ...(sheet.orders && { obeys: true }) },
    {
      range: `range ${id}`,
      targetArmor: 'their armor',
      fire: `fire ${id}`,
      foe: 'foe',
      barrier: `barrier for ${skillOf(weapon)}`,
      situations: `situations for ${skillOf(weapon)}`,
    },
    ({ situations }) => ({
      situations: [...lasting(SITUATIONS, situations), ...(sheet.stealth === 'ambushing' ? [UNAWARE] : [])],
    }),
  );
  const empty = weapon.feed !== 'nothing' && sheet.weapons.find((each) => each.id === id)?.ammo === 0;

  const toggle = (key: 'saveAmmo' | 'fire' | 'asRanged', label: string): ReactNode => (
    <Toggle on={command[key]} onChange={(on) => set({ [key]: on })}>
      {label}
    </Toggle>
  );
  const toggles = (
    <>
      <ObeyToggle on={command.obeys} onChange={(obeys) => set({ obeys })} />
      {weapon.feed === 'ammo' && !command.burst && toggle('saveAmmo', 'Spend an extra 6 to save ammo')}
      {isGunInMelee(weapon, command) && toggle('asRanged', 'Ranged Combat anyway')}
    </>
  );
  const more = (
    <>
      <Wrap>{toggle('fire', 'Fire damage')}</Wrap>
      <Stepper
        label="Barrier’s armor"
        {...LIMITS.figure}
        value={command.barrier}
        onChange={(barrier) => set({ barrier })}
      />
    </>
  );
  return (
    <RollTray
      title={weapon.name}
      subtitle={command.barrier ? `through a barrier of ${command.barrier}` : 'attack'}
      foe={command.foe}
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
        rating={attackSkill(weapon, command)}
        options={command}
        set={set}
        toggles={toggles}
        more={more}
        seldomHelped
        startsUnfolded={Boolean(command.barrier || command.fire)}
      />
    </RollTray>
  );
}
