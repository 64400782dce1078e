import { Bomb, Crosshair, Hand, Sword } from 'lucide';
import type { ReactNode } from 'react';
import type { Item } from '../../../rules/psiops/moves/gear/item';
import { itemFigures } from '../../../rules/psiops/moves/gear/item-figures';
import { whereIs } from '../../../rules/psiops/moves/gear/slots';
import { carriedWeapons } from '../../../rules/psiops/moves/gear/weapons';
import { Button } from '../../../ui/controls/Button';
import { Track } from '../../../ui/display/Track';
import { Pairs, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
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

/** Guns get a line each, for their ammo. The rest share lines. */
export function Attacks(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const weapons = carriedWeapons(sheet);
  const isGun = ({ weapon }: Item): boolean => weapon?.feed === 'ammo';
  return (
    <Section title="Attack">
      {weapons.filter(isGun).map((item) => (
        <Gun key={item.id} item={item} />
      ))}
      <Pairs>
        {weapons
          .filter((item) => !isGun(item))
          .map(({ id, name, weapon }) => (
            <Button
              key={id}
              look="tile"
              icon={weapon?.class === 'Melee' ? Sword : Bomb}
              aria-label={`Roll ${name}`}
              onClick={() => open(<Later.AttackTray means={id} />)}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        <Button
          look="tile"
          icon={Hand}
          aria-label="Roll Unarmed"
          onClick={() => open(<Later.AttackTray means="unarmed" />)}
        >
          Unarmed
        </Button>
      </Pairs>
    </Section>
  );
}
