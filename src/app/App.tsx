import { RotateCcw } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { ComponentType, ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Route, Switch } from 'wouter';
import { messageOf } from '../engine/core/errors';
import { catalog } from '../games/catalog';
import { Button } from '../ui/controls/Button';
import { DownloadProblem } from '../ui/feedback/DownloadProblem';
import { Loading } from '../ui/feedback/Loading';
import { ProblemPage } from '../ui/feedback/ProblemPage';
import { isFailedDownload } from '../ui/feedback/failed-downloads';
import { CatalogContext, type Listing, ListingContext } from '../ui/play/listing';
import { paths } from '../ui/routes';
import { Launcher } from './Launcher';

async function loadGame(listing: Listing): Promise<{ default: ComponentType }> {
  const [{ GameShell }, game] = await Promise.all([import('../ui/play/GameShell'), listing.loadDefinition()]);
  return {
    default: () => (
      <CatalogContext value={catalog}>
        <ListingContext value={listing}>
          <GameShell game={game} />
        </ListingContext>
      </CatalogContext>
    ),
  };
}

const games = catalog.map((listing) => ({ ...listing, Game: lazy(() => loadGame(listing)) }));

type PageParams = Partial<Record<'code' | 'game' | 'secret' | 'day' | 'league' | 'invite', string>>;

const JoinPage = lazy(() => import('./JoinPage'));

const PAGES: readonly { path: string; Page: ComponentType<PageParams> }[] = [
  { path: paths.today(':day?'), Page: lazy(() => import('./today/TodayPage')) },
  { path: paths.league(':league'), Page: lazy(() => import('./leagues/LeaguePage')) },
  { path: paths.leagueInvite(':invite'), Page: lazy(() => import('./leagues/JoinLeaguePage')) },
  { path: paths.anyOnline, Page: JoinPage },
  { path: paths.invitation(':code'), Page: JoinPage },
  { path: paths.profile(':game?'), Page: lazy(() => import('./profile/ProfilePage')) },
  { path: paths.enterSecret, Page: lazy(() => import('./profile/EnterSecretPage')) },
  { path: paths.link(':secret'), Page: lazy(() => import('./profile/LinkPage')) },
  { path: paths.privacy, Page: lazy(() => import('./about/PrivacyPage')) },
  { path: paths.licences, Page: lazy(() => import('./about/LicencesPage')) },
];

function LoadFailure({ error }: { error: unknown }): ReactElement {
  if (isFailedDownload(error)) return <DownloadProblem />;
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
        <ErrorBoundary key="launcher" FallbackComponent={LoadFailure}>
          <Launcher />
        </ErrorBoundary>
      </Route>
      {PAGES.map(({ path, Page }) => (
        <Route<PageParams> key={path} path={path}>
          {(params) => (
            <ErrorBoundary key={path} FallbackComponent={LoadFailure}>
              <Suspense fallback={<Loading />}>
                <Page {...params} />
              </Suspense>
            </ErrorBoundary>
          )}
        </Route>
      ))}
      {games.map(({ id, Cover, Game }) => (
        <Route key={id} path={`${paths.home(id)}/*?`}>
          <ErrorBoundary key={id} FallbackComponent={LoadFailure}>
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
