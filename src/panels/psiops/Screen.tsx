import { Backpack, Brain, Dices, Flag, IdCard, ScrollText } from 'lucide';
import { useEffect, useMemo, type ReactNode } from 'react';
import { owed } from '../../rules/psiops/moves/condition/owed';
import { loadOf } from '../../rules/psiops/moves/gear/slots';
import { preloadSoon } from '../../ui/browser/on-demand';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { useSheet } from './bound';
import { later, Later } from './later';
import { PlayPanel } from './play/PlayPanel';
import { Vitals } from './vitals/Vitals';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'Talents', icon: Brain, Panel: Later.TalentsPanel },
  { name: 'Gear', icon: Backpack, Panel: Later.InventoryPanel, companion: true },
  { name: 'Mission', icon: Flag, Panel: Later.MissionPanel },
  { name: 'Dossier', icon: IdCard, Panel: Later.DossierPanel },
  { name: 'Journal', icon: ScrollText, Panel: Later.MissionJournal },
];

/** Most sheets open with nothing to ask, so the prompts load with the trays that they lead to. */
function Owed(props: { underResult?: boolean }): ReactNode {
  const { sheet } = useSheet();
  return (
    (sheet.state !== 'active' ||
      sheet.battle ||
      sheet.powers.some(({ rounds }) => rounds) ||
      owed.pending(sheet).length > 0 ||
      loadOf(sheet).overflow > 0) && <Later.OwedPrompt {...props} />
  );
}

export function Screen(): ReactNode {
  const { sheet } = useSheet();
  const { houseRules, creation, battle, swarm } = sheet;
  const parts = useMemo<GameParts>(
    () => ({
      Owed,
      Answer: Later.Answer,
      Menu: Later.Menu,
      role: 'a psionic operative',
      firstTap: 'Tap an attribute or a weapon to roll it.',
      oneOff: ['push', 'pushEffect', 'assisted', 'tension', 'aimed', 'second'],
      loadReference: async () =>
        (await import('../../rules/psiops/text/reference')).psiopsReference(houseRules),
    }),
    [houseRules],
  );

  useEffect(() => preloadSoon(later), []);

  return (
    <SheetScreen
      parts={parts}
      creation={creation && <Later.Creation />}
      vitals={<Vitals />}
      tabs={TABS}
      fight={battle || swarm > 0 ? 'battle' : undefined}
    />
  );
}
