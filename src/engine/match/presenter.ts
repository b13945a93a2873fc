import { createStore } from 'zustand/vanilla';
import type { StoreApi } from 'zustand/vanilla';
import type { Game } from '../core/contract';
import type { Match, Snapshot, Update } from './match';

export interface Presentation<G extends Game> {
  /** The last snapshot whose animation has finished. */
  readonly shown: Snapshot<G>;
  readonly isAnimating: boolean;
}

/** What shows a match: a scene, with its sound. */
export interface Performer<G extends Game> {
  /** Draws a snapshot as it is, with no knowledge of what led to it. */
  draw(snapshot: Snapshot<G>): void;
  /** Acts out a move's events. `draw` follows with the same snapshot. */
  perform(update: Update<G>): Promise<void>;
  /** Makes the running `perform` finish at once. */
  skip(): void;
}

/** Feeds a match's updates to a performer one at a time, and keeps what is displayed in a store. */
export class Presenter<G extends Game> {
  readonly store: StoreApi<Presentation<G>>;
  private queue: Update<G>[] = [];

  constructor(
    private readonly match: Match<G>,
    private readonly performer: Performer<G>,
  ) {
    this.store = createStore<Presentation<G>>(() => ({ shown: match.snapshot(), isAnimating: false }));
  }

  /** Starts following the match, and returns the function that stops. */
  connect(onError: (error: unknown) => void): () => void {
    this.show(this.match.snapshot());
    const unsubscribe = this.match.subscribe((update) => {
      if (update.cause === 'move') this.queue.push(update);
      else this.cutTo(update);
      if (!this.store.getState().isAnimating) this.drain().catch(onError);
    });
    return () => {
      unsubscribe();
      this.queue = [];
      this.performer.skip();
    };
  }

  /** Jumps to the latest snapshot. */
  skip(): void {
    if (!this.store.getState().isAnimating) return;
    this.cutTo({ cause: 'jump', snapshot: this.match.snapshot(), events: [] });
  }

  private cutTo(update: Update<G>): void {
    this.queue = [update];
    if (this.store.getState().isAnimating) this.performer.skip();
  }

  private async drain(): Promise<void> {
    this.store.setState({ isAnimating: true });
    for (let update = this.queue.shift(); update; update = this.queue.shift()) {
      if (update.cause === 'move') await this.performer.perform(update);
      this.show(update.snapshot);
    }
    this.store.setState({ isAnimating: false });
  }

  private show(snapshot: Snapshot<G>): void {
    this.performer.draw(snapshot);
    this.store.setState({ shown: snapshot });
  }
}
