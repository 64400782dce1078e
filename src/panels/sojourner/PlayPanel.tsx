import {
  Brain,
  Crosshair,
  Flag,
  Footprints,
  Hand,
  HeartCrack,
  PersonStanding,
  Shield,
  Sword,
  Timer,
  Wind,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FIGURES } from '../../rules/sojourner/figures';
import { isMelee, isMissile, isWielded } from '../../rules/sojourner/items';
import { dieOf, skillNames, skillOf } from '../../rules/sojourner/sheet';
import { has, speedOf } from '../../rules/sojourner/statuses';
import { Button } from '../../ui/Button';
import { Pairs, Section } from '../../ui/Layout';
import { Row } from '../../ui/Row';
import { RatingGrid } from '../common/RatingGrid';
import { Move } from '../common/Shortcuts';
import { useTrays } from '../common/trays';
import { useCharacter } from './character';
import { Chips } from './Chips';
import { HarmTray } from './HarmTray';
import { UseTray } from './use/UseTray';

function Skills(): ReactNode {
  const { sheet } = useCharacter();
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
      onRoll={(skill) => open(<UseTray ability="Skill roll" skill={skill} />)}
    />
  );
}

function Weapons(): ReactNode {
  const { items } = useCharacter().sheet;
  const { open } = useTrays();
  return items.filter(isWielded).map((item) => {
    const among = [...(isMelee(item) ? ['Harm', 'Vex'] : []), ...(isMissile(item) ? ['Shoot'] : [])];
    const [ability] = among;
    return (
      ability && (
        <Row
          key={item.id}
          verb="Roll"
          icon={isMelee(item) ? Sword : Crosshair}
          title={item.name}
          detail={FIGURES.items(item).slice(1, -1).filter(Boolean).join(' · ')}
          onClick={() => open(<UseTray title={item.name} ability={ability} among={among} item={item.id} />)}
        />
      )
    );
  });
}

export function PlayPanel(): ReactNode {
  const { sheet, dispatch } = useCharacter();
  const { speed, sources } = speedOf(sheet);
  return (
    <>
      <Chips />
      <Weapons />
      <Pairs>
        <Move name="Defend" icon={Shield} rolls>
          <UseTray title="Defend" ability="Dodge" among={['Dodge', 'Guard']} />
        </Move>
        <Move name="Take harm" icon={HeartCrack}>
          <HarmTray />
        </Move>
      </Pairs>
      <Skills />
      <Section title={`Speed ${speed}`} aside={sources.length > 1 && sources.join(', ')}>
        <Pairs>
          {sheet.fight ? (
            <Button look="tile" icon={Flag} onClick={() => dispatch({ type: 'endFight' })}>
              End the encounter
            </Button>
          ) : (
            <Move name="Initiative" icon={Timer} rolls>
              <UseTray ability="Initiative" />
            </Move>
          )}
          <Move name="Reposition" icon={Footprints}>
            <UseTray ability="Reposition" />
          </Move>
          <Move name="Rally" icon={Wind}>
            <UseTray ability="Rally" />
          </Move>
          <Move name="Brawl" icon={Hand} rolls>
            <UseTray title="Brawl" ability="Jab" among={['Jab', 'Wrestle']} />
          </Move>
          <Move name="Focus" icon={Brain} rolls>
            <UseTray ability="Focus" />
          </Move>
          {has(sheet, 'Prone') && (
            <Move name="Stand Up" icon={PersonStanding}>
              <UseTray ability="Stand Up" />
            </Move>
          )}
          {!sheet.fight && (
            <Button look="tile" icon={Flag} onClick={() => dispatch({ type: 'startFight' })}>
              Join an encounter
            </Button>
          )}
        </Pairs>
      </Section>
    </>
  );
}
