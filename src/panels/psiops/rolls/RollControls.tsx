import { useState, type ReactNode } from 'react';
import { signed } from '../../../rules/core/sheet/numbers';
import { skillLabel } from '../../../rules/psiops/moves/career/dossier';
import { powerOf } from '../../../rules/psiops/moves/condition/powers';
import type { RollOptions } from '../../../rules/psiops/moves/rolls/modifiers';
import { costOf } from '../../../rules/psiops/moves/rolls/momentum';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../../../rules/psiops/tables/attributes';
import { Button, Toggle } from '../../../ui/controls/Button';
import { Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Wrap } from '../../../ui/layout/Layout';
import { useSheet } from '../bound';

export function AttributeChoice({
  value,
  onChange,
}: {
  value: Attribute;
  onChange: (attribute: Attribute) => void;
}): ReactNode {
  const { attributes } = useSheet().sheet;
  const options = ATTRIBUTES.map((attribute) => ({
    value: attribute,
    label: `${attribute.slice(0, 3).toUpperCase()} ${signed(attributes[attribute])}`,
    name: `${ATTRIBUTE_NAMES[attribute]} ${signed(attributes[attribute])}`,
  }));
  return <Segmented label="Attribute" options={options} value={value} onChange={onChange} />;
}

const COVERS = ['No cover', 'Low', 'Medium', 'High'].map((label, value) => ({ value, label }));

export function CoverChoice({
  label,
  value = 0,
  onChange,
}: {
  label: string;
  value?: number;
  onChange: (cover: number) => void;
}): ReactNode {
  return <Segmented captioned label={label} options={COVERS} value={value} onChange={onChange} />;
}

interface OptionProps {
  options: RollOptions;
  set: (change: Partial<RollOptions>) => void;
}

function Skills({ options, set }: OptionProps): ReactNode {
  return useSheet()
    .sheet.skills.map(skillLabel)
    .map((skill, index) => (
      <Toggle
        key={index}
        on={options.skill === skill}
        onChange={(on) => set({ skill: on ? skill : undefined })}
      >
        {skill}
      </Toggle>
    ));
}

interface RollControlsProps extends OptionProps {
  /** False for a roll that is no action roll, and so cannot be pushed or helped. */
  action?: boolean;
  /** This roll's own toggles: those always shown, and those behind "More". */
  toggles?: ReactNode;
  moreToggles?: ReactNode;
  more?: ReactNode;
  /** Something behind "More" is already on. */
  startsUnfolded?: boolean;
}

/** The choices that every 2D6 roll has. The rarer ones stay folded away. */
export function RollControls({
  options,
  set,
  action = true,
  toggles,
  moreToggles,
  more,
  startsUnfolded = false,
}: RollControlsProps): ReactNode {
  const { sheet } = useSheet();
  const [unfolded, setUnfolded] = useState(startsUnfolded);
  const push = costOf(sheet, 'push');
  const flag = (
    key: Exclude<keyof RollOptions, 'modifier' | 'skill' | 'reroll' | 'ticks'>,
    label: string,
  ): ReactNode => (
    <Toggle on={options[key]} onChange={(on) => set({ [key]: on })}>
      {label}
    </Toggle>
  );

  return (
    <>
      <Wrap>
        {toggles}
        {action && flag('push', `Push · ${push} momentum`)}
        {action && flag('assisted', 'Assisted')}
        {flag('advantage', 'Advantage')}
        {flag('disadvantage', 'Disadvantage')}
        {action && sheet.effects.includes('Selfish') && flag('forAlly', 'For an ally')}
        {powerOf(sheet, 'Microkinesis') && flag('tiny', 'Tiny parts')}
        {action && <Skills options={options} set={set} />}
        {!unfolded && (
          <Button look="chip" onClick={() => setUnfolded(true)}>
            More…
          </Button>
        )}
        {unfolded && (
          <>
            {moreToggles}
            {action && flag('pushEffect', `Push for effect · ${push}`)}
            {action && flag('tension', 'Add tension')}
          </>
        )}
      </Wrap>
      {unfolded && (
        <>
          <Stepper
            label="GM’s modifier"
            min={-9}
            max={9}
            value={options.modifier}
            text={signed(options.modifier ?? 0)}
            onChange={(modifier) => set({ modifier })}
          />
          {more}
        </>
      )}
    </>
  );
}
