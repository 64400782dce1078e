import type { ReactNode } from 'react';
import { BASIC_ABILITIES } from '../../../rules/sojourner/moves/abilities/catalogue';
import { isMelee, isMissile } from '../../../rules/sojourner/moves/items';
import type { Item } from '../../../rules/sojourner/sheet';
import { useSheet } from '../bound';
import { UseTray } from './UseTray';

// Trays that hold an ability's several ways.

export function WeaponTray({ item }: { item: Item }): ReactNode {
  const among = [...(isMelee(item) ? ['Harm', 'Vex'] : []), ...(isMissile(item) ? ['Shoot'] : [])];
  return <UseTray title={item.name} ability={among[0] ?? 'Shoot'} among={among} item={item.id} />;
}

export function BrawlTray(): ReactNode {
  return <UseTray title="Brawl" ability="Jab" among={['Jab', 'Wrestle']} />;
}

export function ReadiedTray({ name }: { name: string }): ReactNode {
  const own = useSheet().sheet.abilities.find((ability) => ability.name === name);
  const among = BASIC_ABILITIES.flatMap((each) => ((each.family ?? each.name) === name ? each.name : []));
  return <UseTray title={name} ability={among[0] ?? own?.id ?? 'Skill roll'} among={among} />;
}
