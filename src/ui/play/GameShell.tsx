import { noop } from 'es-toolkit';
import { lazy, Suspense, useEffect } from 'react';
import type { ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Route, Switch, useLocation } from 'wouter';
import type { Score } from '../../engine/audio/score';
import type { Game } from '../../engine/core/contract';
import { messageOf } from '../../engine/core/errors';
import { DownloadProblem } from '../feedback/DownloadProblem';
import { Loading } from '../feedback/Loading';
import { isFailedDownload } from '../feedback/failed-downloads';
import { paths, useHashQuery } from '../routes';
import { useTheme } from '../theme';
import { GameProblem } from './GameProblem';
import { GameContext } from './definition';
import type { GameDefinition } from './definition';
import { PlayPage } from './PlayPage';
import { WatchPage } from './WatchPage';

const DailyPage = lazy(() => import('../profile/DailyPage'));
const SharedReplayPage = lazy(() => import('../profile/SharedReplayPage'));
const OnlinePage = lazy(() => import('../online/OnlinePage'));
const RoomPage = lazy(() => import('../online/RoomPage'));

const LinkPage = lazy(() => import('./LinkPage'));

/** The music's code follows the game's, as nothing sounds before the first press. */
function useMusic(score: Score): void {
  useEffect(() => {
    const playing = import('../../engine/audio/music').then(({ playMusic }) => playMusic(score), noop);
    return () => void playing.then((stop) => stop?.());
  }, [score]);
}

function Failure({ error }: { error: unknown }): ReactElement {
  if (isFailedDownload(error)) return <DownloadProblem />;
  return <GameProblem title="Something went wrong" detail={messageOf(error)} />;
}

/** Everything under `#/<game>`. */
export function GameShell<G extends Game>({ game }: { game: GameDefinition<G> }): ReactElement {
  const home = paths.home(game.rules.id);
  const [path] = useLocation();
  const query = useHashQuery();
  useTheme(game.theme);
  useMusic(game.music);

  return (
    <GameContext value={game}>
      <title>{`${game.title} · Pentacade`}</title>
      <ErrorBoundary key={path + query} FallbackComponent={Failure}>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path={home}>
              <game.Home />
            </Route>
            <Route path={`${home}/new`}>
              <LinkPage query={query} />
            </Route>
            <Route path={`${home}/play/:id`}>{({ id }) => <PlayPage id={id} />}</Route>
            <Route path={`${home}/watch/:id`}>{({ id }) => <WatchPage id={id} />}</Route>
            <Route path={`${home}/replay/:id`}>{({ id }) => <SharedReplayPage id={id} />}</Route>
            {game.career.contest && (
              <Route path={`${home}/daily/:board?`}>{({ board }) => <DailyPage board={board} />}</Route>
            )}
            {game.online && (
              <Route path={`${home}/online`}>
                <OnlinePage />
              </Route>
            )}
            {game.online && (
              <Route path={`${home}/room/:code`}>{({ code }) => <RoomPage code={code} />}</Route>
            )}
            {Object.entries(game.pages ?? {}).map(([pattern, Page]) => (
              <Route key={pattern} path={`${home}/${pattern}`}>
                <Page />
              </Route>
            ))}
            <Route>
              <GameProblem title="There is no such page" detail="The link may be cut short or mistyped." />
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </GameContext>
  );
}
