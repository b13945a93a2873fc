import { noop, once } from 'es-toolkit';
import { type ReactElement, type ReactNode, useCallback } from 'react';
import { lazy, Suspense, use, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { menuActions } from '../../../engine/input/actions';
import { useActions } from '../../../engine/input/use-actions';
import { isReplay } from '../../../engine/match/replay-match';
import { useIsFresh } from '../../controls/use-is-fresh';
import { clearRefusal } from '../../feedback/notify';
import { SettingsDialog } from '../../settings/SettingsDialog';
import { useGame } from '../definition';
import { useSession } from '../use-play';
import { useAchievementNotices } from './Awards';
import { HelpDialog } from './HelpDialog';
import { BackButton, MenuButtons } from './FrameButtons';
import type { Menu } from './FrameButtons';
import { OnlineSlotsContext } from './online-slots';

import { ReplayContext } from './replay-context';
import { useRanking } from './use-ranking';
import { useTargets } from './use-targets';

/** On a low screen, a real-time game's board reaches up through the middle of the bar. */
const ASIDE_WHEN_SHORT = 'short:absolute short:bottom-1 short:left-2';

const loadPauseMenu = once(async () => ({ default: (await import('./PauseMenu')).PauseMenu }));
const PauseMenu = lazy(loadPauseMenu);
const TargetLine = lazy(async () => ({ default: (await import('./targets')).TargetLine }));

const ReplayBar = lazy(async () => ({ default: (await import('./ReplayBar')).ReplayBar }));

interface Props {
  /** Names what the screen is asking for. For a moment after it changes, presses are ignored. */
  readonly step?: string;
  /** Sits in the top bar, between the way back and the menus. */
  readonly status?: ReactNode;
  /** Classes for the whole screen, such as its background. */
  readonly className?: string;
  /** For a game without a performer: set while it acts out a move, so that a replay waits for it. */
  readonly isAnimating?: boolean;
  /** Keeps the gear in the bar on a phone, where it otherwise makes room for the status. */
  readonly keepsSettings?: boolean;
  /** Opens on the pause menu, as a game with a running clock should. */
  readonly opensPaused?: boolean;
  /** For a game with a loop of its own to stop. The match is paused in any case. */
  readonly onPausedChange?: (paused: boolean) => void;
  /** Fills what the bar leaves, inside a positioned box. */
  readonly children: ReactNode;
}

/** The bar, pause menu and dialogs that surround every match. */
export function GameFrame(props: Props): ReactElement {
  const { step, status, className = '', keepsSettings, onPausedChange, children } = props;
  const { match, store } = useSession();
  const isAnimating = useStore(store, (state) => props.isAnimating ?? state.isAnimating);
  const isFresh = useIsFresh(step, { startsFresh: false });
  const game = useGame();
  const online = use(OnlineSlotsContext);
  const replay = use(ReplayContext);
  const targets = useTargets(match);
  const [menus, setMenus] = useState<readonly Menu[]>(props.opensPaused && !online ? ['pause'] : []);
  const menu = menus.at(-1);
  const { isPractice } = useRanking(match);
  // Online, only a real-time game stops for a menu.
  const isPaused = menu !== undefined && (!online || game.isMilestone !== undefined);
  const open = useCallback((next: Menu) => setMenus((earlier) => [...earlier, next]), []);
  const close = (): void => setMenus((earlier) => earlier.slice(0, -1));

  useAchievementNotices(match, isAnimating);
  // Fetched once the game shows, so that it is there when it is wanted.
  useEffect(() => void loadPauseMenu().catch(noop), []);
  useActions(
    menuActions,
    { pause: () => open('pause'), cancel: ({ control }) => control.startsWith('key:') && open('pause') },
    'frame',
  );

  useEffect(() => (game.isMilestone ? undefined : match.subscribe(clearRefusal)), [game, match]);

  const reportPaused = useEffectEvent((paused: boolean) => onPausedChange?.(paused));
  useEffect(() => {
    match.setPaused(isPaused);
    reportPaused(isPaused);
  }, [match, isPaused]);

  useEffect(() => {
    if (!game.isMilestone || match.seats.length === 0) return undefined;
    const stop = new AbortController();
    function pause(): void {
      if (!match.snapshot().standing.result)
        setMenus((earlier) => (earlier.length > 0 ? earlier : ['pause']));
    }
    // Online, a glance at another window must not stop the other player too.
    if (!online) addEventListener('blur', pause, { signal: stop.signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal: stop.signal });
    return () => stop.abort();
  }, [game, match, online]);

  return (
    <div data-game-frame className={`safe-area fixed inset-0 flex h-dvh flex-col select-none ${className}`}>
      {/* In real time the arrows and Enter are playing keys, and must not wander onto these buttons. */}
      <header
        data-tab-only={game.isMilestone && !replay ? '' : undefined}
        className="relative z-20 flex shrink-0 items-center gap-1 px-1 py-1 sm:px-3 sm:py-2 short:py-0"
      >
        <h1 className="sr-only">{game.title}</h1>
        <BackButton />
        <div className="min-w-0 grow">{status}</div>
        {online && <online.Bar />}
        <MenuButtons keepsSettings={keepsSettings} onOpen={open} />
      </header>
      {(isPractice || targets) && (
        <p
          data-targets
          className={`relative z-20 mx-auto -mt-1 mb-0.5 short:mt-0 flex h-[1.4em] max-w-full shrink-0 items-center gap-2.5 rounded-full bg-raised px-2.5 text-xs whitespace-nowrap text-ink ${game.isMilestone ? ASIDE_WHEN_SHORT : ''}`}
        >
          {isPractice && (targets ? 'Practice' : 'Practice: not ranked')}
          <Suspense>{targets && <TargetLine match={match} {...targets} />}</Suspense>
        </p>
      )}
      <main data-fresh={isFresh || undefined} className="relative min-h-0 grow">
        {children}
      </main>
      {isReplay(match) && (
        <Suspense>
          <ReplayBar match={match} isBusy={isAnimating || isPaused} />
        </Suspense>
      )}

      <Suspense>{menu === 'pause' && <PauseMenu match={match} onOpen={open} onClose={close} />}</Suspense>
      {menu === 'settings' && <SettingsDialog game={game} onClose={close} />}
      {menu === 'help' && <HelpDialog onClose={close} />}
    </div>
  );
}
