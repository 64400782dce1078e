import { useState, type ReactNode } from 'react';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import type { Command } from '../../../rules/sojourner/game';
import type { Use } from '../../../rules/sojourner/moves/abilities/ability';
import { readiable } from '../../../rules/sojourner/moves/abilities/catalogue';
import { handsOn } from '../../../rules/sojourner/moves/items';
import { waysToPay, type Payment } from '../../../rules/sojourner/moves/use/payment';
import { describeUse, mostSpaces } from '../../../rules/sojourner/moves/use/use';
import { Field } from '../../../ui/controls/Field';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint } from '../../../ui/layout/Layout';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { RollControls, type ControlsProps } from './RollControls';
import { Target } from '../../common/rolling/Target';

const WAYS: Partial<Record<Payment, string>> = {
  action: 'Action',
  maneuver: 'Maneuver',
  both: 'Both',
  Exerted: 'Exert',
};
const wayName = (way: Payment): string => WAYS[way] ?? way;

function ItemChoice({ use: { sheet, ability, item }, set }: ControlsProps): ReactNode {
  const throwable = ability.name === 'Shoot';
  const items = sheet.items.filter(
    (each) => each === item || ability.takes?.(each) || (throwable && handsOn(each) > 0),
  );
  const options = [
    ...items.map(({ id, name }) => ({ value: id, label: name })),
    ...(throwable ? [{ value: null, label: 'Something to hand' }] : []),
  ];
  if (options.length < 2) return null;
  return (
    <Select label="With" options={options} value={item?.id ?? null} onChange={(id) => set({ item: id })} />
  );
}

function ReadyChoice({ use: { sheet, command }, set }: ControlsProps): ReactNode {
  return (
    <>
      <Select
        label="What to ready"
        options={optionsOf(readiable(sheet))}
        value={command.readied ?? ''}
        onChange={(readied) => set({ readied })}
      />
      <Field
        label="Trigger"
        maxLength={NAME_LENGTH}
        value={command.trigger ?? ''}
        onChange={(trigger) => set({ trigger })}
      />
    </>
  );
}

function CostControls({ use, set }: ControlsProps): ReactNode {
  const { sheet, ability, way, spaces, amount } = use;
  const { asks, moves, upgrades } = ability;
  // Outside an encounter nothing is counted, so the way matters only where it changes the effect.
  const matters = sheet.fight !== null || upgrades;
  const ways = matters ? waysToPay(sheet, ability) : [];
  return (
    <>
      {ways.length > 1 && (
        <Segmented
          captioned
          label="Pay with"
          options={optionsOf(ways, wayName)}
          value={way ?? undefined}
          onChange={(pay) => set({ pay })}
        />
      )}
      {moves && (
        <Stepper
          label="Spaces"
          gauge={!ability.own}
          min={0}
          max={mostSpaces(sheet, ability)}
          value={spaces}
          onChange={(value) => set({ spaces: value })}
        />
      )}
      {asks && (
        <Stepper
          label={asks.label}
          min={asks.min}
          max={asks.max}
          leap={asks.max > 99 ? 5 : undefined}
          value={amount}
          onChange={(value) => set({ amount: value })}
        />
      )}
    </>
  );
}

function costText({ way, ability, item }: Use): string {
  const cost = way ? wayName(way).toLowerCase() : ability.cost;
  return [
    cost !== 'free' && cost,
    ability.stress && `${ability.stress} Stress`,
    ability.family === 'Strike' && item && `reach ${item.reach}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface UseTrayProps extends Pick<
  Command<'use'>,
  'ability' | 'item' | 'skill' | 'amount' | 'against' | 'choices' | 'isCalled'
> {
  /** The tray's name, if it is not the ability's. */
  title?: string;
  /** Abilities to switch between, such as the two ways to Defend. */
  among?: readonly string[];
}

/** Any ability, roll or check. Its controls follow from the ability's row in the rules. */
export function UseTray({ title, among = [], ...first }: UseTrayProps): ReactNode {
  const { sheet, timeline } = useSheet();
  const readied = first.ability === 'Ready' ? readiable(sheet)[0] : undefined;
  const aims = describeUse(sheet, first).ability.traits.find(
    (trait) => trait === 'Attack' || trait === 'Control',
  );
  const tray = [first.ability, first.item, first.skill].join(' ');
  const [command, set] = useFightForm<Command<'use'>>(
    { type: 'use', ...first, ...(readied && { readied }) },
    {
      ...(aims && { foe: 'foe' }),
      ...(first.against === undefined && { against: `against ${tray}` }),
      ...(first.amount === undefined && { amount: `amount ${tray}` }),
    },
    // A die is the foe's, and is likely the same next time. A number was one roll's.
    ({ against }) => ({ against: against && 'die' in against ? against : first.against }),
  );
  const use = describeUse(sheet, command);
  const { ability } = use;
  // Once it is played, the sheet would describe the next use and not this one.
  const [openedOn] = useState(timeline.record.head);
  const fresh = timeline.record.head === openedOn;
  const rolls = ability.roll !== undefined || ability.flips;

  return (
    <RollTray
      title={title ?? ability.title?.(use) ?? ability.name}
      subtitle={fresh ? costText(use) : undefined}
      foe={aims ? command.foe : null}
      command={command}
      action={rolls ? 'Roll' : 'Do it'}
      size={rolls ? 'snug' : 'medium'}
      preview={!rolls}
    >
      {among.length > 1 && (
        <Segmented
          label="How"
          options={optionsOf(among)}
          value={ability.name}
          onChange={(name) => set({ ability: name, pay: undefined, toggled: undefined })}
        />
      )}
      {aims && <Target value={command.foe} onChange={(foe) => set({ foe })} />}
      {ability.text && <Hint>{ability.text}</Hint>}
      {first.item === undefined && <ItemChoice use={use} set={set} />}
      {readied && <ReadyChoice use={use} set={set} />}
      <CostControls use={use} set={set} />
      {ability.roll && <RollControls use={use} set={set} fixedSkill={first.skill !== undefined} />}
    </RollTray>
  );
}
