import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import type { Command } from '../../../rules/psiops/game';
import { today } from '../../../store/today';
import { Button } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { Hint, Section } from '../../../ui/layout/Layout';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { AddItemTray } from '../inventory/AddItemTray';
import { GrenadeTypes, Loadout } from '../inventory/Loadout';

export function StartMissionTray({ named = '' }: { named?: string }): ReactNode {
  const { drive } = useSheet().sheet;
  const { open } = useTrays();
  const [name, setName] = useState(named);
  const command: Command = { type: 'startMission', name, today: today() };
  return (
    <RollTray title="New mission" command={command} size="tall" action="Deploy" preview>
      <Field label="Name" value={name} maxLength={NAME_LENGTH} onChange={setName} />
      <Section title="Loadout" aside="with the basic kit">
        <Loadout />
        <Button icon={Plus} onClick={() => open(<AddItemTray />)}>
          Add equipment
        </Button>
        <GrenadeTypes />
      </Section>
      {drive?.name === 'Flux' && <Hint>Flux: deploying rolls the drive that you play this mission.</Hint>}
    </RollTray>
  );
}
