import { useLayoutEffect, type ReactNode } from 'react';
import { parse } from 'regexparam';
import { navigate, useHashLocation } from 'wouter/use-hash-location';
import { ROUTES, sheetPath } from '../panels/common/routes';
import { preferences } from '../store/preferences';
import { Button } from '../ui/controls/Button';
import { ErrorBoundary } from '../ui/layout/ErrorBoundary';
import { Banner } from '../ui/layout/Layout';
import styles from './App.module.css';
import { Notices } from './Notices';
import { Page } from './Page';
import { Roster, ToRoster } from './roster/Roster';
import { PairingRoute } from './safe-copy/PairingRoute';
import { SheetRoute } from './SheetRoute';
import { Later } from './startup/later';
import { JoinPage } from './table/later';

function LastSheet(): ReactNode {
  useLayoutEffect(() => {
    const id = preferences.get('last sheet');
    navigate(id ? sheetPath(id) : ROUTES.roster, { replace: true });
  }, []);
  return null;
}

/** The page for each route, which is given the route's one parameter. */
const PAGES: Record<string, (parameter: string) => ReactNode> = {
  '/': () => <LastSheet />,
  [ROUTES.roster]: () => <Roster />,
  [ROUTES.sheet]: (id) => <SheetRoute id={id} />,
  [ROUTES.print]: (id) => <SheetRoute id={id} print />,
  [ROUTES.receive]: (payload) => <Later.Receive payload={payload} />,
  [ROUTES.join]: (invite) => <JoinPage payload={invite} />,
  [ROUTES.pair]: () => <PairingRoute />,
  [ROUTES.shared]: () => <Later.SharedFile />,
  [ROUTES.squad]: () => <Later.Squad />,
  [ROUTES.book]: (game) => <Later.BookPage game={game} />,
  [ROUTES.copy]: (game) => <Later.PaperPage game={game} />,
  [ROUTES.settings]: () => <Later.Settings />,
  [ROUTES.credits]: () => <Later.Credits />,
};

function unescaped(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

function pageAt(path: string): ReactNode {
  for (const [route, page] of Object.entries(PAGES)) {
    const match = parse(route).pattern.exec(unescaped(path));
    if (match) return page(match[1] ?? '');
  }
  return <ToRoster message="That link leads nowhere in Dogtag, so here are your characters." />;
}

function brokenPage(): ReactNode {
  return (
    <Page title="Dogtag" back>
      <Banner role="alert" actions={<Button onClick={() => location.reload()}>Reload</Button>}>
        This screen could not be shown. Your characters are safe.
      </Banner>
    </Page>
  );
}

export function App(): ReactNode {
  const [path] = useHashLocation();
  return (
    <div className={styles.app}>
      <Notices />
      <ErrorBoundary key={path} fallback={brokenPage}>
        {pageAt(path)}
      </ErrorBoundary>
    </div>
  );
}
