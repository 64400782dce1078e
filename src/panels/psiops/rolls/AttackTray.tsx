import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import {
  armamentOf,
  carriedGrenades,
  skillFor,
  usualRange,
  type Armament,
  type Means,
} from '../../../rules/psiops/moves/gear/weapons';
import type { Attribute } from '../../../rules/psiops/tables/attributes';
import { RANGE_NAMES, RANGES } from '../../../rules/psiops/tables/ranges';
import { Amount } from '../../../ui/controls/Amount';
import { Toggle } from '../../../ui/controls/Button';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { AttributeChoice, CoverChoice, RollControls } from './RollControls';
import { Target } from '../../common/rolling/Target';

const RANGE_OPTIONS = optionsOf(RANGES, (range) => RANGE_NAMES[range]);
const SIZE_OPTIONS = ['Tiny +0', 'Small +1', 'Big +2', 'Huge +3'].map((label, value) => ({ value, label }));

type Flag = 'aimed' | 'prone' | 'second' | 'targetProne' | 'suppress' | 'machine' | 'atSwarm';

function usualAttribute({ melee, item }: Armament): Attribute {
  if (melee) return 'strength';
  return item ? 'reflexes' : 'willpower';
}

export function AttackTray({ means }: { means: Means }): ReactNode {
  const { sheet } = useSheet();
  // Held from the opening, since a grenade is off the sheet by the time its result shows.
  const [arm] = useState(() => armamentOf(sheet, means));
  const [command, set] = useFightForm<Command<'attack'>>(
    {
      type: 'attack',
      means,
      attribute: usualAttribute(arm),
      range: usualRange(arm),
      skill: skillFor(sheet, arm),
      objectSize: 1,
    },
    {
      attribute: `attribute ${means}`,
      range: `range ${means}`,
      cover: 'cover',
      prone: 'prone',
      targetArmor: 'their armor',
      targetCover: 'their cover',
      targetProne: 'they are prone',
      atSwarm: 'at the swarm',
      foe: 'foe',
    },
    ({ atSwarm }) => ({ atSwarm: atSwarm && sheet.swarm > 0 }),
  );
  const grenades = carriedGrenades(sheet).map(({ id, name }) => ({ value: id, label: name }));
  const flag = (key: Flag, label: string): ReactNode => (
    <Toggle on={command[key]} onChange={(on) => set({ [key]: on })}>
      {label}
    </Toggle>
  );

  const toggles = (
    <>
      {flag('aimed', 'Aimed')}
      {flag('second', '2nd attack')}
      {arm.rider === 'shorts-machines' && flag('machine', 'A machine')}
      {sheet.swarm > 0 && !command.foe && flag('atSwarm', 'At the swarm')}
    </>
  );
  const moreToggles = (
    <>
      {flag('prone', 'Prone')}
      {flag('targetProne', 'Target prone')}
      {arm.feed === 'ammo' && flag('suppress', 'Suppress')}
    </>
  );
  const more = <CoverChoice label="Your cover" value={command.cover} onChange={(cover) => set({ cover })} />;

  return (
    <RollTray
      title={arm.name}
      subtitle={
        [
          command.cover && `your cover −${command.cover}`,
          !command.foe && command.targetCover && `their cover −${command.targetCover}`,
        ]
          .filter(Boolean)
          .join(', ') || 'attack'
      }
      foe={command.foe}
      command={command}
    >
      <Target value={command.foe} onChange={(foe) => set({ foe })} />
      <AttributeChoice value={command.attribute} onChange={(attribute) => set({ attribute })} />
      <Segmented
        label="Range"
        options={RANGE_OPTIONS}
        value={command.range}
        onChange={(range) => set({ range })}
      />
      {arm.damage === 'size' && (
        <Segmented
          captioned
          label="Size of the object"
          options={SIZE_OPTIONS}
          value={command.objectSize}
          onChange={(objectSize) => set({ objectSize })}
        />
      )}
      {arm.feed === 'grenades' && grenades[0] && (
        <Select
          label="Grenade"
          options={grenades}
          value={command.grenade ?? grenades[0].value}
          onChange={(grenade) => set({ grenade })}
        />
      )}
      {!command.atSwarm && !command.foe && (
        <Amount
          label="Target’s armor"
          min={0}
          max={9}
          value={command.targetArmor}
          onChange={(targetArmor) => set({ targetArmor })}
        />
      )}
      {!command.foe && (
        <CoverChoice
          label="Their cover"
          value={command.targetCover}
          onChange={(targetCover) => set({ targetCover })}
        />
      )}
      <RollControls
        options={command}
        set={set}
        toggles={toggles}
        moreToggles={moreToggles}
        more={more}
        startsUnfolded={[command.cover, command.prone, command.targetProne].some(Boolean)}
      />
    </RollTray>
  );
}
