import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { OWED_NAMES, type OwedRoll } from '../../../rules/psiops/moves/condition/owed';
import type { RollOptions } from '../../../rules/psiops/moves/rolls/modifiers';
import type { Attribute } from '../../../rules/psiops/tables/attributes';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Hint } from '../../../ui/layout/Layout';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { AttributeChoice, RollControls } from './RollControls';

const ROLLS = {
  wound: { type: 'woundRoll', hint: 'Find out how bad it is. If you live, you carry an injury.' },
  conscious: { type: 'stayConscious', hint: 'On 7 or more you stay awake.' },
  stress: { type: 'stressCheck', hint: 'Fail and you panic. Reach 13 and you transcend.' },
  insertion: { type: 'insertion', hint: 'Say how you arrive, and roll the attribute that fits.' },
} as const;

export function OwedRollTray({ roll }: { roll: OwedRoll }): ReactNode {
  const { wound } = useSheet().sheet.owed;
  const { type, hint } = ROLLS[roll];
  const [options, set] = useForm<RollOptions & { attribute: Attribute; nonLethal: boolean }>({
    attribute: 'tactics',
    nonLethal: wound?.lethal === false,
  });
  const command: Command = { ...options, type };
  const toggles = roll === 'wound' && (
    <Toggle on={options.nonLethal} onChange={(nonLethal) => set({ nonLethal })}>
      Not lethal
    </Toggle>
  );
  return (
    <RollTray title={OWED_NAMES[roll]} command={command}>
      <Hint>{hint}</Hint>
      {roll === 'insertion' && (
        <AttributeChoice value={options.attribute} onChange={(attribute) => set({ attribute })} />
      )}
      <RollControls options={options} set={set} action={roll === 'stress'} toggles={toggles} />
    </RollTray>
  );
}
