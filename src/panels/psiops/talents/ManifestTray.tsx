import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { isPanic } from '../../../rules/psiops/moves/condition/stress';
import { maxHp } from '../../../rules/psiops/sheet';
import { markOf } from '../../../rules/psiops/tables/marks';
import { talentRule } from '../../../rules/psiops/tables/talents';
import { talentDetail } from '../../../rules/psiops/text/talents';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented, type Option } from '../../../ui/controls/Segmented';
import { Hint } from '../../../ui/layout/Layout';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { RollControls } from '../rolls/RollControls';
import { Target } from '../../common/rolling/Target';

const USES = [
  { value: true, label: 'To attack' },
  { value: false, label: 'Another use' },
];
const TARGETS = [
  { value: false, label: 'Yourself' },
  { value: true, label: 'An ally' },
];
const AFFLICTIONS: Option<Command<'manifest'>['removes']>[] = [
  { value: 'stress', label: '1D6 stress' },
  { value: 'fatigue', label: 'Fatigue' },
  { value: 'other', label: 'Something else' },
];

export function ManifestTray({ name }: { name: string }): ReactNode {
  const { sheet } = useSheet();
  const { strike, instant } = talentRule(name);
  const talent = sheet.talents.find((each) => each.name === name);
  const [command, set] = useForm<Command<'manifest'>>({
    type: 'manifest',
    talent: name,
    offensive: true,
    onAlly: instant === 'heals' && sheet.hp === maxHp(sheet),
    removes: 'stress',
  });
  const panics = optionsOf([...new Set(sheet.effects.filter(isPanic))]);

  return (
    <RollTray title={name} subtitle="manifest" foe={command.foe} command={command}>
      {talent && <Hint>{talentDetail(talent)}</Hint>}
      {(instant === 'chokes' || markOf(name)) && (
        <Target value={command.foe} onChange={(foe) => set({ foe })} />
      )}
      {strike?.optional && (
        <Segmented
          label="Use"
          options={USES}
          value={command.offensive}
          onChange={(offensive) => set({ offensive })}
        />
      )}
      {(instant === 'heals' || instant === 'recovers') && (
        <Segmented
          label="Target"
          options={TARGETS}
          value={command.onAlly}
          onChange={(onAlly) => set({ onAlly, removes: 'stress' })}
        />
      )}
      {instant === 'recovers' && (
        <Segmented
          captioned
          label="Remove"
          options={[...AFFLICTIONS, ...(command.onAlly ? [] : panics)]}
          value={command.removes}
          onChange={(removes) => set({ removes })}
        />
      )}
      <RollControls options={command} set={set} />
    </RollTray>
  );
}
