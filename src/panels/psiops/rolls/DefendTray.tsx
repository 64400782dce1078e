import type { ReactNode } from 'react';
import { signed } from '../../../rules/core/sheet/numbers';
import type { Command } from '../../../rules/psiops/game';
import { armorOf } from '../../../rules/psiops/moves/gear/armor';
import { swarmStats } from '../../../rules/psiops/moves/rolls/table-tools';
import { Amount } from '../../../ui/controls/Amount';
import { Toggle } from '../../../ui/controls/Button';
import { Wrap } from '../../../ui/layout/Layout';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { AttributeChoice, CoverChoice, RollControls } from './RollControls';

const HIT_LABELS = {
  ignoresArmor: 'Ignores armor',
  nonLethal: 'Not lethal',
  sameRound: 'Already hit this round',
  suppresses: 'Suppressing fire',
};
type HitFlag = keyof typeof HIT_LABELS;
type HitFlags = Partial<Record<HitFlag, boolean>>;

const RARE_FLAGS: HitFlag[] = ['ignoresArmor', 'nonLethal', 'suppresses'];

function HitToggles({
  flags,
  options,
  set,
}: {
  flags: HitFlag[];
  options: HitFlags;
  set: (change: HitFlags) => void;
}): ReactNode {
  const { worstHit } = useSheet().sheet;
  return flags
    .filter((flag) => flag !== 'sameRound' || worstHit)
    .map((flag) => (
      <Toggle key={flag} on={options[flag]} onChange={(on) => set({ [flag]: on })}>
        {HIT_LABELS[flag]}
      </Toggle>
    ));
}

export function DefendTray({ given }: { given?: Command<'defend'> }): ReactNode {
  const { sheet } = useSheet();
  const enemyDamage = sheet.swarm > 0 ? swarmStats(sheet.swarm).damage : 0;
  const [command, set] = useFightForm<Command<'defend'>>(
    given ?? { type: 'defend', attribute: 'reflexes', enemyDamage },
    // A swarm that has shrunk may hit less hard, and then its own figure returns.
    {
      attribute: 'defence',
      cover: 'cover',
      prone: 'prone',
      ...(!given && { enemyDamage: `enemy damage ${enemyDamage}` }),
    },
  );
  const toggles = (
    <>
      <Toggle on={command.prone} onChange={(prone) => set({ prone })}>
        Prone
      </Toggle>
      <HitToggles
        flags={[...RARE_FLAGS.filter((flag) => given?.[flag]), 'sameRound']}
        options={command}
        set={set}
      />
    </>
  );
  const moreToggles = (
    <HitToggles flags={RARE_FLAGS.filter((flag) => !given?.[flag])} options={command} set={set} />
  );
  const against = command.attacker ? `against ${command.attacker} · your ` : '';
  return (
    <RollTray title="Defend" subtitle={`${against}armor ${armorOf(sheet)}`} command={command}>
      <AttributeChoice value={command.attribute} onChange={(attribute) => set({ attribute })} />
      <Amount
        label="Enemy’s damage"
        min={-9}
        from={-1}
        max={9}
        value={command.enemyDamage}
        text={signed}
        onChange={(value) => set({ enemyDamage: value })}
      />
      <CoverChoice label="Your cover" value={command.cover} onChange={(cover) => set({ cover })} />
      <RollControls options={command} set={set} toggles={toggles} moreToggles={moreToggles} />
    </RollTray>
  );
}

export function DamageTray({ given }: { given?: Command<'damage'> }): ReactNode {
  const { sheet } = useSheet();
  const [command, set] = useFightForm<Command<'damage'>>(
    given ?? { type: 'damage', amount: armorOf(sheet) + 1 },
    { cover: 'cover' },
  );
  return (
    <RollTray
      title="Take damage"
      subtitle={`armor ${armorOf(sheet)}`}
      command={command}
      size="medium"
      action="Take it"
      preview
    >
      <Amount
        label="Damage before armor"
        min={1}
        max={99}
        value={command.amount}
        onChange={(amount) => set({ amount })}
      />
      <CoverChoice label="Your cover" value={command.cover} onChange={(cover) => set({ cover })} />
      <Wrap>
        <HitToggles flags={['ignoresArmor', 'nonLethal', 'sameRound']} options={command} set={set} />
      </Wrap>
    </RollTray>
  );
}
