import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/twilight/game';
import {
  attackRatings,
  isAimed,
  isRanged,
  mostAmmoDice,
  situationsFor,
  weaponOf,
} from '../../../rules/twilight/combat/weapons';
import { isAtHex, OF_A_TARGET, usualAim } from '../../../rules/twilight/combat/attack-options';
import { blastPowerOf } from '../../../rules/twilight/combat/blast';
import type { Cover } from '../../../rules/twilight/combat/damage';
import { offeredModifiers } from '../../../rules/twilight/moves/skill-roll';
import { LIMITS, skillOf, type Weapon } from '../../../rules/twilight/sheet';
import { BANDS, LOCATIONS } from '../../../rules/twilight/tables';
import { lasting } from '../../../rules/year-zero/pool';
import { Amount } from '../../../ui/controls/Amount';
import { Button, Toggle } from '../../../ui/controls/Button';
import { optionsOf, Segmented, type Option } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { useNumberedInjuries } from '../../common/book/use-book';
import { useTrays } from '../../common/frame/use-trays';
import { Target } from '../../common/rolling/Target';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { useAtTable } from '../../common/table/later';
import { PoolControls } from '../../common/year-zero/PoolControls';
import { TargetArmor } from '../../common/year-zero/TargetArmor';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { PoolTray } from './rolls';

const BAND_OPTIONS = BANDS.map((label, value) => ({ value, label }));
const AIM_OPTIONS: Option<Command<'attack'>['aim']>[] = [
  { value: 'now', label: 'Aim now (a fast action)' },
  { value: 'held', label: 'Aimed already' },
  { value: 'none', label: 'Snap shot' },
  { value: 'scope', label: 'Aimed through a scope' },
  { value: 'stable scope', label: 'Scope, from a stable position' },
];
const EXPLOSIVE_TARGETS = [
  { value: false, label: 'At a hex' },
  { value: true, label: 'Direct hit −2' },
];
export const LOCATION_OPTIONS = [{ value: undefined, label: 'Roll it' }, ...optionsOf(LOCATIONS)];

export function CoverControls({
  label,
  cover,
  onChange,
}: {
  label: string;
  cover?: Cover;
  onChange: (cover: Cover) => void;
}): ReactNode {
  const { rating = 0, partial = true } = cover ?? {};
  return (
    <>
      <Stepper
        label={label}
        {...LIMITS.figure}
        value={rating}
        onChange={(value) => onChange({ rating: value, partial })}
      />
      <Wrap>
        {rating > 0 && (
          <Toggle on={partial} onChange={(on) => onChange({ rating, partial: on })}>
            Head and arms exposed
          </Toggle>
        )}
      </Wrap>
    </>
  );
}

/** The buttons for whatever a weapon needs, such as a reload or clearing a jam. */
function WeaponCare({ weapon }: { weapon: Weapon }): ReactNode {
  const { id, jammed, loaded, magazine, reliability } = weapon;
  const { sheet, dispatch } = useSheet();
  const { replace } = useTrays();
  const reload = `Reload · ${loaded} of ${magazine} in`;
  const chip = (label: string, tray: ReactNode): ReactNode => (
    <Button look="chip" tone="warn" onClick={() => replace(tray)}>
      {label}
    </Button>
  );
  return (
    <Wrap>
      {jammed &&
        chip(
          'Clear the jam',
          <PoolTray
            title="Clear the jam"
            rating={skillOf(weapon)}
            command={{ type: 'clearJam', weapon: id }}
          />,
        )}
      {loaded < magazine && !sheet.combat && (
        <Button look="chip" tone="warn" onClick={() => dispatch({ type: 'reload', weapon: id })}>
          {reload}
        </Button>
      )}
      {loaded < magazine &&
        sheet.combat &&
        chip(
          reload,
          <PoolTray title="Reload" rating="Ranged Combat" command={{ type: 'reload', weapon: id }} />,
        )}
      {reliability < 5 &&
        chip(
          'Repair',
          <PoolTray title="Repair" rating="Tech" command={{ type: 'repair', list: 'weapons', id }} />,
        )}
    </Wrap>
  );
}

