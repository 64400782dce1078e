import type { ReactNode } from 'react';
import { alien } from '../../rules/alien/game';
import { isDeadly } from '../../rules/alien/moves/harm';
import { FEEDS, LIMITS, type Injury, type Sheet, type Weapon } from '../../rules/alien/sheet';
import { ATTRIBUTES, SKILLS, SPANS } from '../../rules/alien/tables';
import { FIGURES } from '../../rules/alien/text/figures';
import { MODIFIER_LIMITS } from '../../rules/core/sheet/entries';
import { signed } from '../../rules/core/sheet/numbers';
import { Button, Toggle } from '../../ui/controls/Button';
import { Check } from '../../ui/controls/Checks';
import { optionsOf, orNone, Segmented } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Stepper } from '../../ui/controls/Stepper';
import { Pairs, Wrap } from '../../ui/layout/Layout';
import { entryKinds, type FormProps } from '../common/entries/kind';
import { useTrays } from '../common/frame/use-trays';
import { Weight } from '../common/year-zero/Weight';
import { useSheet } from './bound';
import { PoolTray, RANGE_OPTIONS } from './play/rolls';

const FEED_NAMES = { nothing: 'Needs none', ammo: 'A magazine', 'single shot': 'One shot' } as const;

function TalentForm({ bind }: FormProps<Sheet['talents'][number]>): ReactNode {
  const attributes = orNone('Nothing', optionsOf(ATTRIBUTES));
  return (
    <>
      <Select label="Allows a second push on" options={attributes} {...bind('secondPush')} />
      <Wrap>
        <Check {...bind('thrifty')}>Two fewer supply dice</Check>
      </Wrap>
    </>
  );
}

function GearForm({ entry, edit, bind }: FormProps<Sheet['gear'][number]>): ReactNode {
  return (
    <>
      <Weight {...bind('quarters')} />
      <Stepper
        label="Armor"
        {...LIMITS.figure}
        value={entry.armor}
        onChange={(armor) => edit({ armor, worn: entry.worn || entry.armor === 0 })}
      />
      <Wrap>{entry.armor > 0 && <Check {...bind('worn')}>Worn</Check>}</Wrap>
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

function WeaponForm({ entry, edit, bind }: FormProps<Weapon>): ReactNode {
  const { dispatch } = useSheet();
  const figure = (key: 'damage' | 'ammo' | 'fullAmmo' | 'reloads', label: string): ReactNode => (
    <Stepper
      label={label}
      {...LIMITS.figure}
      value={entry[key]}
      onChange={(value) => edit({ [key]: value })}
    />
  );
  return (
    <>
      <Wrap>
        {entry.feed !== 'nothing' && (
          <Button look="chip" tone="accent" onClick={() => dispatch({ type: 'reload', id: entry.id })}>
            Reload
          </Button>
        )}
        <Toggle
          on={entry.melee}
          onChange={(melee) =>
            edit({ melee, feed: melee ? 'nothing' : 'ammo', minRange: 0, maxRange: melee ? 0 : 2 })
          }
        >
          Close combat
        </Toggle>
        <Check {...bind('piercing')}>Armor piercing</Check>
        <Check {...bind('fullAuto')}>Full auto</Check>
      </Wrap>
      <Stepper
        label="Bonus dice"
        {...MODIFIER_LIMITS}
        value={entry.bonus}
        text={signed(entry.bonus)}
        onChange={(bonus) => edit({ bonus })}
      />
      {figure('damage', 'Damage')}
      <Pairs>
        <Select label="Shortest range" options={RANGE_OPTIONS} {...bind('minRange')} />
        <Select label="Longest range" options={RANGE_OPTIONS} {...bind('maxRange')} />
      </Pairs>
      <Segmented
        captioned
        label="Ammunition"
        options={optionsOf(FEEDS, (feed) => FEED_NAMES[feed])}
        {...bind('feed')}
      />
      {entry.feed !== 'nothing' && figure('ammo', 'Ammo')}
      {entry.feed === 'ammo' && figure('fullAmmo', 'Ammo when full')}
      {entry.feed !== 'nothing' && figure('reloads', 'Reloads')}
      <Weight {...bind('quarters')} />
    </>
  );
}

const LIMIT_OPTIONS = orNone('Not lethal', optionsOf(SPANS));

function InjuryForm({ entry, edit, bind }: FormProps<Injury>): ReactNode {
  const { dispatch } = useSheet();
  const { replace } = useTrays();
  const injury = entry.id;
  return (
    <>
      <Segmented captioned label="A death roll every" options={LIMIT_OPTIONS} {...bind('limit')} />
      {entry.limit && (
        <>
          {isDeadly(entry) && (
            <Wrap>
              <Button
                look="chip"
                tone="good"
                onClick={() => dispatch({ type: 'treated', injury, success: true })}
              >
                First aid worked
              </Button>
              <Button
                look="chip"
                tone="bad"
                onClick={() => dispatch({ type: 'treated', injury, success: false })}
              >
                First aid failed{entry.limit === 'round' && ': you die'}
              </Button>
              <Button
                look="chip"
                onClick={() =>
                  replace(
                    <PoolTray
                      title="First aid"
                      rating="Medical Aid"
                      command={{ type: 'treatSelf', injury }}
                    />,
                  )
                }
              >
                Treat yourself
              </Button>
            </Wrap>
          )}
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
      <Stepper label="Days to heal" {...LIMITS.days} {...bind('days')} />
      <Wrap>
        <Check {...bind('surgery')}>Needs surgery</Check>
      </Wrap>
    </>
  );
}

const kind = entryKinds(alien, FIGURES, [...ATTRIBUTES, ...SKILLS]);

export const TALENTS = kind('talents', 'Talents', 'a talent', TalentForm);
export const GEAR = kind('gear', 'Gear and armor', 'gear', GearForm);
export const SUPPLIES = kind('supplies', 'Supplies', 'a supply', SupplyForm);
export const WEAPONS = kind('weapons', 'Weapons', 'a weapon', WeaponForm);
export const INJURIES = kind('injuries', 'Injuries and trauma', 'an injury', InjuryForm);
