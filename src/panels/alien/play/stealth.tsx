import { Eye, EyeOff, Footprints, Radar } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/alien/game';
import { AMBUSHING, HIDING, SITUATIONS } from '../../../rules/alien/tables';
import { signed } from '../../../rules/core/sheet/numbers';
import { Amount } from '../../../ui/controls/Amount';
import { Toggle } from '../../../ui/controls/Button';
import { flipped, useForm } from '../../../ui/controls/form';
import { Select } from '../../../ui/controls/Select';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { offeredModifiers } from '../../../rules/alien/moves/skill-roll';
import { ModifierStepper, ModifierToggles } from '../../common/entries/ModifierControls';
import { DoneTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { TimeTray } from '../trays';

const OBSERVING = SITUATIONS.filter(({ skills }) => skills.includes('Observation'));

export function DetectTray({ given = { type: 'detect' } }: { given?: Command<'detect'> }): ReactNode {
  const { sheet } = useSheet();
  const [command, set, bind] = useForm(given);
  const { situations, toggled } = command;
  return (
    <RollTray title="Who sees whom" subtitle="passive Observation" command={command}>
      <Amount label="Their successes" min={0} max={40} {...bind('against')} />
      <Wrap>
        <ModifierToggles
          offered={offeredModifiers(sheet, 'Observation', command)}
          toggled={toggled}
          onChange={(next) => set({ toggled: next })}
        />
        {OBSERVING.map(({ id, amount }) => (
          <Toggle
            key={id}
            on={situations?.includes(id)}
            onChange={() => set({ situations: flipped(situations, id) })}
          >
            {id} {signed(amount)}
          </Toggle>
        ))}
      </Wrap>
      <ModifierStepper value={command.modifier} onChange={(modifier) => set({ modifier })} />
    </RollTray>
  );
}

function HideTray(): ReactNode {
  return (
    <RollTray title="Hide" command={{ type: 'hide' }} action="Hide" size="medium" preview>
      <Hint>It takes a stretch, and a cluttered zone. To find you, they have to search.</Hint>
    </RollTray>
  );
}

function TrackerTray(): ReactNode {
  const { supplies } = useSheet().sheet;
  const sources = supplies.filter(({ breathing }) => !breathing);
  const likely =
    sources.find(({ name }) => /track/i.test(name)) ?? sources.find(({ name }) => /power|batter/i.test(name));
  const [command, set] = useFightForm<Command<'track'>>(
    { type: 'track', power: 0 },
    { power: 'tracker’s power' },
    ({ power }) => ({ power: (sources.find(({ id }) => id === power) ?? likely ?? sources[0])?.id ?? 0 }),
  );
  const options = sources.map(({ id, name, rating }) => ({ value: id, label: `${name} · ${rating}` }));
  return (
    <RollTray
      title="Motion tracker"
      command={command}
      lack={sources.length === 0 ? 'Add its power as a supply on the Gear tab first.' : undefined}
    >
      {sources.length > 0 && (
        <Select
          label="Its power"
          options={options}
          value={command.power}
          onChange={(power) => set({ power })}
        />
      )}
    </RollTray>
  );
}

export function StealthTray(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { replace } = useTrays();
  const state = (stealth: 'hiding' | 'ambushing', label: string): ReactNode => (
    <Toggle
      on={sheet.stealth === stealth}
      onChange={(on) => dispatch({ type: 'setStealth', ...(on && { stealth }) })}
    >
      {label}
    </Toggle>
  );
  return (
    <DoneTray title="Stealth">
      <Row
        icon={Footprints}
        title="Move on"
        detail="One zone takes a stretch."
        onClick={() => replace(<TimeTray isMoving />)}
      />
      <Row
        icon={Radar}
        title="Motion tracker"
        detail="A power roll, once a stretch."
        onClick={() => replace(<TrackerTray />)}
      />
      <Row
        icon={Eye}
        title="Who sees whom"
        detail="Passive Observation, against theirs."
        onClick={() => replace(<DetectTray />)}
      />
      <Row
        icon={EyeOff}
        title="Hide"
        detail="A stretch, in a cluttered zone."
        onClick={() => replace(<HideTray />)}
      />
      <Hint>If a teammate’s roll has won it for the group, set it here.</Hint>
      <Wrap>
        {state('hiding', HIDING)}
        {state('ambushing', AMBUSHING)}
      </Wrap>
    </DoneTray>
  );
}