export function AttackTray({ id }: { id: number | null }): ReactNode {
  const { sheet } = useSheet();
  const weapon = weaponOf(sheet, id);
  const ranged = isRanged(weapon);
  const isExplosive = blastPowerOf(weapon) > 0;
  const [book, atTable] = [useNumberedInjuries(), useAtTable()];
  const [options, set] = useFightForm<Command<'attack'>>(
    { type: 'attack', weapon: id, band: 0, ...(isExplosive && { hexes: weapon.range }) },
    {
      band: `range ${id}`,
      hexes: `hexes ${id}`,
      ammoDice: `ammo dice ${id}`,
      mounted: `mounted ${id}`,
      sameHex: 'same hex',
      targetArmor: 'their armor',
      foe: 'foe',
      targetCover: `cover against ${skillOf(weapon)}`,
      situations: `situations for ${skillOf(weapon)}`,
    },
    ({ situations, ammoDice = 0 }) => ({
      situations: lasting(situationsFor(weapon), situations),
      ammoDice: Math.min(ammoDice, mostAmmoDice(weapon)),
    }),
  );
  // The round can move on while the tray is open, and a way of aiming is picked for one round.
  const round = sheet.combat?.round;
  const [picked, setPicked] = useState<{ round?: number; aim: Command<'attack'>['aim'] }>();
  const aim = picked && picked.round === round ? picked.aim : usualAim(sheet);
  const command = { ...options, aim, ...(isExplosive && { book }) };
  const atHex = isAtHex(weapon, command);
  const cover = atHex ? 0 : command.targetCover?.rating;
  const entries = offeredModifiers(sheet, attackRatings(weapon, command.mounted), command);

  // At a table the GM rolls a blast against each foe's own armor, so the player's figure is seldom needed.
  const isForGm = atHex && atTable;
  const armor = (
    <TargetArmor limits={LIMITS.figure} attack={atHex ? { ...command, foe: null } : command} set={set} />
  );
  const more = (
    <>
      {isForGm && armor}
      <Wrap>
        {ranged && (
          <Toggle on={command.sameHex} onChange={(sameHex) => set({ sameHex })}>
            Active target in your hex
          </Toggle>
        )}
        {skillOf(weapon) === 'Heavy Weapons' && (
          <Toggle on={command.mounted} onChange={(mounted) => set({ mounted })}>
            Mounted
          </Toggle>
        )}
      </Wrap>
      {!atHex && (
        <>
          <CoverControls
            label="Their cover"
            cover={command.targetCover}
            onChange={(targetCover) => set({ targetCover })}
          />
          <Segmented
            captioned
            label="Hit location, for a called shot"
            options={LOCATION_OPTIONS}
            value={command.location}
            onChange={(location) => set({ location })}
          />
        </>
      )}
      {ranged && (
        <Hint>The bands reach {[1, 2, 4, 8].map((times) => times * weapon.range).join(', ')} hexes.</Hint>
      )}
    </>
  );
  return (
    <RollTray
      title={weapon.name}
      subtitle={cover ? `their cover ${cover}` : 'attack'}
      foe={atHex ? null : command.foe}
      command={command}
    >
      <WeaponCare weapon={weapon} />
      {isExplosive && (
        <>
          <Segmented
            label="Aimed at"
            options={EXPLOSIVE_TARGETS}
            value={!atHex}
            onChange={(isDirect) => set({ isDirect })}
          />
          <Stepper
            label="Hexes to the target"
            {...LIMITS.rounds}
            value={command.hexes}
            onChange={(hexes) => set({ hexes })}
          />
        </>
      )}
      {!atHex && <Target value={command.foe} onChange={(foe) => set({ foe })} />}
      {ranged && !isExplosive && (
        <Segmented
          label="Range"
          options={BAND_OPTIONS}
          value={command.band}
          onChange={(band) => set({ band })}
        />
      )}
      {isAimed(weapon) && (
        <Select
          bare
          label="Aim"
          options={AIM_OPTIONS}
          value={command.aim}
          onChange={(way) => setPicked({ round, aim: way })}
        />
      )}
      {mostAmmoDice(weapon) > 0 && ranged && (
        <Amount
          label="Ammo dice"
          min={0}
          max={mostAmmoDice(weapon)}
          value={command.ammoDice}
          onChange={(ammoDice) => set({ ammoDice })}
        />
      )}
      {!isForGm && armor}
      <PoolControls
        options={command}
        set={set}
        entries={entries}
        situations={situationsFor(weapon).filter((each) => !atHex || !OF_A_TARGET.includes(each.id))}
        more={more}
        seldomHelped
        startsUnfolded={Boolean(cover) || command.mounted || (ranged && command.sameHex)}
      />
    </RollTray>
  );
}
