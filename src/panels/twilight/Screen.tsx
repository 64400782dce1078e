import { Backpack, Dices, HeartPulse, IdCard, ScrollText, Tent } from 'lucide-react';
import type { ReactNode } from 'react';
import { hitCapacity, stressCapacity } from '../../rules/twilight/sheet';
import { Track } from '../../ui/display/Track';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { ChapterLog } from '../common/journal/ChapterLog';
import { SheetCounter, useSheet } from './bound';
import { Creation } from './Creation';
import { DossierPanel } from './dossier/DossierPanel';
import { GearPanel } from './gear/GearPanel';
import { Owed } from './Owed';
import { PlayPanel } from './play/PlayPanel';
import { ShiftPanel } from './shifts/ShiftPanel';
import { StatePanel } from './state/StatePanel';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'State', icon: HeartPulse, Panel: StatePanel },
  { name: 'Gear', icon: Backpack, Panel: GearPanel, companion: true },
  { name: 'Shifts', icon: Tent, Panel: ShiftPanel },
  { name: 'Dossier', icon: IdCard, Panel: DossierPanel },
  { name: 'Log', icon: ScrollText, Panel: ChapterLog },
];

const PARTS: GameParts = {
  Owed,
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
  return (
    <SheetScreen
      parts={PARTS}
      creation={creating && <Creation />}
      vitals={<Vitals />}
      tabs={TABS}
      fight={combat ? 'combat' : undefined}
    />
  );
}
