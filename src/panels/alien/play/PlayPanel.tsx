import { Battery, Footprints, Hand, HeartCrack, Hourglass, Siren } from 'lucide';
import type { ReactNode } from 'react';
import { offeredModifiers, poolFor } from '../../../rules/alien/moves/skill-roll';
import { needsReload } from '../../../rules/alien/moves/supplies';
import { heldConditions } from '../../../rules/alien/readings';
import { notStored, skillOf, type Weapon } from '../../../rules/alien/sheet';
import { AMBUSHING, ATTRIBUTES, HIDING, SKILLS_OF, type Rating } from '../../../rules/alien/tables';
import { countedName } from '../../../rules/core/sheet/entries';
import { plural } from '../../../rules/core/sheet/numbers';
import { Track } from '../../../ui/display/Track';
import { QuickGrid, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { RatingGrid } from '../../common/creation/RatingGrid';
import { useLeftOn } from '../../common/entries/left-on';
import { OutOfPlay } from '../../common/frame/OutOfPlay';
import { Condition, Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { ReloadButton, weaponIcon, WeaponRows } from '../../common/year-zero/WeaponRow';
import { useSheet } from '../bound';
import { Later } from '../later';

const GROUPS = ATTRIBUTES.map((attribute): Rating[] => [attribute, ...SKILLS_OF[attribute]]);

type Dice = ReturnType<typeof poolFor>;

function Pool({ base, stress }: Dice): ReactNode {
  return (
    <>
      {base}
      {stress > 0 && <small>+{stress}</small>}
    </>
  );
}

function weaponDetail({ damage, feed, ammo, reloads }: Weapon, { base, stress }: Dice): string {
  const dice = stress > 0 ? `${base}+${stress} dice` : plural(base, 'die', 'dice');
  return `${dice} · damage ${damage}${feed === 'nothing' ? '' : ` · ammo ${ammo} · ${reloads} spare`}`;
}

export function PlayPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const { toggledFor } = useLeftOn();
  function diceOf(rating: Rating, weapon?: Weapon): Dice {
    const used = { weapon: weapon?.id };
    const toggled = toggledFor(weapon?.name ?? rating, offeredModifiers(sheet, rating, used));
    const modifiers = weapon ? [{ source: weapon.name, amount: weapon.bonus }] : [];
    return poolFor(sheet, { rating, modifiers }, { ...used, toggled, obeys: true });
  }
  const chips = (
    <Wrap>
      {heldConditions(sheet).map(({ id, label }) => (
        <Condition key={id} topic={id} tone={id === HIDING || id === AMBUSHING ? 'good' : 'bad'}>
          {label}
        </Condition>
      ))}
      {sheet.injuries.length > 0 && <Later.Injuries />}
    </Wrap>
  );
  if (sheet.dead) return <OutOfPlay where="on the State tab">{chips}</OutOfPlay>;
  return (
    <>
      {chips}
      <WeaponRows weapons={notStored(sheet.weapons)}>
        {(weapon) => (
          <Row
            key={weapon.id}
            verb="Roll"
            icon={weaponIcon(weapon)}
            title={countedName(weapon)}
            detail={weapon.quantity > 0 ? weaponDetail(weapon, diceOf(skillOf(weapon), weapon)) : 'none left'}
            badge={
              weapon.feed === 'nothing' ? undefined : (
                <Track
                  shape="rounds"
                  filled={weapon.ammo}
                  total={weapon.feed === 'ammo' ? Math.max(weapon.ammo, weapon.fullAmmo) : 1}
                  tone="warn"
                />
              )
            }
            actions={
              needsReload(weapon) && (
                <ReloadButton
                  name={weapon.name}
                  onClick={() => dispatch({ type: 'reload', id: weapon.id })}
                />
              )
            }
            onClick={() => open(<Later.AttackTray id={weapon.id} />)}
          />
        )}
      </WeaponRows>
      <QuickGrid>
        <Move name="Take damage" quick="Take damage" icon={HeartCrack}>
          <Later.DamageTray />
        </Move>
        <Move name="Panic" quick="Panic" icon={Siren} rolls>
          <Later.PanicTray />
        </Move>
        <Move name="Supply" quick="Supply" icon={Battery} rolls>
          <Later.SupplyTray />
        </Move>
        <Move name="Rest, or pass time" quick="Rest" icon={Hourglass}>
          <Later.TimeTray />
        </Move>
        <Move name="Unarmed" quick="Unarmed" icon={Hand} rolls>
          <Later.AttackTray id={null} />
        </Move>
        <Move name="Stealth" quick="Stealth" icon={Footprints}>
          <Later.StealthTray />
        </Move>
      </QuickGrid>
      <RatingGrid
        groups={GROUPS}
        show={(rating) => <Pool {...diceOf(rating)} />}
        onRoll={(rating) => open(<Later.SkillTray given={{ type: 'skill', rating }} />)}
      />
    </>
  );
}
