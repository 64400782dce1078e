import type { ReactNode } from 'react';
import { MODIFIER_LIMITS } from '../../rules/core/sheet/entries';
import { signed } from '../../rules/core/sheet/numbers';
import { twilight } from '../../rules/twilight/game';
import {
  LIMITS,
  WEAPON_SKILLS,
  type Gear,
  type Injury,
  type Sheet,
  type Weapon,
} from '../../rules/twilight/sheet';
import { ATTRIBUTES, LOCATIONS, SKILLS, SPANS } from '../../rules/twilight/tables';
import { FIGURES } from '../../rules/twilight/text/figures';
import { Button, Toggle } from '../../ui/controls/Button';
import { Check } from '../../ui/controls/Checks';
import { flipped } from '../../ui/controls/form';
import { optionsOf, orNone, Segmented } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Stepper } from '../../ui/controls/Stepper';
import { Wrap } from '../../ui/layout/Layout';
import { entryKinds, type FormProps } from '../common/entries/kind';
import { useTrays } from '../common/frame/use-trays';
import { Weight } from '../common/year-zero/Weight';
import { useSheet } from './bound';
import { CommandField } from './bound-trays';
import { WeaponCare } from './play/AttackTray';
import { PoolTray } from './play/rolls';

function SpecialtyForm({ bind }: FormProps<Sheet['specialties'][number]>): ReactNode {
  return (
    <Wrap>
      <Check {...bind('loadCarrier')}>Lets you carry 4 more</Check>
    </Wrap>
  );
}

function GearForm({ entry, edit, bind }: FormProps<Gear>): ReactNode {
  const { replace } = useTrays();
  const { id, reliability, armor, covers } = entry;
  return (
    <>
      <Wrap>
        <Check {...bind('packed')}>In the backpack</Check>
        <Toggle on={reliability !== null} onChange={(on) => edit({ reliability: on ? 5 : null })}>
          A tool or vehicle
        </Toggle>
        {reliability !== null && (
          <Button
            look="chip"
            onClick={() =>
              replace(
                <PoolTray title="Repair" rating="Tech" command={{ type: 'repair', list: 'gear', id }} />,
              )
            }
          >
            Repair
          </Button>
        )}
      </Wrap>
      {reliability !== null && (
        <Stepper
          label="Reliability"
          {...LIMITS.figure}
          value={reliability}
          onChange={(value) => edit({ reliability: value })}
        />
      )}
      <Weight {...bind('quarters')} />
      <Stepper
        label="Armor"
        {...LIMITS.figure}
        value={armor}
        onChange={(value) => edit({ armor: value, covers: covers.length ? covers : ['torso'] })}
      />
      <Wrap>
        {armor > 0 &&
          LOCATIONS.map((location) => (
            <Toggle
              key={location}
              on={covers.includes(location)}
              onChange={() => edit({ covers: flipped(covers, location) })}
            >
              {location}
            </Toggle>
          ))}
      </Wrap>
    </>
  );
}

function WeaponForm({ entry, edit, bind }: FormProps<Weapon>): ReactNode {
  const { id, skill, magazine, loaded, spare } = entry;
  const figure = (
    key: 'damage' | 'crit' | 'rateOfFire' | 'reliability' | 'range',
    label: string,
  ): ReactNode => (
    <Stepper
      label={label}
      {...LIMITS[key === 'range' ? 'rounds' : 'figure']}
      value={entry[key]}
      onChange={(value) => edit({ [key]: value })}
    />
  );
  const flag = (key: 'packed' | 'handy' | 'shotgun' | 'jammed', label: string): ReactNode => (
    <Toggle on={entry[key]} onChange={(on) => edit({ [key]: on })}>
      {label}
    </Toggle>
  );
  const setSkill = (value: Weapon['skill']): void =>
    edit({ skill: value, ...(value === 'Close Combat' && { magazine: 0, rateOfFire: 0 }) });
  return (
    <>
      <WeaponCare weapon={entry} />
      <Select label="Skill" options={optionsOf(WEAPON_SKILLS)} value={skill} onChange={setSkill} />
      {figure('damage', 'Damage')}
      {figure('crit', 'Crit')}
      <Stepper
        label="Armor modifier"
        {...MODIFIER_LIMITS}
        value={entry.armorModifier}
        text={signed(entry.armorModifier)}
        onChange={(armorModifier) => edit({ armorModifier })}
      />
      {figure('reliability', 'Reliability')}
      {skill !== 'Close Combat' && (
        <>
          {figure('rateOfFire', 'Rate of fire')}
          {figure('range', 'Range in hexes')}
          <Stepper
            label="Magazine"
            {...LIMITS.rounds}
            leap={10}
            value={magazine}
            onChange={(value) => edit({ magazine: value })}
          />
          <Stepper
            label="Loaded"
            min={0}
            max={magazine}
            leap={10}
            value={loaded}
            onChange={(value) => edit({ loaded: value })}
          />
          <Stepper
            label="Spare rounds"
            {...LIMITS.rounds}
            leap={10}
            value={spare}
            onChange={(value) => edit({ spare: value })}
          />
        </>
      )}
      <Weight {...bind('quarters')} />
      <Wrap>
        {flag('packed', 'In the backpack')}
        {flag('handy', 'Pistol, carbine or SMG')}
        {flag('shotgun', 'Shotgun')}
        {flag('jammed', 'Jammed')}
      </Wrap>
      <CommandField
        label="Blast"
        value={entry.blast}
        command={(blast) => ({ type: 'entry', list: 'weapons', id, edit: { blast } })}
      />
    </>
  );
}

const LIMIT_OPTIONS = orNone('Not lethal', optionsOf(SPANS));

function InjuryForm({ entry, bind }: FormProps<Injury>): ReactNode {
  const { dispatch } = useSheet();
  const { replace } = useTrays();
  const injury = entry.id;
  return (
    <>
      <Segmented captioned label="Location" options={optionsOf(LOCATIONS)} {...bind('location')} />
      <Segmented captioned label="A death save every" options={LIMIT_OPTIONS} {...bind('limit')} />
      {entry.limit && (
        <Wrap>
          <Button look="chip" tone="good" onClick={() => dispatch({ type: 'treated', injury })}>
            Medical aid worked
          </Button>
          <Button
            look="chip"
            onClick={() =>
              replace(
                <PoolTray
                  title="Treat yourself"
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
      <Stepper label="Days to heal" {...LIMITS.rounds} {...bind('days')} />
    </>
  );
}

const kind = entryKinds(twilight, FIGURES, [...ATTRIBUTES, ...SKILLS, 'Coolness under fire']);

export const SPECIALTIES = kind('specialties', 'Specialties', 'a specialty', SpecialtyForm);
export const GEAR = kind('gear', 'Gear and armor', 'gear', GearForm);
export const WEAPONS = kind('weapons', 'Weapons', 'a weapon', WeaponForm);
export const INJURIES = kind('injuries', 'Injuries', 'an injury', InjuryForm);
