import { createStore } from 'zustand/vanilla';
import type { StoreApi } from 'zustand/vanilla';
import { Emitter } from '../../../engine/core/emitter';
import type { GameEvent } from '../rules/game';
import type { Table } from '../rules/state';
import type { BoardView } from './board-scene';

/** Also long enough for a last press of hard drop not to choose a reward. */
const ENDING_MS = 1700;

export interface Shown {
  readonly table: Table;
  /** Null between fights. */
  readonly board: BoardView | null;
}

function shownOf(table: Table): Shown {
  return { table, board: table.phase.kind === 'fight' ? { table, fight: table.phase, ending: null } : null };
}

/** What is on show. It follows the match tick by tick, except that it dwells on the end of a fight. */
export class Feed {
  readonly store: StoreApi<Shown>;
  readonly events = new Emitter<GameEvent>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: Table) {
    this.store = createStore(() => shownOf(table));
  }

  show(table: Table, events: readonly GameEvent[]): void {
    clearTimeout(this.timer);
    const ended = events.find((event) => event.type === 'ended');
    if (ended) {
      const before = this.store.getState().table;
      this.store.setState({
        board: { table: before, fight: ended.fight, ending: ended.isWon ? 'won' : 'lost' },
      });
      this.timer = setTimeout(() => this.store.setState(shownOf(table)), ENDING_MS);
    } else {
      this.store.setState(shownOf(table));
    }
    for (const event of events) this.events.emit(event);
  }
}
