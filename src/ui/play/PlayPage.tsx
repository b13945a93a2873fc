import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Game } from '../../engine/core/contract';
import type { GameRecord } from '../../engine/core/record';
import { workerBots } from '../../engine/match/bot-worker';
import { LocalMatch } from '../../engine/match/local-match';
import { Autosave } from '../../engine/storage/autosave';
import { BackgroundWriter } from '../../engine/storage/background-writer';
import { saves } from '../../engine/storage/saves';
import { toast } from '../feedback/notify';
import { goTo, paths } from '../routes';
import { useGame } from './definition';
import type { GameDefinition } from './definition';
import { PlayScreen } from './PlayScreen';
import { StoredRecord } from './StoredRecord';

interface Hosting {
  readonly onError: (error: unknown) => void;
  /** Another tab has played on, and this one should load the save again. */
  readonly onBehind: () => void;
}

function sayBotIsUnreachable(): void {
  toast('The computer player could not be loaded. It will move when the connection is back.', {
    isProblem: true,
  });
}

/** Hosts and autosaves a match until `signal` aborts. */
function host(
  game: GameDefinition,
  record: GameRecord,
  hosting: Hosting,
  signal: AbortSignal,
): LocalMatch<Game> {
  const { rules } = game;
  const createWorker = game.createBotWorker?.bind(game);
  const match = new LocalMatch(rules, record, {
    bots: createWorker && workerBots(createWorker, sayBotIsUnreachable),
    onError: hosting.onError,
  });
  const autosave = new Autosave(record, {
    saves,
    background: new BackgroundWriter(),
    rules,
    match,
    isMilestone: game.isMilestone?.bind(game),
    onFork: (id) => signal.aborted || goTo(paths.play(rules.id, id), { replace: true }),
  });

  async function catchUp(): Promise<void> {
    if ((await autosave.isBehind()) && !signal.aborted) hosting.onBehind();
  }
  document.addEventListener('visibilitychange', () => void autosave.flush(), { signal });
  addEventListener('pagehide', () => autosave.keepBeforeUnload(), { signal });
  addEventListener('focus', () => void catchUp(), { signal });
  signal.addEventListener('abort', () => {
    void autosave.close();
    match.close();
  });
  return match;
}

function HostedMatch({ record, reload }: { record: GameRecord; reload: () => void }): ReactNode {
  const game = useGame();
  const { showBoundary: onError } = useErrorBoundary();
  const [match, setMatch] = useState<LocalMatch<Game> | null>(null);

  const onBehind = useEffectEvent(() => {
    toast('This game has moved on in another tab, so it was brought up to date.');
    reload();
  });

  useEffect(() => {
    const stop = new AbortController();
    // oxlint-disable-next-line react/set-state-in-effect -- The match owns timers, so only an effect may make it.
    setMatch(host(game, record, { onError, onBehind: () => onBehind() }, stop.signal));
    return () => stop.abort();
  }, [game, record, onError]);

  return match && <PlayScreen match={match} />;
}

export function PlayPage({ id }: { id: string }): ReactElement {
  return (
    <StoredRecord id={id}>{(record, reload) => <HostedMatch record={record} reload={reload} />}</StoredRecord>
  );
}
