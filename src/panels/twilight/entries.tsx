import type { ReactNode } from 'react';
import { MODIFIER_LIMITS } from '../../rules/core/sheet/entries';
import { twilight } from '../../rules/twilight/game';
import type { RepairCommand } from '../../rules/twilight/combat/attack';
import { blastPowerOf } from '../../rules/twilight/combat/blast';
import { isAimed } from '../../rules/twilight/combat/weapons';
import { LIMITS, SIDES, type Vehicle, type Gear, type Injury, type Weapon } from '../../rules/twilight/sheet';
import { ATTRIBUTES, LOCATIONS, SKILLS, SPANS } from '../../rules/twilight/tables';
import { FIGURES } from '../../rules/twilight/text/figures';
import { Button, Toggle } from '../../ui/controls/Button';
import { Check } from '../../ui/controls/Checks';
import { flipped } from '../../ui/controls/form';
import { optionsOf, orNone, Segmented } from '../../ui/controls/Segmented';
import { Hint, Pairs, Wrap } from '../../ui/layout/Layout';
import { Figure, Quantity } from '../common/entries/Figure';
import { entryKinds, type FormProps } from '../common/entries/kind';
import { OnSheet } from '../common/entries/OnSheet';
import { useTrays } from '../common/frame/use-trays';
import { InjuryRow } from '../common/year-zero/Injuries';
import { KindChoice, WEAPON_STARTS } from '../common/year-zero/WeaponKind';
import { Weight } from '../common/year-zero/Weight';
import { useSheet } from './bound';
import { PoolTray } from './play/rolls';

function Repair({ list, id }: Pick<RepairCommand, 'list' | 'id'>): ReactNode {
  const { replace } = useTrays();
  return (
    <Button
      look="chip"
      onClick={() =>
        replace(<PoolTray title="Repair" rating="Tech" command={{ type: 'repair', list, id }} />)
      }
    >
      Repair
    </Button>
  );
}

function GearForm({ entry, edit, bind }: FormProps<Gear>): ReactNode {
  const { id, reliability, armor, covers } = entry;
  return (
    <>
      <Pairs>
        <Quantity {...bind('quantity')} />
        <Weight {...bind('quarters')} />
        <Figure label="Armor" limits={LIMITS.figure} {...bind('armor')} />
        {reliability !== null && (
          <Figure
            label="Reliability"
            limits={LIMITS.figure}
            value={reliability}
            onChange={(value) => edit({ reliability: value })}
          />
        )}
      </Pairs>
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
      <Wrap>
        <Check {...bind('packed')}>In the backpack</Check>
        <Toggle on={reliability !== null} onChange={(on) => edit({ reliability: on ? 5 : null })}>
          A tool
        </Toggle>
        {reliability !== null && (
          <OnSheet>
            <Repair list="gear" id={id} />
          </OnSheet>
        )}
      </Wrap>
    </>
  );
}

function WeaponForm({ entry, bind, textField }: FormProps<Weapon>): ReactNode {
  const { id, kind, magazine, reliability, blast } = entry;
  const isGun = isAimed(entry);
  const hasBlast = kind === 'thrown' || kind === 'heavy' || blast !== '';
  return (
    <>
      <KindChoice {...bind('kind')} />
      <Pairs>
        <Figure label="Damage" limits={LIMITS.figure} {...bind('damage')} />
        <Figure label="Crit" limits={LIMITS.figure} {...bind('crit')} />
        <Figure label="Armor modifier" limits={MODIFIER_LIMITS} {...bind('armorModifier')} />
        {kind !== 'thrown' && <Figure label="Reliability" limits={LIMITS.figure} {...bind('reliability')} />}
        {kind !== 'melee' && <Figure label="Range in hexes" limits={LIMITS.rounds} {...bind('range')} />}
        {isGun && (
          <>
            <Figure label="Rate of fire" limits={LIMITS.figure} {...bind('rateOfFire')} />
            <Figure label="Magazine" limits={LIMITS.rounds} {...bind('magazine')} />
            <Figure label="Loaded" limits={{ min: 0, max: magazine }} {...bind('loaded')} />
            <Figure label="Spare rounds" limits={LIMITS.rounds} {...bind('spare')} />
            <Weight label="Mag weight" {...bind('reloadQuarters')} />
          </>
        )}
        <Weight {...bind('quarters')} />
        <Quantity {...bind('quantity')} />
      </Pairs>
      {hasBlast && textField('blast', 'Blast')}
      {hasBlast && blastPowerOf(entry) === 0 && (
        <Hint>Enter A, B, C or D, and its attacks roll the blast.</Hint>
      )}
      <Wrap>
        <Check {...bind('packed')}>In the backpack</Check>
        {kind === 'rifle' && <Check {...bind('handy')}>Carbine or SMG</Check>}
        {isGun && <Check {...bind('shotgun')}>Shotgun</Check>}
        {isGun && <Check {...bind('jammed')}>Jammed</Check>}
        {reliability < 5 && (
          <OnSheet>
            <Repair list="weapons" id={id} />
          </OnSheet>
        )}
      </Wrap>
    </>
  );
}

