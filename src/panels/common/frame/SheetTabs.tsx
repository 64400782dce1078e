import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { preloadSoon } from '../../../ui/browser/on-demand';
import { Shared } from '../later';
import { useOpenCharacter, useSheetState } from '../open-character';
import { BackupSuggestion } from '../sharing/SafetyNotice';
import { NoticeBar } from './NoticeBar';
import { Guarded } from './SheetFrame';
import styles from './SheetTabs.module.css';
import { TabBar, type Tab } from './TabBar';
import { Waiting } from './Waiting';
import { Table, useShowsTable } from '../table/later';
import { Trailing } from './Trailing';

/** Each media query that matches makes room for another column. */
const WIDTHS = [46, 62, 84].map((rem) => matchMedia(`(min-width: ${rem}rem)`));

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** The first tab and those after it, with the chosen one in the last column if it is not among them. */
function useShown(tabs: readonly Tab[], selected: number): number[] {
  const more = useSyncExternalStore(onResize, () => WIDTHS.filter(({ matches }) => matches).length);
  const first = Array.from({ length: more }, (_, index) => index);
  const usual = more === 1 ? tabs.findIndex(({ companion }) => companion) : more;
  return [...first, first.includes(selected) ? usual : selected];
}

interface TabPanelProps {
  /** The id of the panel's tab. */
  id: string;
  first: boolean;
  /** How far each tab was scrolled when the player left it. */
  scrolled: Map<string, number>;
  children: ReactNode;
}

function TabPanel({ id, first, scrolled, children }: TabPanelProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = ref.current;
    const top = scrolled.get(id);
    if (panel && top) panel.scrollTop = top;
    return () => void scrolled.set(id, panel?.scrollTop ?? 0);
  }, [id, scrolled]);
  return (
    <div
      ref={ref}
      className={styles.panel}
      data-first={first || undefined}
      role="tabpanel"
      aria-labelledby={id}
    >
      {children}
    </div>
  );
}

function Unfinished({ offTab }: { offTab?: boolean }): ReactNode {
  const { result, timeline } = useSheetState();
  return (
    <>
      <Waiting />
      {(result?.offers[0] || timeline.steps.some(({ dice }) => dice[0])) && (
        <Shared.LatestResult offTab={offTab} />
      )}
    </>
  );
}

const UnfinishedOffTab = (): ReactNode => <Unfinished offTab />;

interface SheetTabsProps {
  vitals: ReactNode;
  tabs: readonly Tab[];
}

/** A finished character: vitals on top, tabs under the thumb. A wide screen shows several tabs side by side, and the journal is the last. */
export function SheetTabs({ vitals, tabs }: SheetTabsProps): ReactNode {
  const { store } = useOpenCharacter();
  const [selected, setSelected] = useState(0);
  const id = useId();
  const showsTable = useShowsTable();
  const shown = useShown(tabs, selected);
  const journal = tabs.length - 1;

  // A companion's code is not needed to start, so it waits its turn with the other preloads.
  const [settled, setSettled] = useState(false);
  useEffect(() => preloadSoon({ load: async () => setSettled(true) }), []);

  const [scrolled] = useState(() => new Map<string, number>());

  function select(index: number): void {
    store.getState().dismiss();
    setSelected(index);
  }

  return (
    <main className={styles.main}>
      <div className={styles.vitals} data-prompt-tap data-brief={shown.includes(0) ? undefined : ''}>
        <Guarded>{vitals}</Guarded>
      </div>
      <div className={styles.panels}>
        {tabs.map(
          ({ name, Panel }, index) =>
            shown.includes(index) && (
              <TabPanel key={name} id={id + index} first={index === 0} scrolled={scrolled}>
                {index === 0 && showsTable && (
                  <Guarded>
                    <Table.Strip />
                  </Guarded>
                )}
                <Guarded>
                  {index === 0 ? <Trailing Part={Panel} /> : (index === selected || settled) && <Panel />}
                </Guarded>
              </TabPanel>
            ),
        )}
      </div>
      <div className={styles.dock}>
        <NoticeBar />
        {showsTable && (
          <Guarded>
            <Table.Prompts />
          </Guarded>
        )}
        <Guarded>
          <Trailing Part={shown.includes(0) ? Unfinished : UnfinishedOffTab} />
          <BackupSuggestion className={styles.aside} isCramped={shown.every((index) => index === 0)} />
          {settled && shown.includes(0) && (
            <Shared.Greeting
              className={styles.aside}
              onJournal={shown.includes(journal) ? undefined : () => select(journal)}
            />
          )}
        </Guarded>
      </div>
      <TabBar id={id} tabs={tabs} selected={selected} shown={shown} onSelect={select} />
    </main>
  );
}
