import { Backpack, Dices, HeartPulse, IdCard, ScrollText, Tent } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { hitCapacity, stressCapacity } from '../../rules/twilight/sheet';
import { CLOSE_SITUATIONS, RANGED_SITUATIONS } from '../../rules/twilight/tables';
import { onceAmong } from '../../rules/year-zero/pool';
import { preloadSoon } from '../../ui/browser/on-demand';
import { Track } from '../../ui/display/Track';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { SheetCounter, useSheet } from './bound';
import { Later, later } from './later';
import { PlayPanel } from './play/PlayPanel';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'State', icon: HeartPulse, Panel: Later.StatePanel },
  { name: 'Gear', icon: Backpack, Panel: Later.GearPanel, companion: true },
  { name: 'Shifts', icon: Tent, Panel: Later.ShiftPanel },
  { name: 'Dossier', icon: IdCard, Panel: Later.DossierPanel },
  { name: 'Journal', icon: ScrollText, Panel: Later.NumberedJournal },
];

/** Most sheets open with nothing to ask, so the prompts load with the trays that they lead to. */
function Owed(props: { underResult?: boolean }): ReactNode {
  const { owed, injuries, combat } = useSheet().sheet;
  return (owed.length + injuries.length > 0 || combat) && <Later.OwedPrompt {...props} />;
}

const PARTS: GameParts = {
  Owed,
  Answer: Later.Answer,
  role: 'a survivor of the war',
  ForTeammate: Later.ForTeammate,
  firstTap: 'Tap a skill to roll the dice beside it.',
  oneOff: ['helpers', 'aim', ...onceAmong([...RANGED_SITUATIONS, ...CLOSE_SITUATIONS])],
  loadReference: async () => (await import('../../rules/twilight/text/reference')).TWILIGHT_REFERENCE,
};

function Vitals(): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      <SheetCounter counter="Damage" look="vital" alarm={sheet.damage === hitCapacity(sheet)}>
        <Track filled={sheet.damage} total={hitCapacity(sheet)} tone="bad" />
      </SheetCounter>
      <SheetCounter counter="Stress" look="vital" alarm={sheet.stress === stressCapacity(sheet)}>
        <Track filled={sheet.stress} total={stressCapacity(sheet)} tone="warn" />
      </SheetCounter>
    </>
  );
}

export function Screen(): ReactNode {
  const { creating, combat } = useSheet().sheet;
  useEffect(() => preloadSoon(later), []);
  return (
    <SheetScreen
      parts={PARTS}
      creation={creating && <Later.Creation />}
      vitals={<Vitals />}
      tabs={TABS}
      fight={combat ? 'combat' : undefined}
    />
  );
}