function VehicleForm({ entry: { id, reliability }, bind, textField }: FormProps<Vehicle>): ReactNode {
  return (
    <>
      <Pairs>
        <Figure label="Fuel" limits={LIMITS.bulk} {...bind('fuel')} />
        <Figure label="Tank holds" limits={LIMITS.bulk} {...bind('tank')} />
        <Figure label="Liters a hex" limits={LIMITS.rounds} {...bind('fuelUse')} />
        <Figure label="Reliability" limits={LIMITS.figure} {...bind('reliability')} />
        <Figure label="Travel on road" limits={LIMITS.rounds} {...bind('travelOnRoad')} />
        <Figure label="Travel off road" limits={LIMITS.rounds} {...bind('travelOffRoad')} />
        <Figure label="Combat on road" limits={LIMITS.rounds} {...bind('combatOnRoad')} />
        <Figure label="Combat off road" limits={LIMITS.rounds} {...bind('combatOffRoad')} />
        {SIDES.map((side) => (
          <Figure key={side} label={`Armor, ${side}`} limits={LIMITS.figure} {...bind(side)} />
        ))}
        <Figure label="Cargo aboard" limits={LIMITS.bulk} {...bind('carrying')} />
        <Figure label="Cargo at most" limits={LIMITS.bulk} {...bind('cargo')} />
      </Pairs>
      {textField('fuelType', 'Kind of fuel')}
      <Wrap>
        {reliability < 5 && (
          <OnSheet>
            <Repair list="vehicles" id={id} />
          </OnSheet>
        )}
      </Wrap>
    </>
  );
}

const LIMIT_OPTIONS = orNone('Not lethal', optionsOf(SPANS));

function MedicalAid({ injury }: { injury: number }): ReactNode {
  const { dispatch } = useSheet();
  const { replace } = useTrays();
  return (
    <Wrap>
      <Button look="chip" tone="good" onClick={() => dispatch({ type: 'treated', injury })}>
        Medical aid worked
      </Button>
      <Button
        look="chip"
        onClick={() =>
          replace(
            <PoolTray title="Treat yourself" rating="Medical Aid" command={{ type: 'treatSelf', injury }} />,
          )
        }
      >
        Treat yourself
      </Button>
    </Wrap>
  );
}

function InjuryForm({ entry, bind }: FormProps<Injury>): ReactNode {
  return (
    <>
      <Segmented captioned label="Location" options={optionsOf(LOCATIONS)} {...bind('location')} />
      <Segmented captioned label="A death save every" options={LIMIT_OPTIONS} {...bind('limit')} />
      <OnSheet>{entry.limit && <MedicalAid injury={entry.id} />}</OnSheet>
      <Pairs>
        <Figure label="Days to heal" limits={LIMITS.rounds} {...bind('days')} />
        <InjuryRow {...bind('row')} />
      </Pairs>
    </>
  );
}

const kind = entryKinds(twilight, FIGURES, [...ATTRIBUTES, ...SKILLS, 'Coolness under fire']);

export const SPECIALTIES = kind('specialties', 'Specialties', 'a specialty');
export const GEAR = kind('gear', 'Gear and armor', 'gear', GearForm);
export const WEAPONS = { ...kind('weapons', 'Weapons', 'a weapon', WeaponForm), starts: WEAPON_STARTS };
export const VEHICLES = kind('vehicles', 'Vehicles', 'a vehicle', VehicleForm);
export const INJURIES = kind('injuries', 'Injuries', 'an injury', InjuryForm);
