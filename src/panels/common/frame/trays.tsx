import { useMemo, useState, type ReactNode } from 'react';
import { noDice } from '../../../rules/core/dice/dice';
import { playOn } from '../../../store/open/history';
import { Button } from '../../../ui/controls/Button';
import { ErrorBoundary } from '../../../ui/layout/ErrorBoundary';
import { Banner } from '../../../ui/layout/Layout';
import { Tray, type TrayProps } from '../../../ui/layout/Tray';
import { Shared } from '../later';
import { useOpenCharacter } from '../open-character';
import { Table, useAtTable } from '../table/later';
import { NoticeBar } from './NoticeBar';
import { TraysContext, useTrays, type Trays } from './use-trays';

let nextKey = 0;

/** Trays live here and not in their openers, which a roll can remove from the sheet (a thrown grenade). */
export function TrayHost({ children }: { children: ReactNode }): ReactNode {
  const { store, catchUp } = useOpenCharacter();
  const [stack, setStack] = useState<{ key: number; tray: ReactNode }[]>([]);

  const depths = useMemo(() => {
    function keep(depth: number, tray?: ReactNode): void {
      const added = tray ? [{ key: nextKey++, tray }] : [];
      store.getState().dismiss();
      catchUp();
      setStack((current) => [...current.slice(0, Math.max(0, depth)), ...added]);
    }
    return Array.from({ length: stack.length + 1 }, (_, depth): Trays => ({
      open: (tray) => keep(depth, tray),
      replace: (tray) => keep(depth - 1, tray),
      close: () => keep(depth - 1),
      askedForDice(command, inPlace) {
        const { game, timeline } = store.getState();
        const outcome = playOn(game, timeline, command, noDice);
        if (outcome.kind !== 'needs-dice') return false;
        keep(
          inPlace ? depth - 1 : depth,
          <Shared.DiceTray title={outcome.request.label} command={command} />,
        );
        return true;
      },
      onTop: depth === stack.length,
      inTray: depth > 0,
    }));
  }, [store, catchUp, stack.length]);

  return (
    <>
      <TraysContext value={depths[0] ?? null}>{children}</TraysContext>
      {stack.map(({ key, tray }, index) => (
        <TraysContext key={key} value={depths[index + 1] ?? null}>
          <ErrorBoundary fallback={brokenTray}>{tray}</ErrorBoundary>
        </TraysContext>
      ))}
    </>
  );
}

function brokenTray(): ReactNode {
  return (
    <SheetTray title="Something went wrong">
      <Banner role="alert">This could not be shown. Your character is safe.</Banner>
    </SheetTray>
  );
}

/** A tray over a sheet. Refusals show inside it, since the sheet behind is out of reach. */
export function SheetTray({ footer, ...rest }: Omit<TrayProps, 'onClose'>): ReactNode {
  const { close } = useTrays();
  const pinned = (
    <>
      {useAtTable() && (
        <ErrorBoundary fallback={() => null}>
          <Table.JustAsked />
        </ErrorBoundary>
      )}
      <NoticeBar />
      {footer}
    </>
  );
  return <Tray {...rest} footer={pinned} onClose={close} />;
}

/** A tray whose controls apply as they are changed. */
export function DoneTray(props: Omit<TrayProps, 'onClose' | 'footer'>): ReactNode {
  const { close } = useTrays();
  const footer = (
    <Button tone="accent" onClick={close}>
      Done
    </Button>
  );
  return <SheetTray {...props} footer={footer} />;
}
