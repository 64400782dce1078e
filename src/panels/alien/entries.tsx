import type { ReactNode } from 'react';
import { alien } from '../../rules/alien/game';
import { isDeadly } from '../../rules/alien/moves/harm/harm';
import { FEEDS, LIMITS, type Injury, type Sheet, type Weapon } from '../../rules/alien/sheet';
import { ATTRIBUTES, SKILLS, SPANS } from '../../rules/alien/tables';
import { FIGURES } from '../../rules/alien/text/figures';
import { MODIFIER_LIMITS, SCORES } from '../../rules/core/sheet/entries';
import { signed } from '../../rules/core/sheet/numbers';
import { Button } from '../../ui/controls/Button';
import { Check } from '../../ui/controls/Checks';
import { optionsOf, orNone, Segmented } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Stepper } from '../../ui/controls/Stepper';
import { Pairs, Wrap } from '../../ui/layout/Layout';
import { Figure, Quantity } from '../common/entries/Figure';
import { entryKinds, type FormProps } from '../common/entries/kind';
import { OnSheet } from '../common/entries/OnSheet';
import { useTrays } from '../common/frame/use-trays';
import { InjuryRow } from '../common/year-zero/Injuries';
import { KindChoice, WEAPON_STARTS } from '../common/year-zero/WeaponKind';
import { Weight } from '../common/year-zero/Weight';
import { useSheet } from './bound';
import { PoolTray, RANGE_OPTIONS } from './play/rolls';

const FEED_NAMES = { nothing: 'No ammo', ammo: 'A magazine', 'single shot': 'One shot' } as const;

function TalentForm({ bind }: FormProps<Sheet['talents'][number]>): ReactNode {
  const attributes = orNone('Nothing', optionsOf(ATTRIBUTES));
  return (
    <>
      <Select label="Allows a second push on" options={attributes} {...bind('secondPush')} />
      <Wrap>
        <Check {...bind('thrifty')}>Two fewer supply dice</Check>
        <Check {...bind('doubleLoad')}>Carries twice as much</Check>
      </Wrap>
    </>
  );
}

function GearForm({ entry, edit, bind }: FormProps<Sheet['gear'][number]>): ReactNode {
  return (
    <>
      <Pairs>
        <Quantity {...bind('quantity')} />
        <Weight {...bind('quarters')} />
        <Figure
          label="Armor"
          limits={LIMITS.figure}
          value={entry.armor}
          onChange={(armor) => edit({ armor, worn: entry.worn || entry.armor === 0 })}
        />
      </Pairs>
      <Wrap>
        {entry.armor > 0 && <Check {...bind('worn')}>Worn</Check>}
        <Check {...bind('stored')}>Not carried</Check>
      </Wrap>
    </>
  );
}

function SupplyForm({ bind }: FormProps<Sheet['supplies'][number]>): ReactNode {
  return (
    <>
      <Stepper label="Rating" {...LIMITS.figure} {...bind('rating')} />
      <Wrap>
        <Check {...bind('breathing')}>Breathing it: roll every stretch</Check>
      </Wrap>
    </>
  );
}

function WeaponForm({ entry: { kind, feed }, bind }: FormProps<Weapon>): ReactNode {
  const isGun = kind !== 'melee' && kind !== 'thrown';
  const figure = (key: 'damage' | 'ammo' | 'fullAmmo' | 'reloads', label: string): ReactNode => (
    <Figure label={label} limits={LIMITS.figure} {...bind(key)} />
  );
  return (
    <>
      <KindChoice {...bind('kind')} />
      <Pairs>
        <Figure label="Bonus dice" limits={MODIFIER_LIMITS} {...bind('bonus')} />
        {figure('damage', 'Damage')}
        <Weight {...bind('quarters')} />
        <Quantity {...bind('quantity')} />
        {feed === 'ammo' && figure('fullAmmo', 'Ammo when full')}
        {feed !== 'nothing' && figure('ammo', 'Ammo now')}
        {feed !== 'nothing' && figure('reloads', 'Reloads')}
        {feed !== 'nothing' && <Weight label="Reload weight" {...bind('reloadQuarters')} />}
      </Pairs>
      <Pairs>
        {isGun && <Select label="Shortest range" options={RANGE_OPTIONS} {...bind('minRange')} />}
        {kind !== 'melee' && <Select label="Longest range" options={RANGE_OPTIONS} {...bind('maxRange')} />}
      </Pairs>
      {(isGun || feed !== 'nothing') && (
        <Segmented
          label="Ammunition"
          options={optionsOf(FEEDS, (each) => FEED_NAMES[each])}
          {...bind('feed')}
        />
      )}
      <Wrap>
        <Check {...bind('piercing')}>Armor piercing</Check>
        {isGun && <Check {...bind('fullAuto')}>Full auto</Check>}
        <Check {...bind('stored')}>Not carried</Check>
      </Wrap>
    </>
  );
}

const LIMIT_OPTIONS = orNone('Not lethal', optionsOf(SPANS));

function FirstAid({ entry }: { entry: Injury }): ReactNode {
  const { dispatch } = useSheet();
  const { replace } = useTrays();
  const injury = entry.id;
  return (
    <Wrap>
      <Button look="chip" tone="good" onClick={() => dispatch({ type: 'treated', injury, success: true })}>
        First aid worked
      </Button>
      <Button look="chip" tone="bad" onClick={() => dispatch({ type: 'treated', injury, success: false })}>
        First aid failed{entry.limit === 'round' && ': you die'}
      </Button>
      <Button
        look="chip"
        onClick={() =>
          replace(<PoolTray title="First aid" rating="Medical Aid" command={{ type: 'treatSelf', injury }} />)
        }
      >
        Treat yourself
      </Button>
    </Wrap>
  );
}

function InjuryForm({ entry, edit, bind }: FormProps<Injury>): ReactNode {
  return (
    <>
      <Segmented captioned label="A death roll every" options={LIMIT_OPTIONS} {...bind('limit')} />
      {entry.limit && (
        <>
          <OnSheet>{isDeadly(entry) && <FirstAid entry={entry} />}</OnSheet>
          <Stepper
            label="Death roll modifier"
            {...MODIFIER_LIMITS}
            value={entry.deathModifier}
            text={signed(entry.deathModifier)}
            onChange={(deathModifier) => edit({ deathModifier })}
          />
          <Stepper label="Death rolls survived" min={0} max={3} {...bind('survived')} />
        </>
      )}
      <Pairs>
        <Figure label="Days to heal" limits={LIMITS.days} {...bind('days')} />
        <InjuryRow {...bind('row')} />
      </Pairs>
      <Wrap>
        <Check {...bind('surgery')}>Needs surgery</Check>
      </Wrap>
    </>
  );
}

const kind = entryKinds(alien, FIGURES, [...ATTRIBUTES, ...SKILLS, ...SCORES]);

export const TALENTS = kind('talents', 'Talents', 'a talent', TalentForm);
export const GEAR = kind('gear', 'Gear and armor', 'gear', GearForm);
export const SUPPLIES = kind('supplies', 'Supplies', 'a supply', SupplyForm);
export const WEAPONS = { ...kind('weapons', 'Weapons', 'a weapon', WeaponForm), starts: WEAPON_STARTS };
export const INJURIES = kind('injuries', 'Injuries and trauma', 'an injury', InjuryForm);
