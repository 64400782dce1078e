import { ChevronLeft, EllipsisVertical, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSaving } from '../../store/save-queue';
import { Button, IconButton, IconLink } from '../../ui/Button';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { Banner } from '../../ui/Layout';
import { MenuTray, TroubleNotice } from './later';
import { ROUTES } from './routes';
import { GamePartsContext, useSheetState, type GameParts } from './session';
import styles from './SheetFrame.module.css';
import { TrayHost, useTrays } from './trays';

function SaveState(): ReactNode {
  const { busy, fault } = useSaving();
  const { trouble } = useSheetState();
  if (fault || trouble) return <b data-tone="bad">Not saved</b>;
  return busy ? <b>Saving</b> : <b data-tone="good">Saved</b>;
}

function Header(): ReactNode {
  const { timeline, latest, undone, undo, redo } = useSheetState();
  const { open } = useTrays();
  const { name, status } = timeline.record.summary;
  return (
    <header className={styles.header}>
      <IconLink label="Characters" icon={ChevronLeft} href={`#${ROUTES.roster}`} />
      <div className={styles.identity}>
        <h1 dir="auto">{name}</h1>
        <p>
          <bdi>{status}</bdi> <SaveState />
        </p>
      </div>
      <IconButton
        label="Undo"
        icon={Undo2}
        title={latest ? `Take back: ${latest.title}` : 'Nothing to take back'}
        aria-disabled={!latest}
        onClick={undo}
      />
      <IconButton
        label="Redo"
        icon={Redo2}
        title={undone ? `Put back: ${undone.title}` : 'Nothing to put back'}
        aria-disabled={!undone}
        onClick={redo}
      />
      <IconButton label="Menu" icon={EllipsisVertical} onClick={() => open(<MenuTray />)} />
    </header>
  );
}

/** What every screen of an open character has: the header, and somewhere for trays to open. */
export function SheetFrame({ parts, children }: { parts: GameParts; children: ReactNode }): ReactNode {
  const { trouble } = useSheetState();
  return (
    <GamePartsContext value={parts}>
      <TrayHost>
        <div className={styles.frame}>
          <Header />
          <div className={styles.trouble}>{trouble && <TroubleNotice />}</div>
          {children}
        </div>
      </TrayHost>
    </GamePartsContext>
  );
}

function brokenPanel(retry: () => void): ReactNode {
  return (
    <Banner
      role="alert"
      actions={
        <Button look="chip" onClick={retry}>
          Try again
        </Button>
      }
    >
      This part of the sheet could not be shown. Your character is safe, and the rest still works.
    </Banner>
  );
}

/** Keeps a panel that throws from taking the sheet with it. */
export function Guarded({ children }: { children: ReactNode }): ReactNode {
  return <ErrorBoundary fallback={brokenPanel}>{children}</ErrorBoundary>;
}
