import {
  Brain,
  Crosshair,
  Footprints,
  Hand,
  HeartCrack,
  PersonStanding,
  Shield,
  Sparkles,
  Unlink,
  Sword,
  Timer,
  Wind,
} from 'lucide';
import type { ReactNode } from 'react';
import { carried, isMelee, isWeapon, isWielded } from '../../../rules/sojourner/moves/items';
import { has, speedOf } from '../../../rules/sojourner/moves/statuses';
import { dieOf, skillNames, skillOf, type Item } from '../../../rules/sojourner/sheet';
import { FIGURES } from '../../../rules/sojourner/text/figures';
import { Button } from '../../../ui/controls/Button';
import { QuickGrid } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { RatingGrid } from '../../common/creation/RatingGrid';
import { OutOfPlay } from '../../common/frame/OutOfPlay';
import { FightSwitch } from '../../common/frame/Round';
import { Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { Chips } from './Chips';
import { Later } from '../later';

function Skills(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const names = skillNames(sheet).toSorted(
    (a, b) => Number(skillOf(sheet, b).physical) - Number(skillOf(sheet, a).physical),
  );
  const half = Math.ceil(names.length / 2);
  return (
    <RatingGrid
      headless
      groups={[names.slice(0, half), names.slice(half)]}
      show={(name) => `d${dieOf(sheet, name)}`}
      onRoll={(skill) => open(<Later.UseTray ability="Skill roll" skill={skill} />)}
    />
  );
}

function Weapon({ item }: { item: Item }): ReactNode {
  const { dispatch } = useSheet();
  const { open } = useTrays();
  const { id, name, twoHanded } = item;
  const icon = isMelee(item) ? Sword : Crosshair;
  if (isWielded(item)) {
    const detail = FIGURES.items(item).slice(1, -1).filter(Boolean).join(' · ');
    return (
      <Row
        verb="Roll"
        icon={icon}
        title={name}
        detail={detail}
        onClick={() => open(<Later.WeaponTray item={item} />)}
      />
    );
  }
  const place = twoHanded ? 'two hands' : 'one hand';
  const wield = (
    <Button
      look="chip"
      aria-label={`Wield ${name}`}
      onClick={() => dispatch({ type: 'entry', list: 'items', id, edit: { place } })}
    >
      Wield
    </Button>
  );
  return <Row icon={icon} title={name} detail={item.place} actions={wield} />;
}

function Moves(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <QuickGrid>
      <Move name="Take damage" quick="Take damage" icon={HeartCrack}>
        <Later.HarmTray />
      </Move>
      {has(sheet, 'Prone') && (
        <Move name="Stand Up" quick="Stand Up" icon={PersonStanding}>
          <Later.UseTray ability="Stand Up" />
        </Move>
      )}
      {has(sheet, 'Grappled') && (
        <Move name="Escape" quick="Escape" icon={Unlink} rolls>
          <Later.UseTray ability="Escape" />
        </Move>
      )}
      <Move name="Defend" quick="Defend" icon={Shield} rolls>
        <Later.UseTray title="Defend" ability="Dodge" among={['Dodge', 'Guard']} />
      </Move>
      <Move name="Reposition" quick={`Reposition · Speed ${speedOf(sheet).speed}`} icon={Footprints}>
        <Later.UseTray ability="Reposition" />
      </Move>
      <Move name="Rally" quick="Rally" icon={Wind}>
        <Later.UseTray ability="Rally" />
      </Move>
      <Move name="Brawl" quick="Brawl" icon={Hand} rolls>
        <Later.BrawlTray />
      </Move>
      <Move name="Focus" quick="Focus" icon={Brain} rolls>
        <Later.UseTray ability="Focus" />
      </Move>
      {sheet.abilities.map(
        ({ id, name, cost, skill }) =>
          cost && (
            <Move key={id} name={name} quick={name} icon={Sparkles} rolls={skill !== null}>
              <Later.UseTray ability={id} />
            </Move>
          ),
      )}
      {!sheet.fight && (
        <Move name="Initiative" quick="Initiative" icon={Timer} rolls>
          <Later.UseTray ability="Initiative" />
        </Move>
      )}
      <FightSwitch
        on={sheet.fight !== null}
        onClick={() => dispatch({ type: sheet.fight ? 'endFight' : 'startFight' })}
      />
    </QuickGrid>
  );
}

export function PlayPanel(): ReactNode {
  const { sheet } = useSheet();
  if (sheet.dead)
    return (
      <OutOfPlay where="on the State tab">
        <Chips />
      </OutOfPlay>
    );
  return (
    <>
      <Chips />
      {carried(sheet)
        .filter(isWeapon)
        .map((item) => (
          <Weapon key={item.id} item={item} />
        ))}
      <Moves />
      <Skills />
    </>
  );
}
