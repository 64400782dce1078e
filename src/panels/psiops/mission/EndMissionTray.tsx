import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { canLearnSkill } from '../../../rules/psiops/moves/career/dossier';
import { ATTRIBUTE_CAP, type Advance } from '../../../rules/psiops/moves/career/mission';
import { activeDrive } from '../../../rules/psiops/moves/career/service-record';
import { ATTRIBUTES } from '../../../rules/psiops/tables/attributes';
import { DRIVES } from '../../../rules/psiops/tables/drives';
import { SKILLS } from '../../../rules/psiops/tables/skills';
import { driveText } from '../../../rules/psiops/text/drives';
import { today } from '../../../store/today';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { AttributeChoice } from '../rolls/RollControls';

const ANSWERS = [
  { value: false, label: 'No' },
  { value: true, label: 'Yes, I advance' },
];

function Reward({
  advance,
  onChange,
}: {
  advance: Advance;
  onChange: (advance: Advance) => void;
}): ReactNode {
  const { sheet } = useSheet();
  const skills = SKILLS.filter((name) => canLearnSkill(sheet, name));
  const attribute = ATTRIBUTES.find((each) => sheet.attributes[each] < ATTRIBUTE_CAP) ?? 'strength';
  const rewards: Record<Advance['reward'], Advance> = {
    hp: { reward: 'hp' },
    attribute: { reward: 'attribute', attribute },
    talent: { reward: 'talent' },
    skill: { reward: 'skill', name: skills[0] ?? 'Science' },
  };
  const options: { value: Advance['reward']; label: string }[] = [
    { value: 'hp', label: `+1D${sheet.houseRules.hpAdvanceDie} HP` },
    { value: 'attribute', label: 'Attribute' },
    { value: 'talent', label: 'Talent' },
    { value: 'skill', label: 'Skill' },
  ];
  return (
    <>
      <Segmented
        captioned
        label="Reward"
        options={options}
        value={advance.reward}
        onChange={(reward) => onChange(rewards[reward])}
      />
      {advance.reward === 'attribute' && (
        <AttributeChoice
          value={advance.attribute}
          onChange={(value) => onChange({ ...advance, attribute: value })}
        />
      )}
      {advance.reward === 'skill' && (
        <Select<string>
          label="New skill"
          options={optionsOf(skills)}
          value={advance.name}
          onChange={(name) => onChange({ ...advance, name })}
        />
      )}
    </>
  );
}

const KEEP = 'Keep it';
const ROLL = 'Roll a new one';

export function EndMissionTray(): ReactNode {
  const { sheet } = useSheet();
  const [command, set] = useForm<Command<'endMission'>>({ type: 'endMission', today: today() });
  const { advance, newDrive, untreated } = command;
  const drive = activeDrive(sheet);
  const drives = optionsOf<string>([KEEP, ROLL, ...DRIVES.filter((name) => name !== sheet.drive?.name)]);

  function chooseDrive(choice: string): void {
    set({ newDrive: choice === KEEP ? undefined : { name: choice === ROLL ? undefined : choice } });
  }

  return (
    <RollTray title="Mission’s end" command={command} size="tall" action="End mission" preview>
      <Row title={drive || 'No drive'} detail={driveText(drive, sheet.drive).question} />
      <Segmented
        label="Did you advance?"
        options={ANSWERS}
        value={Boolean(advance)}
        onChange={(yes) => set({ advance: yes ? { reward: 'hp' } : undefined, newDrive: undefined })}
      />
      {advance && (
        <>
          <Reward advance={advance} onChange={(value) => set({ advance: value })} />
          <Select
            label="Your drive from now on"
            options={drives}
            value={newDrive ? (newDrive.name ?? ROLL) : KEEP}
            onChange={chooseDrive}
          />
        </>
      )}
      {sheet.injuries > 0 && (
        <Wrap>
          <Toggle on={untreated} onChange={(on) => set({ untreated: on })}>
            No medical care
          </Toggle>
        </Wrap>
      )}
    </RollTray>
  );
}
