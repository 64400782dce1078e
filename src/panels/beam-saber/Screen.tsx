import { Bot, Dices, Flag, IdCard, ScrollText, User, Users } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { counters } from '../../rules/beam-saber/counters';
import { isSpent } from '../../rules/beam-saber/moves/pilot/owed';
import { preloadSoon } from '../../ui/browser/on-demand';
import { Track } from '../../ui/display/Track';
import { SheetScreen } from '../common/frame/SheetScreen';
import type { Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { SheetCounter, useSheet } from './bound';
import { later, Later } from './later';
import { Owed } from './Owed';
import { PlayPanel } from './play/PlayPanel';

const TABS: Tab[] = [
  { name: 'Play', icon: Dices, Panel: PlayPanel },
  { name: 'Pilot', icon: User, Panel: Later.PilotPanel, companion: true },
  { name: 'Vehicle', icon: Bot, Panel: Later.VehiclePanel },
  { name: 'Squad', icon: Users, Panel: Later.SquadPanel },
  { name: 'Mission', icon: Flag, Panel: Later.MissionPanel },
  { name: 'Dossier', icon: IdCard, Panel: Later.DossierPanel },
  { name: 'Journal', icon: ScrollText, Panel: Later.MissionJournal },
];

const PARTS: GameParts = {
  Owed,
  Answer: Later.Answer,
  GroupActionTray: Later.GroupActionTray,
  firstTap: 'Tap an action to roll a die for each dot.',
  oneOff: ['push', 'assist', 'collateral', 'personnel'],
  loadReference: async () => (await import('../../rules/beam-saber/text/reference')).BEAM_SABER_REFERENCE,
};

const VITALS = [
  { counter: 'Stress', tone: 'warn', side: 'pilot' },
  { counter: 'Quirks', tone: 'good', side: 'vehicle' },
  { counter: 'Drive', tone: 'accent', side: null },
] as const;

function Vitals(): ReactNode {
  const { sheet } = useSheet();
  return VITALS.map(({ counter, tone, side }) => {
    const { value, max } = counters[counter](sheet);
    return (
      <SheetCounter
        key={counter}
        counter={counter}
        look="vital"
        alarm={side !== null && isSpent(sheet, side)}
      >
        <Track filled={value} total={max} tone={tone} />
      </SheetCounter>
    );
  });
}

export function Screen(): ReactNode {
  const { creating } = useSheet().sheet;
  useEffect(() => preloadSoon(later), []);
  return (
    <SheetScreen parts={PARTS} creation={creating && <Later.Creation />} vitals={<Vitals />} tabs={TABS} />
  );
}
