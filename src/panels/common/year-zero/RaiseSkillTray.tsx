import type { ReactNode } from 'react';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import type { Option } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Wrap } from '../../../ui/layout/Layout';
import { RollTray } from '../rolling/RollTray';

/** `skills` are labelled with their cost. */
export function RaiseSkillTray({ skills }: { skills: readonly Option<string>[] }): ReactNode {
  const [command, set] = useForm({ type: 'raiseSkill', skill: skills[0]?.value ?? '', taught: false });
  return (
    <RollTray<typeof command> title="Raise a skill" command={command} action="Spend XP" size="medium" preview>
      <Select label="Skill" options={skills} value={command.skill} onChange={(skill) => set({ skill })} />
      <Wrap>
        <Toggle on={command.taught} onChange={(taught) => set({ taught })}>
          Taught for a shift
        </Toggle>
      </Wrap>
    </RollTray>
  );
}
