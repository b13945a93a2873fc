import { RotateCcw } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { messageOf } from '../engine/core/errors';
import { catalog } from '../games/catalog';
import { Button } from '../ui/controls/Button';
import { ErrorBoundary } from '../ui/feedback/ErrorBoundary';
import { Loading } from '../ui/feedback/Loading';
import { ProblemPage } from '../ui/feedback/ProblemPage';
import { paths } from '../ui/routes';
import { Launcher } from './Launcher';

const games = catalog.map(({ id, Cover, load }) => ({ id, Cover, Game: lazy(load) }));

const OnlineDoor = lazy(() => import('./OnlineDoor'));

function loadFailure(error: unknown): ReactElement {
  return (
    <ProblemPage title="This page could not be loaded" detail={messageOf(error)}>
      <Button look="primary" onClick={() => location.reload()}>
        <RotateCcw /> Try again
      </Button>
    </ProblemPage>
  );
}

export function App(): ReactElement {
  return (
    <Switch>
      <Route path={paths.arcade}>
        <ErrorBoundary key="launcher" fallback={loadFailure}>
          <Launcher />
        </ErrorBoundary>
      </Route>
      {[paths.anyOnline, paths.invitation(':code')].map((path) => (
        <Route<{ code?: string }> key={path} path={path}>
          {({ code }) => (
            <ErrorBoundary key="online" fallback={loadFailure}>
              <Suspense fallback={<Loading />}>
                <OnlineDoor code={code} />
              </Suspense>
            </ErrorBoundary>
          )}
        </Route>
      ))}
      {games.map(({ id, Cover, Game }) => (
        <Route key={id} path={`${paths.home(id)}/*?`}>
          <ErrorBoundary key={id} fallback={loadFailure}>
            <Suspense
              fallback={
                <Loading>
                  <Cover />
                </Loading>
              }
            >
              <Game />
            </Suspense>
          </ErrorBoundary>
        </Route>
      ))}
      <Route>
        <ProblemPage title="There is no such game" detail="The link may be cut short or mistyped." />
      </Route>
    </Switch>
  );
}
