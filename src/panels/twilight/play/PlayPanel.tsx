import { Crosshair, Eye, Footprints, Hand, HeartCrack, Snowflake, Sword, Swords } from 'lucide';
import type { ReactNode } from 'react';
import { isRanged } from '../../../rules/twilight/moves/attack';
import { conditionsOf } from '../../../rules/twilight/readings';
import {
  ATTRIBUTES,
  LETTERS,
  sidesOf,
  SKILLS_OF,
  type Attribute,
  type Skill,
} from '../../../rules/twilight/tables';
import { FIGURES } from '../../../rules/twilight/text/figures';
import { Button } from '../../../ui/controls/Button';
import { Die } from '../../../ui/display/Die';
import { Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { RatingGrid } from '../../common/creation/RatingGrid';
import { Condition, Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { InjuryChips } from '../../common/year-zero/Injuries';
import { useSheet } from '../bound';
import { INJURIES } from '../entries';
import { AttackTray } from './AttackTray';
import { ActionsTray, HitTray, SightTray } from './combat-trays';
import { CoolnessTray, PoolTray } from './rolls';

const GROUPS = ATTRIBUTES.map((attribute): (Attribute | Skill)[] => [attribute, ...SKILLS_OF[attribute]]);

function StepDie({ level }: { level: number }): ReactNode {
  const sides = sidesOf(level);
  return (
    <>
      {LETTERS[level]} {sides > 0 && <Die sides={sides} face={sides} size="small" label={`D${sides}`} />}
    </>
  );
}

export function PlayPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  return (
    <>
      <Wrap>
        {conditionsOf(sheet).map((condition) => (
          <Condition
            key={condition}
            topic={condition === 'Overloaded' ? 'Encumbrance' : condition}
            tone="bad"
          >
            {condition}
          </Condition>
        ))}
        <InjuryChips kind={INJURIES} lethal={({ limit }) => limit !== null} />
      </Wrap>
      <RatingGrid
        groups={GROUPS}
        show={(rating) => <StepDie level={sheet.ratings[rating]} />}
        onRoll={(rating) =>
          open(<PoolTray title={rating} rating={rating} command={{ type: 'skill', rating }} />)
        }
      />
      {sheet.weapons.map((weapon) => (
        <Row
          key={weapon.id}
          verb="Roll"
          icon={isRanged(weapon) ? Crosshair : Sword}
          title={weapon.name}
          detail={FIGURES.weapons(weapon).filter(Boolean).join(' · ')}
          onClick={() => open(<AttackTray id={weapon.id} />)}
        />
      ))}
      <Section title="Combat">
        <Pairs>
          <Move name="Take a hit" icon={HeartCrack}>
            <HitTray />
          </Move>
          <Move name="Coolness under fire" icon={Snowflake} rolls>
            <CoolnessTray />
          </Move>
          <Move name="Take an action" icon={Footprints}>
            <ActionsTray />
          </Move>
          <Move name="Line of sight" icon={Eye}>
            <SightTray />
          </Move>
          <Move name="Unarmed" icon={Hand} rolls>
            <AttackTray id={null} />
          </Move>
          {!sheet.combat && (
            <Button look="tile" icon={Swords} onClick={() => dispatch({ type: 'combat', on: true })}>
              Start combat
            </Button>
          )}
        </Pairs>
      </Section>
    </>
  );
}
