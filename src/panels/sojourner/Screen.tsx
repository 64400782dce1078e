import { Backpack, Dices, HeartPulse, IdCard, ScrollText, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { ChapterLog } from '../common/journal/ChapterLog';
import { AbilitiesPanel } from './abilities/AbilitiesPanel';
import { useSheet } from './bound';
import { Creation } from './Creation';
import { DossierPanel } from './dossier/DossierPanel';
import { TableRow } from './dossier/TableSettings';
import { GearPanel } from './gear/GearPanel';
import { Owed } from './Owed';
import { PlayPanel } from './play/PlayPanel';
import { Vitals } from './play/Vitals';
import { StatePanel } from './state/StatePanel';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'Abilities', icon: Swords, Panel: AbilitiesPanel, companion: true },
  { name: 'State', icon: HeartPulse, Panel: StatePanel },
  { name: 'Gear', icon: Backpack, Panel: GearPanel },
  { name: 'Dossier', icon: IdCard, Panel: DossierPanel },
  { name: 'Log', icon: ScrollText, Panel: () => <ChapterLog chapterName="Encounter" /> },
];

const PARTS: GameParts = {
  Owed,
  Menu: TableRow,
  loadReference: async () => (await import('../../rules/sojourner/text/reference')).SOJOURNER_REFERENCE,
};

export function Screen(): ReactNode {
  const { creating, fight, encounters } = useSheet().sheet;
  return (
    <SheetScreen
      parts={PARTS}
      creation={creating && <Creation />}
      vitals={<Vitals />}
      tabs={TABS}
      fight={fight ? `encounter ${encounters}` : undefined}
    />
  );
}
