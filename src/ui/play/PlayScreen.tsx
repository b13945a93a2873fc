import { useEffect, useMemo } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Match } from '../../engine/match/match';
import { useCrashOnUncaught } from '../feedback/uncaught-errors';
import { useGame } from './definition';
import { PlaySession } from './session';
import { SessionContext } from './use-play';

/** Shows any match on its game's screen, whoever hosts it. */
export function PlayScreen({ match, children }: { match: Match; children?: ReactNode }): ReactElement {
  const game = useGame();
  const { showBoundary: crash } = useErrorBoundary();
  const session = useMemo(() => new PlaySession(game, match), [game, match]);
  useCrashOnUncaught();
  useEffect(() => session.connect(crash), [session, crash]);
  return (
    <SessionContext value={session}>
      <game.Screen />
      {children}
    </SessionContext>
  );
}
