import { useState, type ReactNode } from 'react';
import type { Command } from '../../rules/alien/game';
import { armorOf, isBrokenBy, LIMITS, loadOf, nameOf, notStored } from '../../rules/alien/sheet';
import { SPANS } from '../../rules/alien/tables';
import { Amount } from '../../ui/controls/Amount';
import { Toggle } from '../../ui/controls/Button';
import { useForm } from '../../ui/controls/form';
import { optionsOf, Segmented } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Stepper } from '../../ui/controls/Stepper';
import { Hint, Wrap } from '../../ui/layout/Layout';
import { useFightForm } from '../common/rolling/use-fight-form';
import { useSheet } from './bound';
import { RollTray } from './bound-trays';
import { PoolTray } from './play/rolls';

export function DamageTray({ given }: { given?: Command<'damage'> }): ReactNode {
  const { sheet } = useSheet();
  const [command, set] = useFightForm<Command<'damage'>>(
    given ?? { type: 'damage', base: 1 },
    given ? {} : { base: 'their damage', barrier: 'barrier' },
  );
  const flag = (key: 'piercing' | 'weakSpot' | 'ignoresArmor', label: string): ReactNode => (
    <Toggle on={command[key]} onChange={(on) => set({ [key]: on })}>
      {label}
    </Toggle>
  );
  return (
    <RollTray
      title="Take damage"
      subtitle={`armor ${armorOf(sheet)}`}
      command={command}
      action="Take it"
      size="medium"
      preview
    >
      <Amount
        label="The attack’s damage"
        {...LIMITS.figure}
        value={command.base}
        onChange={(base) => set({ base })}
      />
      <Amount
        label="Its extra successes"
        {...LIMITS.figure}
        value={command.extra}
        onChange={(extra) => set({ extra })}
      />
      <Stepper
        label="Barrier’s armor"
        {...LIMITS.figure}
        value={command.barrier}
        onChange={(barrier) => set({ barrier })}
      />
      <Wrap>
        {flag('piercing', 'Armor piercing')}
        {flag('weakSpot', 'Weak spot')}
        {flag('ignoresArmor', 'Ignores armor')}
      </Wrap>
    </RollTray>
  );
}

/** `id` is the supply to start on. */
export function SupplyTray({ id }: { id?: number }): ReactNode {
  const { sheet } = useSheet();
  const option = (
    list: 'supplies' | 'weapons',
    entry: { id: number; name: string },
    rating: number,
  ): { value: Command<'supply' | 'reload'>; label: string } => ({
    value: { type: 'supply', list, id: entry.id },
    label: `${entry.name} · ${rating}`,
  });
  const [options] = useState(() => [
    ...sheet.supplies.map((supply) => option('supplies', supply, supply.rating)),
    ...notStored(sheet.weapons)
      .filter(({ feed }) => feed === 'ammo')
      .map((weapon) => option('weapons', weapon, weapon.ammo)),
  ]);
  const [command, setCommand] = useState<Command<'supply' | 'reload'>>(
    (options.find(({ value }) => value.id === id) ?? options[0])?.value ?? {
      type: 'supply',
      list: 'supplies',
      id: 0,
    },
  );
  return (
    <RollTray title="Supply roll" command={command}>
      <Select label="Supply" options={options} value={command} onChange={setCommand} />
    </RollTray>
  );
}

const SPAN_OPTIONS = optionsOf(SPANS, (span) => `A ${span}`);

export function TimeTray({ isMoving }: { isMoving?: boolean }): ReactNode {
  const { sheet } = useSheet();
  const [command, set] = useForm<Command<'time'>>({
    type: 'time',
    span: 'stretch',
    resting: !isMoving,
    moving: isMoving,
    clears: sheet.responses[0],
  });
  const { span, resting, clears } = command;
  const { carried, limit } = loadOf(sheet);
  const flag = (key: 'resting' | 'moving' | 'irradiated', label: string): ReactNode => (
    <Toggle on={command[key]} onChange={(on) => set({ [key]: on })}>
      {label}
    </Toggle>
  );
  return (
    <RollTray title="Time passes" command={command} action="Let it pass" size="tall" preview>
      <Segmented
        label="How long"
        options={SPAN_OPTIONS}
        value={span}
        onChange={(value) => set({ span: value })}
      />
      <Wrap>
        {span !== 'round' && flag('resting', 'Resting in safety')}
        {carried > limit && flag('moving', 'Moving overloaded')}
        {span === 'shift' && sheet.radiation > 0 && flag('irradiated', 'Still exposed')}
      </Wrap>
      {resting && span === 'stretch' && clears && (
        <Select
          label="Response to clear"
          options={optionsOf(sheet.responses, (each) => nameOf(sheet, each))}
          value={clears}
          onChange={(value) => set({ clears: value })}
        />
      )}
    </RollTray>
  );
}

export function HardshipTray(): ReactNode {
  const [sleep, setSleep] = useState(false);
  const isDeathRoll = isBrokenBy(useSheet().sheet, 'hardship') && !sleep;
  return (
    <PoolTray
      title="Hardship"
      rating={isDeathRoll ? 'Stamina' : 'Survival'}
      command={{ type: 'hardship', sleep }}
    >
      <Hint>
        {isDeathRoll
          ? 'Hardship has broken you, so this is a death roll.'
          : 'For want of air, water, food or sleep, or in heat or cold.'}
      </Hint>
      <Wrap>
        <Toggle on={sleep} onChange={setSleep}>
          It is lack of sleep
        </Toggle>
      </Wrap>
    </PoolTray>
  );
}

export function FallTray({ jump }: { jump?: boolean }): ReactNode {
  const [metres, setMetres] = useState(4);
  const height = <Stepper label="Metres" min={1} max={99} value={metres} onChange={setMetres} />;
  if (jump)
    return (
      <PoolTray title="Jump down" rating="Mobility" command={{ type: 'fall', metres, jump }}>
        {height}
      </PoolTray>
    );
  return (
    <RollTray title="Fall" command={{ type: 'fall', metres }} action="Fall" size="medium" preview>
      {height}
    </RollTray>
  );
}

export function FireTray(): ReactNode {
  const [intensity, setIntensity] = useState(6);
  return (
    <RollTray title="Fire" command={{ type: 'fire', intensity }}>
      <Stepper label="Intensity" min={1} max={LIMITS.figure.max} value={intensity} onChange={setIntensity} />
    </RollTray>
  );
}

export function AcidTray(): ReactNode {
  const [dice, setDice] = useState(6);
  return (
    <RollTray title="Acid" command={{ type: 'acid', dice }}>
      <Hint>A splash rolls the creature’s acid plus the damage that it took.</Hint>
      <Stepper label="Dice" {...LIMITS.acid} value={dice} onChange={setDice} />
    </RollTray>
  );
}

export const PanicTray = (): ReactNode => <RollTray title="Panic" command={{ type: 'panic' }} />;
