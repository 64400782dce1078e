import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/twilight/game';
import { offeredModifiers, ratingsFor, type RollOptions } from '../../../rules/twilight/moves/skill-roll';
import { attributeOf, type Attribute, type Skill } from '../../../rules/twilight/tables';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Select } from '../../../ui/controls/Select';
import { PoolControls } from '../../common/year-zero/PoolControls';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';

interface PoolTrayProps {
  title: string;
  rating: Attribute | Skill;
  command: Command;
  children?: ReactNode;
}

/** Any roll of an attribute's die and a skill's. */
export function PoolTray({ title, rating, command, children }: PoolTrayProps): ReactNode {
  const { sheet } = useSheet();
  const [options, set] = useForm<Omit<RollOptions, 'weapon'>>(command.type === 'skill' ? command : {});
  const weapon = 'weapon' in command ? command.weapon : undefined;
  const vehicle = 'vehicle' in command ? command.vehicle : undefined;
  const physical =
    weapon === undefined &&
    vehicle === undefined &&
    rating !== 'Stamina' &&
    ['Strength', 'Agility'].includes(attributeOf(rating));
  const tools = sheet.gear
    .filter(({ reliability, packed }) => physical && reliability !== null && !packed)
    .map(({ id, name }) => ({ value: `tool ${id}`, label: name, tool: id, vehicle: undefined }));
  const driven = (rating === 'Driving' && !('vehicle' in command) ? sheet.vehicles : []).map(
    ({ id, name }) => ({ value: `vehicle ${id}`, label: name, tool: undefined, vehicle: id }),
  );
  const things = [{ value: '', label: 'None', tool: undefined, vehicle: undefined }, ...driven, ...tools];
  function choose(picked: string): void {
    const thing = things.find(({ value }) => value === picked);
    set({ tool: thing?.tool, vehicle: thing?.vehicle });
  }
  return (
    <RollTray
      title={title}
      subtitle={title === rating ? undefined : rating}
      command={{ ...command, ...options, ...(vehicle !== undefined && { vehicle, tool: undefined }) }}
    >
      {children}
      {things.length > 1 && (
        <Select
          label="Using something that takes a push’s damage"
          options={things}
          value={
            things.find((thing) => thing.tool === options.tool && thing.vehicle === options.vehicle)?.value ??
            ''
          }
          onChange={choose}
        />
      )}
      <PoolControls
        options={options}
        set={set}
        entries={offeredModifiers(sheet, ratingsFor(rating), {
          ...options,
          vehicle: vehicle ?? options.vehicle,
          weapon,
        })}
      />
    </RollTray>
  );
}

export function CoolnessTray(): ReactNode {
  const { sheet } = useSheet();
  const [options, set] = useForm<RollOptions>({});
  const [alone, setAlone] = useState(false);
  const toggles = (
    <Toggle on={alone} onChange={setAlone}>
      No comrade in sight
    </Toggle>
  );
  return (
    <RollTray title="Coolness under fire" command={{ type: 'coolness', alone, ...options }}>
      <PoolControls
        options={options}
        set={set}
        entries={offeredModifiers(sheet, ['Coolness under fire'], options)}
        toggles={toggles}
      />
    </RollTray>
  );
}
