import { Eye, Footprints, Hand, HeartCrack, Snowflake } from 'lucide';
import type { ReactNode } from 'react';
import { countedName } from '../../../rules/core/sheet/entries';
import { diceFor, offeredModifiers, ratingsFor } from '../../../rules/twilight/moves/skill-roll';
import { conditionsOf } from '../../../rules/twilight/readings';
import type { Weapon } from '../../../rules/twilight/sheet';
import { ATTRIBUTES, SKILLS_OF, type Attribute, type Skill } from '../../../rules/twilight/tables';
import { Track } from '../../../ui/display/Track';
import { QuickGrid, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { RatingGrid } from '../../common/creation/RatingGrid';
import { useLeftOn } from '../../common/entries/left-on';
import { OutOfPlay } from '../../common/frame/OutOfPlay';
import { FightSwitch } from '../../common/frame/Round';
import { Condition, Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { ReloadButton, weaponIcon, WeaponRows } from '../../common/year-zero/WeaponRow';
import { useSheet } from '../bound';
import { Later } from '../later';

const GROUPS = ATTRIBUTES.map((attribute): (Attribute | Skill)[] => [attribute, ...SKILLS_OF[attribute]]);

function diceText(sides: readonly number[]): string {
  return sides.map((each) => `D${each}`).join('+');
}

function weaponDetail({ magazine, loaded, spare, damage, jammed, reliability, packed }: Weapon): string {
  const rounds = magazine > 0 ? `${loaded} of ${magazine} · ${spare} spare` : `damage ${damage}`;
  return [rounds, jammed && 'jammed', reliability === 0 && 'broken', packed && 'packed']
    .filter(Boolean)
    .join(' · ');
}

export function PlayPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const { toggledFor } = useLeftOn();
  // A reload takes a roll only in combat.
  function reload(weapon: number): void {
    if (sheet.combat)
      open(<Later.PoolTray title="Reload" rating="Ranged Combat" command={{ type: 'reload', weapon }} />);
    else dispatch({ type: 'reload', weapon });
  }
  const chips = (
    <Wrap>
      {conditionsOf(sheet).map((condition) => (
        <Condition key={condition} topic={condition === 'Overloaded' ? 'Encumbrance' : condition} tone="bad">
          {condition}
        </Condition>
      ))}
      {sheet.injuries.length > 0 && <Later.Injuries />}
    </Wrap>
  );
  if (sheet.dead) return <OutOfPlay where="on the State tab">{chips}</OutOfPlay>;
  return (
    <>
      {chips}
      <WeaponRows weapons={sheet.weapons}>
        {(weapon) => (
          <Row
            key={weapon.id}
            verb="Roll"
            icon={weaponIcon(weapon)}
            title={countedName(weapon)}
            detail={weapon.quantity > 0 ? weaponDetail(weapon) : 'none left'}
            badge={
              weapon.magazine > 0 ? (
                <Track shape="rounds" filled={weapon.loaded} total={weapon.magazine} tone="warn" />
              ) : undefined
            }
            actions={
              weapon.loaded < weapon.magazine && (
                <ReloadButton name={weapon.name} onClick={() => reload(weapon.id)} />
              )
            }
            onClick={() => open(<Later.AttackTray id={weapon.id} />)}
          />
        )}
      </WeaponRows>
      <QuickGrid>
        <Move name="Take damage" quick="Take damage" icon={HeartCrack}>
          <Later.HitTray />
        </Move>
        <Move name="Coolness under fire" quick="Coolness" icon={Snowflake} rolls>
          <Later.CoolnessTray />
        </Move>
        <Move name="Take an action" quick="Action" icon={Footprints}>
          <Later.ActionsTray />
        </Move>
        <Move name="Line of sight" quick="Line of sight" icon={Eye}>
          <Later.SightTray />
        </Move>
        <Move name="Unarmed" quick="Unarmed" icon={Hand} rolls>
          <Later.AttackTray id={null} />
        </Move>
        <FightSwitch
          on={sheet.combat !== null}
          onClick={() => dispatch({ type: 'combat', on: !sheet.combat })}
        />
      </QuickGrid>
      <RatingGrid
        groups={GROUPS}
        show={(rating) =>
          diceText(
            diceFor(sheet, rating, toggledFor(rating, offeredModifiers(sheet, ratingsFor(rating), {}))),
          )
        }
        onRoll={(rating) =>
          open(<Later.PoolTray title={rating} rating={rating} command={{ type: 'skill', rating }} />)
        }
      />
    </>
  );
}
