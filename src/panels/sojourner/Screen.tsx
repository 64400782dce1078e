import { Backpack, Dices, HeartPulse, IdCard, ScrollText, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import { ChapterLog } from '../common/journal/ChapterLog';
import type { GameParts } from '../common/session';
import { AbilitiesPanel } from './AbilitiesPanel';
import { useSheet } from './bound';
import { Creation } from './Creation';
import { DossierPanel } from './DossierPanel';
import { GearPanel } from './GearPanel';
import { Owed } from './Owed';
import { PlayPanel } from './PlayPanel';
import { StatePanel } from './StatePanel';
import { TableRow } from './TableSettings';
import { Vitals } from './Vitals';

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
  const { creating } = useSheet().sheet;
  return <SheetScreen parts={PARTS} creation={creating && <Creation />} vitals={<Vitals />} tabs={TABS} />;
}
