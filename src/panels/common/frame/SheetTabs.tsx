import { useEffect, useId, useState, useSyncExternalStore, type ReactNode } from 'react';
import { preloadSoon } from '../../../ui/browser/on-demand';
import { Shared } from '../later';
import { useSheetState } from '../open-character';
import { BackupSuggestion } from '../sharing/SafetyNotice';
import { NoticeBar } from './NoticeBar';
import { Guarded } from './SheetFrame';
import styles from './SheetTabs.module.css';
import { TabBar, type Tab } from './TabBar';
import { Waiting } from './Waiting';

const wideScreen = matchMedia('(min-width: 46rem)');

function useIsWide(): boolean {
  return useSyncExternalStore(
    (notify) => {
      wideScreen.addEventListener('change', notify);
      return () => wideScreen.removeEventListener('change', notify);
    },
    () => wideScreen.matches,
  );
}

/** A finished character: vitals on top, tabs under the thumb. A wide screen keeps the first tab beside the chosen one. */
export function SheetTabs({ vitals, tabs }: { vitals: ReactNode; tabs: readonly Tab[] }): ReactNode {
  const { dismiss, result, timeline } = useSheetState();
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

  return (
    <main className={styles.main}>
      <div className={styles.vitals} data-brief={shown.includes(0) ? undefined : ''}>
        <Guarded>{vitals}</Guarded>
      </div>
      <div className={styles.panels}>
        {tabs.map(
          ({ name, Panel }, index) =>
            shown.includes(index) && (
              <div
                key={name}
                className={styles.panel}
                data-first={index === 0 || undefined}
                role="tabpanel"
                aria-labelledby={id + index}
              >
                <Guarded>{(index === 0 || index === selected || settled) && <Panel />}</Guarded>
              </div>
            ),
        )}
      </div>
      <div className={styles.dock}>
        <NoticeBar />
        <Guarded>
          <Waiting />
          {(result?.offers[0] || timeline.steps.some(({ dice }) => dice[0])) && (
            <Shared.LatestResult offTab={!shown.includes(0)} />
          )}
          <BackupSuggestion className={styles.aside} />
        </Guarded>
      </div>
      <TabBar id={id} tabs={tabs} selected={selected} onSelect={select} />
    </main>
  );
}
