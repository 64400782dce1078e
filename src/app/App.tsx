import type { ReactNode } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { ROUTES, sheetPath } from '../panels/common/routes';
import { preferences } from '../store/preferences';
import { Button } from '../ui/controls/Button';
import { ErrorBoundary } from '../ui/layout/ErrorBoundary';
import { Banner } from '../ui/layout/Layout';
import styles from './App.module.css';
import { Notices } from './Notices';
import { Page } from './Page';
import { Roster, ToRoster } from './roster/Roster';
import { SheetRoute } from './SheetRoute';
import { Later } from './startup/later';

function LastSheet(): ReactNode {
  const id = preferences.get('last sheet');
  return <Redirect replace to={id ? sheetPath(id) : ROUTES.roster} />;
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
      <Router hook={useHashLocation}>
        <ErrorBoundary key={path} fallback={brokenPage}>
          <Switch>
            <Route path="/" component={LastSheet} />
            <Route path={ROUTES.roster} component={Roster} />
            <Route path={ROUTES.sheet}>{({ id }) => <SheetRoute id={id} />}</Route>
            <Route path={ROUTES.print}>{({ id }) => <SheetRoute id={id} print />}</Route>
            <Route path={ROUTES.receive}>{({ payload }) => <Later.Receive payload={payload} />}</Route>
            <Route path={ROUTES.shared}>
              <Later.SharedFile />
            </Route>
            <Route path={ROUTES.squad}>
              <Later.Squad />
            </Route>
            <Route path={ROUTES.settings}>
              <Later.Settings />
            </Route>
            <Route path={ROUTES.credits}>
              <Later.Credits />
            </Route>
            <Route>
              <ToRoster message="That link leads nowhere in Dogtag, so here are your characters." />
            </Route>
          </Switch>
        </ErrorBoundary>
      </Router>
    </div>
  );
}
