import type { ReactNode } from 'react';
import { FIGURES } from '../../rules/alien/figures';
import {
  FEEDS,
  LIMITS,
  type BLANK_ENTRIES,
  type Injury,
  type Sheet,
  type Weapon,
} from '../../rules/alien/sheet';
import { ATTRIBUTES, SKILLS, SPANS } from '../../rules/alien/tables';
import { MODIFIER_LIMITS } from '../../rules/core/entries';
import { signed } from '../../rules/core/numbers';
import { Button, Toggle } from '../../ui/Button';
import { Stepper } from '../../ui/Counter';
import { Pairs, Wrap } from '../../ui/Layout';
import { optionsOf, Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { Weight, type EntryKind, type FormProps } from '../common/pools/Entries';
import { useTrays } from '../common/trays';
import { useCharacter } from './character';
import { PoolTray, RANGE_OPTIONS } from './rolls';

function TalentForm({ entry, edit }: FormProps<Sheet['talents'][number]>): ReactNode {
  const attributes = [{ value: null, label: 'Nothing' }, ...optionsOf(ATTRIBUTES)];
  return (
    <>
      <Select
        label="Allows a second push on"
        options={attributes}
        value={entry.secondPush}
        onChange={(secondPush) => edit({ secondPush })}
      />
      <Wrap>
        <Toggle on={entry.thrifty} onChange={(thrifty) => edit({ thrifty })}>
          Two fewer supply dice
        </Toggle>
      </Wrap>
    </>
  );
}

function GearForm({ entry, edit }: FormProps<Sheet['gear'][number]>): ReactNode {
  return (
    <>
      <Weight quarters={entry.quarters} onChange={(quarters) => edit({ quarters })} />
      <Stepper
        label="Armor"
        {...LIMITS.figure}
        value={entry.armor}
        onChange={(armor) => edit({ armor, worn: entry.worn || entry.armor === 0 })}
      />
      <Wrap>
        {entry.armor > 0 && (
          <Toggle on={entry.worn} onChange={(worn) => edit({ worn })}>
            Worn
          </Toggle>
        )}
      </Wrap>
    </>
  );
}

function SupplyForm({ entry, edit }: FormProps<Sheet['supplies'][number]>): ReactNode {
  return (
    <>
      <Stepper
        label="Rating"
        {...LIMITS.figure}
        value={entry.rating}
        onChange={(rating) => edit({ rating })}
      />
      <Wrap>
        <Toggle on={entry.breathing} onChange={(breathing) => edit({ breathing })}>
          Breathing it: roll every stretch
        </Toggle>
      </Wrap>
    </>
  );
}

function WeaponForm({ entry, edit }: FormProps<Weapon>): ReactNode {
  const { dispatch } = useCharacter();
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
        <Toggle on={entry.piercing} onChange={(piercing) => edit({ piercing })}>
          Armor piercing
        </Toggle>
        <Toggle on={entry.fullAuto} onChange={(fullAuto) => edit({ fullAuto })}>
          Full auto
        </Toggle>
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
        <Select
          label="Least range"
          options={RANGE_OPTIONS}
          value={entry.minRange}
          onChange={(minRange) => edit({ minRange })}
        />
        <Select
          label="Most range"
          options={RANGE_OPTIONS}
          value={entry.maxRange}
          onChange={(maxRange) => edit({ maxRange })}
        />
      </Pairs>
      <Segmented
        captioned
        label="It takes"
        options={optionsOf(FEEDS)}
        value={entry.feed}
        onChange={(feed) => edit({ feed })}
      />
      {entry.feed !== 'nothing' && figure('ammo', 'Ammo')}
      {entry.feed === 'ammo' && figure('fullAmmo', 'Ammo when full')}
      {entry.feed !== 'nothing' && figure('reloads', 'Reloads')}
      <Weight quarters={entry.quarters} onChange={(quarters) => edit({ quarters })} />
    </>
  );
}

const LIMIT_OPTIONS = [{ value: null, label: 'Not lethal' }, ...optionsOf(SPANS)];

function InjuryForm({ entry, edit }: FormProps<Injury>): ReactNode {
  const { dispatch } = useCharacter();
  const { replace } = useTrays();
  const injury = entry.id;
  return (
    <>
      <Segmented
        captioned
        label="A death roll every"
        options={LIMIT_OPTIONS}
        value={entry.limit}
        onChange={(limit) => edit({ limit })}
      />
      {entry.limit && (
        <>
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
              First aid failed
            </Button>
            <Button
              look="chip"
              onClick={() =>
                replace(
                  <PoolTray title="First aid" rating="Medical Aid" command={{ type: 'treatSelf', injury }} />,
                )
              }
            >
              Treat yourself
            </Button>
          </Wrap>
          <Stepper
            label="Death roll modifier"
            {...MODIFIER_LIMITS}
            value={entry.deathModifier}
            text={signed(entry.deathModifier)}
            onChange={(deathModifier) => edit({ deathModifier })}
          />
          <Stepper
            label="Death rolls survived"
            min={0}
            max={3}
            value={entry.survived}
            onChange={(survived) => edit({ survived })}
          />
        </>
      )}
      <Stepper label="Days to heal" {...LIMITS.days} value={entry.days} onChange={(days) => edit({ days })} />
      <Wrap>
        <Toggle on={entry.surgery} onChange={(surgery) => edit({ surgery })}>
          Needs surgery
        </Toggle>
      </Wrap>
    </>
  );
}

type List = keyof typeof BLANK_ENTRIES;

function kind<L extends List>(
  list: L,
  title: string,
  one: string,
  Form: EntryKind<Sheet[L][number]>['Form'],
): EntryKind<Sheet[L][number]> {
  return {
    list,
    title,
    one,
    Form,
    ratings: [...ATTRIBUTES, ...SKILLS],
    figures: FIGURES[list],
    useEntries: () => useCharacter().sheet[list],
  };
}

export const TALENTS = kind('talents', 'Talents', 'a talent', TalentForm);
export const GEAR = kind('gear', 'Gear and armor', 'gear', GearForm);
export const SUPPLIES = kind('supplies', 'Supplies', 'a supply', SupplyForm);
export const WEAPONS = kind('weapons', 'Weapons', 'a weapon', WeaponForm);
export const INJURIES = kind('injuries', 'Injuries and trauma', 'an injury', InjuryForm);
