import { Backpack, Dices, HeartPulse, IdCard, ScrollText, Swords } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { preloadSoon } from '../../ui/browser/on-demand';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { useSheet } from './bound';
import { TableRow } from './dossier/TableSettings';
import { Later, later } from './later';
import { PlayPanel } from './play/PlayPanel';
import { Vitals } from './play/Vitals';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'Abilities', icon: Swords, Panel: Later.AbilitiesPanel, companion: true },
  { name: 'State', icon: HeartPulse, Panel: Later.StatePanel },
  { name: 'Gear', icon: Backpack, Panel: Later.GearPanel },
  { name: 'Dossier', icon: IdCard, Panel: Later.DossierPanel },
  { name: 'Journal', icon: ScrollText, Panel: Later.EncounterJournal },
];

/** Most sheets open with nothing to ask, so the prompts load with the trays that they lead to. */
function Owed(props: { underResult?: boolean }): ReactNode {
  const { owed, fight, down } = useSheet().sheet;
  return (owed.length > 0 || fight || down) && <Later.OwedPrompt {...props} />;
}

const PARTS: GameParts = {
  Owed,
  Answer: Later.Answer,
  Menu: TableRow,
  ForTeammate: Later.ForTeammate,
  firstTap: 'Tap a skill to roll its die.',
  oneOff: [],
  loadReference: async () => (await import('../../rules/sojourner/text/reference')).SOJOURNER_REFERENCE,
};

export function Screen(): ReactNode {
  const { creating, fight, encounters } = useSheet().sheet;
  useEffect(() => preloadSoon(later), []);
  return (
    <SheetScreen
      parts={PARTS}
      creation={creating && <Later.Creation />}
      vitals={<Vitals />}
      tabs={TABS}
      fight={fight ? `encounter ${encounters}` : undefined}
    />
  );
}
