import { useEffect, useState, type ReactNode } from 'react';
import type { GameModule } from '../../panels/common/game-module';
import { useSheetState, useUnread } from '../../panels/common/open-character';
import { sheetPath } from '../../panels/common/routes';
import { Unread } from '../../panels/common/Unread';
import { goTo } from '../../ui/browser/history';
import { Button } from '../../ui/controls/Button';
import { Loading } from '../../ui/display/Loading';
import { Banner } from '../../ui/layout/Layout';
import { Paper } from './Paper';
import styles from './PrintPage.module.css';

type Layout = Awaited<ReturnType<GameModule['printout']>>;

export function PrintPage({ module }: { module: GameModule }): ReactNode {
  const { id, sheet } = useSheetState();
  const unread = useUnread();
  const [layout, setLayout] = useState<Layout | 'failed' | null>(null);
  useEffect(() => void module.printout().then(setLayout, () => setLayout('failed')), [module]);
  if (!layout) return <Loading />;

  return (
    <main className={styles.page}>
      {(unread.notes || unread.portrait) && (
        <div className={styles.failure}>
          <Unread what="your notes and portrait" />
        </div>
      )}
      {layout === 'failed' ? (
        <div className={styles.failure}>
          <Banner role="alert">The printout could not be loaded. Reload the app while online.</Banner>
        </div>
      ) : (
        <Paper printout={layout.printout(sheet)} />
      )}
      <div className={styles.buttons}>
        <Button onClick={() => goTo(sheetPath(id), { replace: true })}>Back to the sheet</Button>
        {layout !== 'failed' && (
          <Button look="primary" onClick={() => window.print()}>
            Print
          </Button>
        )}
      </div>
    </main>
  );
}
