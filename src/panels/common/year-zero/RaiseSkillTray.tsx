import type { ReactNode } from 'react';
import { Toggle } from '../../../ui/Button';
import { useForm } from '../../../ui/form';
import { Wrap } from '../../../ui/Layout';
import type { Option } from '../../../ui/Segmented';
import { Select } from '../../../ui/Select';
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
