import { Backpack, Brain, Dices, Flag, IdCard, ScrollText } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { preloadSoon } from '../../ui/on-demand';
import type { GameParts } from '../common/session';
import { SheetScreen } from '../common/SheetScreen';
import type { Tab } from '../common/TabBar';
import { useSheet } from './bound';
import {
  Creation,
  DossierPanel,
  InventoryPanel,
  later,
  Menu,
  MissionLog,
  MissionPanel,
  TalentsPanel,
} from './later';
import { Owed } from './play/Owed';
import { PlayPanel } from './play/PlayPanel';
import { battleMemory } from './rolls/battle-memory';
import { Vitals } from './vitals/Vitals';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'Talents', icon: Brain, Panel: TalentsPanel },
  { name: 'Gear', icon: Backpack, Panel: InventoryPanel, companion: true },
  { name: 'Mission', icon: Flag, Panel: MissionPanel },
  { name: 'Dossier', icon: IdCard, Panel: DossierPanel },
  { name: 'Log', icon: ScrollText, Panel: MissionLog },
];

export function Screen(): ReactNode {
  const { id, sheet } = useSheet();
  const { houseRules, creation, battle } = sheet;
  const parts = useMemo<GameParts>(
    () => ({
      Owed,
      Menu,
      loadReference: async () =>
        (await import('../../rules/psiops/text/reference')).psiopsReference(houseRules),
    }),
    [houseRules],
  );

  useEffect(() => {
    if (!battle) battleMemory.delete(id);
  }, [id, battle]);

  useEffect(() => preloadSoon(later), []);

  return <SheetScreen parts={parts} creation={creation && <Creation />} vitals={<Vitals />} tabs={TABS} />;
}
