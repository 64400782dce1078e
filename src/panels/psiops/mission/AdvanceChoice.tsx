import type { ReactNode } from 'react';
import { ATTRIBUTE_CAP, type Advance } from '../../../rules/psiops/moves/career/advances';
import { canLearnSkill } from '../../../rules/psiops/moves/career/dossier';
import { ATTRIBUTES } from '../../../rules/psiops/tables/attributes';
import { SKILLS } from '../../../rules/psiops/tables/skills';
import { TALENTS } from '../../../rules/psiops/tables/talents';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { useSheet } from '../bound';
import { AttributeChoice } from '../rolls/RollControls';

const ANSWERS = [
  { value: false, label: 'No' },
  { value: true, label: 'Yes, I advance' },
];
const ROLL_IT = { value: undefined, label: 'Roll it' };

interface AdvanceChoiceProps {
  advance: Advance | undefined;
  onChange: (advance: Advance | undefined) => void;
  /** What would be rolled can be picked instead, as can what is on the sheet already. */
  isCorrection?: boolean;
}

function Reward({ advance, onChange, isCorrection }: AdvanceChoiceProps & { advance: Advance }): ReactNode {
  const { sheet } = useSheet();
  const { hpAdvanceDie } = sheet.houseRules;
  const unlearned = SKILLS.filter((name) => canLearnSkill(sheet, name));
  const skills = isCorrection ? new Set([...SKILLS, ...sheet.skills.map(({ name }) => name)]) : unlearned;
  const talents = new Set([...TALENTS, ...sheet.talents.map(({ name }) => name)]);
  const attribute = ATTRIBUTES.find((each) => sheet.attributes[each] < ATTRIBUTE_CAP) ?? 'strength';
  const rewards: Record<Advance['reward'], Advance> = {
    hp: { reward: 'hp' },
    attribute: { reward: 'attribute', attribute },
    talent: { reward: 'talent' },
    skill: { reward: 'skill', name: unlearned[0] ?? 'Science' },
  };
  const options: { value: Advance['reward']; label: string }[] = [
    { value: 'hp', label: `+1D${hpAdvanceDie} HP` },
    { value: 'attribute', label: 'Attribute' },
    { value: 'talent', label: 'Talent' },
    { value: 'skill', label: 'Skill' },
  ];
  const amounts = Array.from({ length: hpAdvanceDie }, (_, index) => ({
    value: index + 1,
    label: `+${index + 1}`,
  }));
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
          options={optionsOf([...skills])}
          value={advance.name}
          onChange={(name) => onChange({ ...advance, name })}
        />
      )}
      {isCorrection && advance.reward === 'talent' && (
        <Select<string | undefined>
          label="New talent"
          options={[ROLL_IT, ...optionsOf([...talents])]}
          value={advance.name}
          onChange={(name) => onChange({ ...advance, name })}
        />
      )}
      {isCorrection && advance.reward === 'hp' && (
        <Select<number | undefined>
          label="HP gained"
          options={[ROLL_IT, ...amounts]}
          value={advance.amount}
          onChange={(amount) => onChange({ ...advance, amount })}
        />
      )}
    </>
  );
}

export function AdvanceChoice({ advance, ...props }: AdvanceChoiceProps): ReactNode {
  return (
    <>
      <Segmented
        label="Did you advance?"
        options={ANSWERS}
        value={Boolean(advance)}
        onChange={(yes) => props.onChange(yes ? { reward: 'hp' } : undefined)}
      />
      {advance && <Reward advance={advance} {...props} />}
    </>
  );
}
