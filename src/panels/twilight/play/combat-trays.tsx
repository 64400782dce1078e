import { useState, type ReactNode } from 'react';
import { MODIFIER_LIMITS } from '../../../rules/core/sheet/entries';
import { signed } from '../../../rules/core/sheet/numbers';
import type { Command } from '../../../rules/twilight/game';
import { LIMITS } from '../../../rules/twilight/sheet';
import { SIGHT_BLOCKERS } from '../../../rules/twilight/tables';
import { Amount } from '../../../ui/controls/Amount';
import { Button, Toggle } from '../../../ui/controls/Button';
import { flipped } from '../../../ui/controls/form';
import { Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Fold } from '../../../ui/layout/Fold';
import { Banner, Hint, Wrap } from '../../../ui/layout/Layout';
import { useNumberedInjuries } from '../../common/book/use-book';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useFightForm } from '../../common/rolling/use-fight-form';
import { RollTray } from '../bound-trays';
import { CoverControls, LOCATION_OPTIONS } from './AttackTray';
import { BlastTray } from './BlastTray';
import { BlockControls } from './close-trays';

export function HitTray({ given }: { given?: Command<'hit'> }): ReactNode {
  const [command, set] = useFightForm<Command<'hit'>>(
    given ?? { type: 'hit', base: 2, crit: 3, gunfire: true },
    given
      ? { cover: 'cover' }
      : {
          base: 'their damage',
          crit: 'their crit',
          armorModifier: 'their armor modifier',
          gunfire: 'gunfire',
          cover: 'cover',
        },
  );
  const book = useNumberedInjuries();
  const { replace } = useTrays();
  const canBlock = !command.gunfire && !command.unblockable;
  const blocks = canBlock && command.blocks;
  const block = canBlock && <BlockControls options={command} set={set} />;
  const figure = (key: 'base' | 'extra' | 'crit', label: string): ReactNode => (
    <Amount
      label={label}
      {...LIMITS.figure}
      value={command[key]}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <RollTray
      title="Take damage"
      subtitle={[
        command.armorModifier && `armor ${signed(command.armorModifier)}`,
        command.cover?.rating && `your cover ${command.cover.rating}`,
      ]
        .filter(Boolean)
        .join(', ')}
      command={{ ...command, blocks, book }}
      action={blocks ? 'Roll' : 'Take it'}
      size="tall"
      preview={command.location !== undefined && !blocks}
    >
      {/* A hit that arrives filled in leaves only this to choose, so it comes first. */}
      {given && block}
      {figure('base', 'Weapon’s damage')}
      {figure('extra', 'Extra damage')}
      <Segmented
        captioned
        label="Hit location"
        options={LOCATION_OPTIONS}
        value={command.location}
        onChange={(location) => set({ location })}
      />
      <Wrap>
        <Toggle on={command.gunfire} onChange={(gunfire) => set({ gunfire })}>
          Gunfire
        </Toggle>
        {!given && (
          <Button look="chip" onClick={() => replace(<BlastTray />)}>
            A blast…
          </Button>
        )}
      </Wrap>
      {!given && block}
      <Fold label={`Crit ${command.crit}, armor and cover…`}>
        {figure('crit', 'Its crit value')}
        <Stepper
          label="Its armor modifier"
          {...MODIFIER_LIMITS}
          value={command.armorModifier}
          text={signed(command.armorModifier ?? 0)}
          onChange={(armorModifier) => set({ armorModifier })}
        />
        <CoverControls label="Your cover" cover={command.cover} onChange={(cover) => set({ cover })} />
      </Fold>
    </RollTray>
  );
}

export function SightTray(): ReactNode {
  const [crossed, setCrossed] = useState<string[]>([]);
  const verdict = (
    <Banner role="status" tone={crossed.length ? 'bad' : 'good'}>
      {crossed.length ? 'Sight is blocked.' : 'You can see them.'}
    </Banner>
  );
  return (
    <SheetTray title="Line of sight" footer={verdict}>
      <Hint>What lies between you, measured centre to centre on the map?</Hint>
      <Wrap>
        {SIGHT_BLOCKERS.map((blocker) => (
          <Toggle
            key={blocker}
            on={crossed.includes(blocker)}
            onChange={() => setCrossed(flipped(crossed, blocker))}
          >
            {blocker}
          </Toggle>
        ))}
      </Wrap>
    </SheetTray>
  );
}
