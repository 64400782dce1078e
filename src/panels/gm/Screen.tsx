import { LayoutDashboard, NotebookPen, ScrollText } from 'lucide';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { Guarded, SheetFrame } from '../common/frame/SheetFrame';
import { TabBar, type Tab } from '../common/frame/TabBar';
import type { GameParts } from '../common/game-parts';
import { Notes } from '../common/journal/Notes';
import { NumberedJournal } from '../common/journal/NumberedJournal';
import { renaming } from '../../rules/core/engine/common-moves';
import { CommandField, usePart } from './bound';
import { Dock, Reminders } from './Dock';
import { referenceOf } from './games';
import styles from './Screen.module.css';
import { TablePanel } from './TablePanel';

function DossierPanel(): ReactNode {
  return (
    <div className={styles.page}>
      <CommandField label="This screen’s name" value={usePart(({ name }) => name)} command={renaming} />
      <Notes />
    </div>
  );
}

const JournalPanel = (): ReactNode => (
  <div className={styles.page}>
    <NumberedJournal chapterName="Mission" />
  </div>
);

const TABS: Tab[] = [
  { name: 'Table', icon: LayoutDashboard, Panel: TablePanel },
  { name: 'Dossier', icon: NotebookPen, Panel: DossierPanel },
  { name: 'Journal', icon: ScrollText, Panel: JournalPanel },
];

function Tabs(): ReactNode {
  const [selected, setSelected] = useState(0);
  const id = useId();
  const Panel = TABS[selected]?.Panel ?? TablePanel;
  return (
    <main className={styles.main}>
      <div className={styles.panel} role="tabpanel" aria-labelledby={id + selected}>
        <Guarded key={selected}>
          <Panel />
        </Guarded>
      </div>
      <div className={styles.dock}>
        <Guarded>
          <Dock />
        </Guarded>
      </div>
      <TabBar id={id} tabs={TABS} selected={selected} shown={[selected]} onSelect={setSelected} />
    </main>
  );
}

export function Screen(): ReactNode {
  const game = usePart((sheet) => sheet.game);
  const parts = useMemo<GameParts>(
    () => ({ runs: game, Owed: Reminders, firstTap: '', oneOff: [], loadReference: () => referenceOf(game) }),
    [game],
  );
  return (
    <SheetFrame parts={parts}>
      <Tabs />
    </SheetFrame>
  );
}
