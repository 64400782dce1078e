import { Backpack, Dices, HeartPulse, IdCard, ScrollText } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { healthOf, isBroken, maxHealth, resolveOf } from '../../rules/alien/sheet';
import { SITUATIONS } from '../../rules/alien/tables';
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
  { name: 'State', icon: HeartPulse, Panel: Later.StatePanel, companion: true },
  { name: 'Gear', icon: Backpack, Panel: Later.GearPanel },
  { name: 'Dossier', icon: IdCard, Panel: Later.DossierPanel },
  { name: 'Journal', icon: ScrollText, Panel: Later.NumberedJournal },
];

/** Most sheets open with nothing to ask, so the prompts load with the trays that they lead to. */
function Owed(): ReactNode {
  const { owed, injuries } = useSheet().sheet;
  return owed.length + injuries.length > 0 && <Later.OwedPrompt />;
}

const PARTS: GameParts = {
  Owed,
  Answer: Later.Answer,
  ForTeammate: Later.ForTeammate,
  firstTap: 'Tap a skill to roll that many dice.',
  oneOff: ['helpers', 'burst', 'obeys', ...onceAmong(SITUATIONS)],
  loadReference: async () => (await import('../../rules/alien/text/reference')).ALIEN_REFERENCE,
};

function Vitals(): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      <SheetCounter counter="Health" look="vital" alarm={isBroken(sheet)}>
        <Track filled={healthOf(sheet)} total={maxHealth(sheet)} tone="good" />
      </SheetCounter>
      <SheetCounter counter="Stress" caption={`Resolve ${resolveOf(sheet)}`} look="vital" max={Infinity}>
        <Track filled={sheet.stress} total={Math.max(sheet.stress, 6)} tone="warn" />
      </SheetCounter>
    </>
  );
}

export function Screen(): ReactNode {
  const { creating, session } = useSheet().sheet;
  useEffect(() => preloadSoon(later), []);
  // The sheet does not know when a fight is on, so its trays remember for the session.
  return (
    <SheetScreen
      parts={PARTS}
      creation={creating && <Later.Creation />}
      vitals={<Vitals />}
      tabs={TABS}
      fight={`session ${session}`}
    />
  );
}
