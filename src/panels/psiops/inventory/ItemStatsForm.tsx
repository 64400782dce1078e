import type { ReactNode } from 'react';
import { signed } from '../../../rules/core/sheet/numbers';
import { isHelmet } from '../../../rules/psiops/moves/gear/armor';
import { FEEDS, ITEM_LIMITS, type Item, type Weapon } from '../../../rules/psiops/moves/gear/item';
import { WEAPON_CLASSES } from '../../../rules/psiops/tables/ranges';
import { Toggle } from '../../../ui/controls/Button';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Pairs, Wrap } from '../../../ui/layout/Layout';

export type Stats = Pick<Item, 'size' | 'bundle' | 'weapon' | 'armor' | 'uses'>;

const SIZES = ['No slot', 'One slot', 'Bulky'].map((label, value) => ({ value, label }));
const ARMOR_KINDS = optionsOf(['Suit', 'Helmet', 'Shield'] as const);
const FEED_NAMES = {
  nothing: 'Nothing',
  ammo: 'Ammo',
  'single use': 'Itself',
  grenades: 'A grenade',
} as const;
const NEW_WEAPON: Weapon = { class: 'Melee', damage: 1, feed: 'nothing', ammo: 0, blast: false };

function armorKind(stats: Stats): 'Suit' | 'Helmet' | 'Shield' {
  if (!stats.armor?.bonus) return 'Suit';
  return isHelmet({ kind: null, ...stats }) ? 'Helmet' : 'Shield';
}

function WeaponForm({ weapon, onChange }: { weapon: Weapon; onChange: (weapon: Weapon) => void }): ReactNode {
  const set = (change: Partial<Weapon>): void => onChange({ ...weapon, ...change });
  function setClass(type: Weapon['class']): void {
    // A gun most likely takes ammo, and a blade none. The player can say otherwise.
    if (type === 'Melee') set({ class: type, feed: 'nothing' });
    else set({ class: type, feed: weapon.feed === 'nothing' ? 'ammo' : weapon.feed });
  }
  return (
    <>
      <Pairs>
        <Select
          label="Ranges as"
          options={optionsOf(WEAPON_CLASSES)}
          value={weapon.class}
          onChange={setClass}
        />
        <Select
          label="An attack uses"
          options={optionsOf(FEEDS, (feed) => FEED_NAMES[feed])}
          value={weapon.feed}
          onChange={(feed) => set({ feed })}
        />
      </Pairs>
      {weapon.damage !== null && (
        <Stepper
          label="Damage"
          {...ITEM_LIMITS.damage}
          value={weapon.damage}
          text={signed(weapon.damage)}
          onChange={(damage) => set({ damage })}
        />
      )}
      <Wrap>
        <Toggle on={weapon.blast} onChange={(blast) => set({ blast })}>
          Blast
        </Toggle>
        <Toggle on={weapon.damage === null} onChange={(on) => set({ damage: on ? null : 1 })}>
          Deals no damage
        </Toggle>
      </Wrap>
    </>
  );
}

export function ItemStatsForm({
  stats,
  onChange,
}: {
  stats: Stats;
  onChange: (change: Partial<Stats>) => void;
}): ReactNode {
  const { size, bundle, weapon, armor, uses } = stats;
  return (
    <>
      <Segmented label="Size" options={SIZES} value={size} onChange={(value) => onChange({ size: value })} />
      <Wrap>
        <Toggle on={Boolean(weapon)} onChange={(on) => onChange({ weapon: on ? NEW_WEAPON : null })}>
          Weapon
        </Toggle>
        <Toggle
          on={Boolean(armor)}
          onChange={(on) => onChange({ armor: on ? { value: 1, bonus: false } : null })}
        >
          Armor
        </Toggle>
        <Toggle on={Boolean(uses)} onChange={(on) => onChange({ uses: on ? { left: 3, full: 3 } : null })}>
          Limited uses
        </Toggle>
        <Toggle on={bundle} onChange={(on) => onChange({ bundle: on })}>
          Bundle
        </Toggle>
      </Wrap>
      {weapon && <WeaponForm weapon={weapon} onChange={(value) => onChange({ weapon: value })} />}
      {armor && (
        <>
          <Segmented
            label="Kind of armor"
            options={ARMOR_KINDS}
            value={armorKind(stats)}
            onChange={(kind) =>
              onChange({
                armor: { ...armor, bonus: kind !== 'Suit', helmet: kind === 'Helmet' || undefined },
              })
            }
          />
          <Stepper
            label="Armor value"
            {...ITEM_LIMITS.armor}
            value={armor.value}
            onChange={(value) => onChange({ armor: { ...armor, value } })}
          />
        </>
      )}
      {uses && (
        <Stepper
          label="Uses when full"
          {...ITEM_LIMITS.uses}
          value={uses.full}
          onChange={(full) => onChange({ uses: { ...uses, full } })}
        />
      )}
    </>
  );
}
