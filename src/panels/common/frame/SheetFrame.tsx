import { ChevronLeft, EllipsisVertical, Redo2, Undo2 } from 'lucide';
import type { MouseEvent, ReactNode } from 'react';
import { areStepsAwaited } from '../../../store/open/save-state';
import { Button, IconButton, IconLink } from '../../../ui/controls/Button';
import { ErrorBoundary } from '../../../ui/layout/ErrorBoundary';
import { Banner } from '../../../ui/layout/Layout';
import { useStatus } from '../characters';
import { GamePartsContext, type GameParts } from '../game-parts';
import { Shared } from '../later';
import { useOpenCharacter, useSafety, useSheetState } from '../open-character';
import { ROUTES } from '../routes';
import { ProblemNotice } from '../sharing/SafetyNotice';
import styles from './SheetFrame.module.css';
import { TrayHost } from './trays';
import { useTrays } from './use-trays';
import { Table, useShowsTable } from '../table/later';

/** The state of something that a screen edits besides its sheet, as the GM's does missions. */
export type OtherSaving = 'under way' | 'failed' | null;

/** "Saved" means that all of it is on disk, and would be in a backup. */
function SaveState({ other }: { other?: OtherSaving }): ReactNode {
  const failing = useStatus(({ problem }) => problem !== null);
  const { kind, unsaved, typing, problem } = useSafety((safety) => safety);
  if (problem === 'binned') return <b data-tone="bad">In the bin</b>;
  if (failing || problem || other === 'failed') return <b data-tone="bad">Not saved</b>;
  if (typing) return <b>Typing</b>;
  if (unsaved || other) return <b>Saving</b>;
  return <b data-tone="good">{kind !== 'last copy' && 'Saved'}</b>;
}

function Header({ actions, otherSaving }: Pick<SheetFrameProps, 'actions' | 'otherSaving'>): ReactNode {
  const { timeline, latest, undone, undo, redo } = useSheetState();
  const { open } = useTrays();
  const loading = useSafety((safety) => (areStepsAwaited(safety) ? 'Earlier moves are loading' : null));
  const { name, status } = timeline.record.summary;
  return (
    <header className={styles.header}>
      <IconLink label="Characters" icon={ChevronLeft} href={`#${ROUTES.roster}`} />
      <div className={styles.identity}>
        <h1 dir="auto">{name}</h1>
        <p>
          <bdi>{status}</bdi>{' '}
          {useShowsTable() && (
            <ErrorBoundary fallback={() => null}>
              <Table.Status />
            </ErrorBoundary>
          )}{' '}
          <SaveState other={otherSaving} />
        </p>
      </div>
      {actions}
      <IconButton
        label="Undo"
        icon={Undo2}
        title={latest ? `Take back: ${latest.title}` : (loading ?? 'Nothing to take back')}
        aria-disabled={!latest}
        data-repeats
        onClick={undo}
      />
      <IconButton
        label="Redo"
        icon={Redo2}
        title={undone ? `Put back: ${undone.title}` : (loading ?? 'Nothing to put back')}
        aria-disabled={!undone}
        data-repeats
        onClick={redo}
      />
      <IconButton label="Menu" icon={EllipsisVertical} onClick={() => open(<Shared.MenuTray />)} />
    </header>
  );
}

interface SheetFrameProps {
  parts: GameParts;
  /** More controls for the header. */
  actions?: ReactNode;
  otherSaving?: OtherSaving;
  children: ReactNode;
}

/** What every screen of an open character has: the header, and somewhere for trays to open. */
export function SheetFrame({ parts, actions, otherSaving, children }: SheetFrameProps): ReactNode {
  const hasProblem = useSafety(({ problem }) => problem !== null);
  const { catchUp } = useOpenCharacter();
  /** Only a tap on the vitals leaves the rest of the sheet to trail. */
  function onClick({ target }: MouseEvent): void {
    if (target instanceof Element && !target.closest('[data-prompt-tap]')) catchUp();
  }
  return (
    <GamePartsContext value={parts}>
      <TrayHost>
        {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- it only follows a button's click */}
        <div className={styles.frame} onClick={onClick}>
          <Header actions={actions} otherSaving={otherSaving} />
          <div className={styles.problem}>{hasProblem && <ProblemNotice />}</div>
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
