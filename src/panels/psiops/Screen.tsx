import { Backpack, Brain, Dices, Flag, IdCard, ScrollText } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { preloadSoon } from '../../ui/browser/on-demand';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { useSheet } from './bound';
import { later, Later } from './later';
import { Owed } from './play/Owed';
import { PlayPanel } from './play/PlayPanel';
import { battleMemory } from './rolls/battle-memory';
import { Vitals } from './vitals/Vitals';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'Talents', icon: Brain, Panel: Later.TalentsPanel },
  { name: 'Gear', icon: Backpack, Panel: Later.InventoryPanel, companion: true },
  { name: 'Mission', icon: Flag, Panel: Later.MissionPanel },
  { name: 'Dossier', icon: IdCard, Panel: Later.DossierPanel },
  { name: 'Log', icon: ScrollText, Panel: Later.MissionLog },
];

export function Screen(): ReactNode {
  const { id, sheet } = useSheet();
  const { houseRules, creation, battle } = sheet;
  const parts = useMemo<GameParts>(
    () => ({
      Owed,
      Menu: Later.Menu,
      loadReference: async () =>
        (await import('../../rules/psiops/text/reference')).psiopsReference(houseRules),
    }),
    [houseRules],
  );

  useEffect(() => {
    if (!battle) battleMemory.delete(id);
  }, [id, battle]);

  useEffect(() => preloadSoon(later), []);

  return (
    <SheetScreen parts={parts} creation={creation && <Later.Creation />} vitals={<Vitals />} tabs={TABS} />
  );
}
