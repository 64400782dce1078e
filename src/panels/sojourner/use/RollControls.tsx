import type { ReactNode } from 'react';
import type { Command } from '../../../rules/sojourner/game';
import type { Use } from '../../../rules/sojourner/moves/abilities/ability';
import { edgeLines } from '../../../rules/sojourner/moves/use/edge';
import type { Opposition } from '../../../rules/sojourner/moves/use/odds';
import { oppositionTo } from '../../../rules/sojourner/moves/use/roll';
import { skillsFor } from '../../../rules/sojourner/moves/use/use';
import { dieOf, LIMITS } from '../../../rules/sojourner/sheet';
import { DICE } from '../../../rules/sojourner/tables';
import { Toggle } from '../../../ui/controls/Button';
import { optionsOf, Segmented, type Option } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Fold } from '../../../ui/layout/Fold';
import { Wrap } from '../../../ui/layout/Layout';
import { ModifierStepper, ModifierToggles } from '../../common/entries/ModifierControls';
import { TableChip } from '../dossier/TableSettings';

export interface ControlsProps {
  use: Use;
  set: (change: Partial<Command<'use'>>) => void;
}

function SkillChoice({ use: { sheet, ability, item, skill }, set }: ControlsProps): ReactNode {
  const skills = optionsOf(skillsFor(sheet, ability, item), (name) => `${name} d${dieOf(sheet, name)}`);
  if (skills.length < 2 || skill === null) return null;
  const Control = skills.length > 2 ? Select : Segmented;
  return (
    <Control label="Skill" options={skills} value={skill} onChange={(name: string) => set({ skill: name })} />
  );
}

type Kind = number | 'number';
const KINDS: Option<Kind>[] = [
  ...optionsOf(DICE, (sides) => `d${sides}`),
  { value: 'number', label: '…', name: 'A number' },
];

function OppositionChoice({ use, set }: ControlsProps): ReactNode {
  const against = oppositionTo(use);
  const oppositionOf = (kind: Kind): Opposition => (kind === 'number' ? { number: 4 } : { die: kind });
  const kind = against && ('die' in against ? against.die : 'number');
  return (
    <>
      <Segmented<Kind>
        captioned
        label={`Against ${use.ability.roll?.against}`}
        options={KINDS}
        value={kind ?? undefined}
        onChange={(value) => set({ against: oppositionOf(value) })}
      />
      {against && 'number' in against && (
        <Stepper
          label="Their result"
          {...LIMITS.track}
          value={against.number}
          onChange={(number) => set({ against: { number } })}
        />
      )}
    </>
  );
}

export function RollControls({ use, set, fixedSkill }: ControlsProps & { fixedSkill: boolean }): ReactNode {
  const { command, ability } = use;
  const opposed = ability.roll?.against !== undefined && !command.foe;
  const lines = edgeLines(use);
  const toggles = (asked: boolean): ReactNode => (
    <ModifierToggles
      offered={lines.filter((line) => line.asked === asked)}
      toggled={command.toggled}
      onChange={(toggled) => set({ toggled })}
    />
  );
  return (
    <>
      {!fixedSkill && <SkillChoice use={use} set={set} />}
      {opposed && <OppositionChoice use={use} set={set} />}
      <Wrap>{toggles(true)}</Wrap>
      <ModifierStepper
        label="Other Edge"
        value={command.modifier}
        onChange={(modifier) => set({ modifier })}
      />
      <Fold label="More…" beside={<TableChip />}>
        <ModifierStepper
          label="Add to the result"
          value={command.bonus}
          onChange={(bonus) => set({ bonus })}
        />
        <Wrap>
          {opposed && (
            <Toggle on={command.against === null} onChange={(on) => set({ against: on ? null : undefined })}>
              Roll only my dice
            </Toggle>
          )}
          {toggles(false)}
        </Wrap>
      </Fold>
    </>
  );
}
