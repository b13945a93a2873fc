import { useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import type { Game } from '../../engine/core/contract';
import type { Match, Snapshot } from '../../engine/core/match';
import { Presenter } from '../../engine/host/presenter';
import type { Performer, Presentation } from '../../engine/host/presenter';

/** The match as it stands, with no wait for animation. */
export function useSnapshot<G extends Game>(match: Match<G>): Snapshot<G> {
  const subscribe = useCallback((onChange: () => void) => match.subscribe(onChange), [match]);
  return useSyncExternalStore(subscribe, () => match.snapshot());
}

/** The match as far as `performer` has acted it out. The performer must keep its identity. */
export function usePresentation<G extends Game>(
  match: Match<G>,
  performer: Performer<G>,
): Presentation<G> & { readonly skip: () => void } {
  const { showBoundary: crash } = useErrorBoundary();
  const presenter = useMemo(() => new Presenter(match, performer), [match, performer]);
  useEffect(() => presenter.connect(crash), [presenter, crash]);
  return { ...useStore(presenter.store), skip: () => presenter.skip() };
}
