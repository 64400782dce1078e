import { Bomb, Cloud, Crosshair, Hand, Sword, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import type { Item } from '../../../rules/psiops/moves/gear/item';
import { itemFigures } from '../../../rules/psiops/moves/gear/item-figures';
import { whereIs } from '../../../rules/psiops/moves/gear/slots';
import { carriedWeapons } from '../../../rules/psiops/moves/gear/weapons';
import { Track } from '../../../ui/display/Track';
import { Row } from '../../../ui/layout/Row';
import { Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { Later } from '../later';

function Gun({ item }: { item: Item }): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const ammo = item.weapon?.ammo ?? 0;
  const detail = [...itemFigures({ weapon: item.weapon }), ammo ? `${ammo} ammo` : 'empty'];
  if (whereIs(sheet, item) === 'backpack') detail.push('in the backpack');
  return (
    <Row
      verb="Roll"
      title={item.name}
      detail={detail.join(' · ')}
      icon={Crosshair}
      badge={<Track shape="rounds" filled={ammo} total={sheet.houseRules.fullAmmo} tone="warn" />}
      onClick={() => open(<Later.AttackTray means={item.id} />)}
    />
  );
}

const isGun = ({ weapon }: Item): boolean => weapon?.feed === 'ammo';

/** Each gun gets a line of its own, to show its ammo. */
export function Guns(): ReactNode {
  return carriedWeapons(useSheet().sheet)
    .filter(isGun)
    .map((item) => <Gun key={item.id} item={item} />);
}

function iconOf(weapon: Item['weapon']): IconNode {
  if (weapon?.class === 'Melee') return Sword;
  return weapon?.damage === null ? Cloud : Bomb;
}

export function OtherAttacks(): ReactNode {
  const others = carriedWeapons(useSheet().sheet).filter((item) => !isGun(item));
  return (
    <>
      {others.map(({ id, name, weapon }) => (
        <Move key={id} name={name} quick={name.replace(/ grenade$/, '')} icon={iconOf(weapon)} rolls>
          <Later.AttackTray means={id} />
        </Move>
      ))}
      <Move name="Unarmed" quick="Unarmed" icon={Hand} rolls>
        <Later.AttackTray means="unarmed" />
      </Move>
    </>
  );
}
