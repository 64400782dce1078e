import type { LucideIcon } from 'lucide-react';
import {
  useEffect,
  useId,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useBackupDue } from '../../store/backup-reminder';
import { preloadSoon } from '../../ui/on-demand';
import { BackupSuggestion } from './later';
import { LatestResult } from './LatestResult';
import { NoticeBar } from './NoticeBar';
import { useGameParts, useSheetState } from './session';
import { Guarded } from './SheetFrame';
import styles from './SheetTabs.module.css';
import { useTrays } from './trays';

export interface Tab {
  name: string;
  icon: LucideIcon;
  Panel: ComponentType;
  /** On a wide screen, this is what lies beside the first tab until another is chosen. */
  companion?: true;
}

const wideScreen = matchMedia('(min-width: 52rem)');

function useIsWide(): boolean {
  return useSyncExternalStore(
    (notify) => {
      wideScreen.addEventListener('change', notify);
      return () => wideScreen.removeEventListener('change', notify);
    },
    () => wideScreen.matches,
  );
}

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** A finished character: vitals on top, tabs under the thumb. A wide screen keeps the first tab beside the chosen one. */
export function SheetTabs({ vitals, tabs }: { vitals: ReactNode; tabs: readonly Tab[] }): ReactNode {
  const { Owed } = useGameParts();
  const { id: characterId, dismiss } = useSheetState();
  const backupDue = useBackupDue((due) => due[characterId]);
  const { onTop } = useTrays();
  const [selected, setSelected] = useState(0);
  const id = useId();
  const shown = useIsWide() ? [0, selected || tabs.findIndex(({ companion }) => companion)] : [selected];

  // A companion's code is not needed to start, so it waits its turn with the other preloads.
  const [settled, setSettled] = useState(false);
  useEffect(() => preloadSoon({ load: async () => setSettled(true) }), []);

  function select(index: number): void {
    dismiss();
    setSelected(index);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    const index = (selected + step + tabs.length) % tabs.length;
    select(index);
    document.getElementById(id + index)?.focus();
  }

  return (
    <main className={styles.main}>
      <div className={styles.vitals}>
        <Guarded>{vitals}</Guarded>
      </div>
      <div className={styles.panels}>
        {tabs.map(
          ({ name, Panel }, index) =>
            shown.includes(index) && (
              <div key={name} className={styles.panel} role="tabpanel" aria-labelledby={id + index}>
                <Guarded>{(index === 0 || index === selected || settled) && <Panel />}</Guarded>
              </div>
            ),
        )}
      </div>
      <div className={styles.dock}>
        <NoticeBar />
        <Guarded>
          {onTop && <Owed />}
          {shown.includes(0) && <LatestResult />}
          {backupDue && (
            <div className={styles.aside}>
              <BackupSuggestion />
            </div>
          )}
        </Guarded>
      </div>
      <div className={styles.tabs} role="tablist" aria-label="Sheet">
        {tabs.map(({ name, icon: Icon }, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={id + index}
            aria-selected={index === selected}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => select(index)}
            onKeyDown={onKeyDown}
          >
            <Icon size={22} />
            {name}
          </button>
        ))}
      </div>
    </main>
  );
}
