import { sumBy } from 'es-toolkit';
import { itemAt } from '../../../engine/core/arrays';
import { gridOf } from './grid';
import { afterBlast, afterBurst } from './obstacles';
import { BOMB, countRuns, isColour, isFrozen, tilesOf, topOf, topRunLength, WILD, withoutTop } from './stack';
import type { Stack } from './stack';

export interface Board {
  readonly stacks: readonly Stack[];
  /** For each cell, the number of the move that last put a stack there. */
  readonly placedAt: readonly number[];
}

export interface Hop {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export type CascadeEvent =
  | { readonly type: 'paint'; readonly cell: number; readonly colour: string }
  | { readonly type: 'gather'; readonly cell: number; readonly colour: string; readonly hops: readonly Hop[] }
  | { readonly type: 'burst'; readonly cell: number; readonly colour: string; readonly count: number }
  | { readonly type: 'thaw'; readonly cell: number }
  /** A crate, gate or lock gave way a step, and left `stack`. */
  | { readonly type: 'wear'; readonly cell: number; readonly stack: Stack }
  | { readonly type: 'blast'; readonly cell: number; readonly hits: readonly Hit[]; readonly count: number }
  | { readonly type: 'turn'; readonly moves: readonly (readonly [from: number, to: number])[] };

/** What a bomb did to a cell beside it. */
export interface Hit {
  readonly cell: number;
  readonly stack: Stack;
  /** The tiles that it destroyed there. */
  readonly tiles: string;
}

/** What a cascade came to. */
export interface Settled {
  readonly stacks: readonly Stack[];
  readonly events: readonly CascadeEvent[];
  /** How many gathers it took. */
  readonly chain: number;
  readonly bursts: number;
  readonly cleared: number;
}

function newest(members: readonly number[]): number {
  return itemAt(members, 0);
}

/** A working copy of a board, on which groups are gathered one at a time. */
class Cascade implements Settled {
  readonly stacks: Stack[];
  readonly events: CascadeEvent[] = [];
  chain = 0;
  bursts = 0;
  cleared = 0;
  private readonly neighbours: readonly (readonly number[])[];

  constructor(
    private readonly board: Board,
    private readonly placed: number,
    private readonly threshold: number,
  ) {
    this.stacks = [...board.stacks];
    this.neighbours = gridOf(board.stacks.length).neighbours;
  }

  /** Gathers until no group is left. Each gather lowers the number of runs, so it ends. */
  finish(chooseReceiver: (members: readonly number[]) => number): this {
    for (let members = this.nextGroup(); members; members = this.nextGroup()) {
      this.gather(chooseReceiver(members));
    }
    return this;
  }

  /** How the cascade would end with this receiver, and the most recently placed ones after it. */
  trial(receiver: number): Cascade {
    const trial = new Cascade({ ...this.board, stacks: this.stacks }, this.placed, this.threshold);
    trial.gather(receiver);
    return trial.finish(newest);
  }

  /** The placed cell's group, else the one with the lowest cell; its most recently placed member first. */
  private nextGroup(): number[] | null {
    this.setOffBombs();
    this.paintWilds();
    const start = this.hasMatch(this.placed)
      ? this.placed
      : this.stacks.findIndex((_, cell) => this.hasMatch(cell));
    if (start < 0) return null;
    const { placedAt } = this.board;
    return [...this.routesTo(start).keys()].sort(
      (a, b) => itemAt(placedAt, b) - itemAt(placedAt, a) || a - b,
    );
  }

  private topAt(cell: number): string {
    return topOf(itemAt(this.stacks, cell));
  }

  private hasMatch(cell: number): boolean {
    const colour = this.topAt(cell);
    return isColour(colour) && itemAt(this.neighbours, cell).some((other) => this.topAt(other) === colour);
  }

  /** Each member of a cell's group, nearest first, with its next step towards that cell. */
  private routesTo(receiver: number): Map<number, number> {
    const colour = this.topAt(receiver);
    const routes = new Map([[receiver, receiver]]);
    for (const cell of routes.keys()) {
      for (const other of itemAt(this.neighbours, cell)) {
        if (this.topAt(other) === colour && !routes.has(other)) routes.set(other, cell);
      }
    }
    return routes;
  }

  private gather(cell: number): void {
    const colour = this.topAt(cell);
    const farthestFirst = [...this.routesTo(cell)].slice(1).reverse();
    const hops = farthestFirst.map(([from, to]) => {
      const count = this.takeTopRun(from);
      this.stacks[to] += colour.repeat(count);
      return { from, to, count };
    });
    this.chain++;
    this.events.push({ type: 'gather', cell, colour, hops });
    if (topRunLength(itemAt(this.stacks, cell)) >= this.threshold) this.burst(cell, colour);
  }

  private takeTopRun(cell: number): number {
    const stack = itemAt(this.stacks, cell);
    const count = topRunLength(stack);
    this.stacks[cell] = withoutTop(stack, count);
    return count;
  }

  private burst(cell: number, colour: string): void {
    const count = this.takeTopRun(cell);
    this.bursts++;
    this.cleared += count;
    this.events.push({ type: 'burst', cell, colour, count });
    for (const other of itemAt(this.neighbours, cell)) {
      const stack = itemAt(this.stacks, other);
      if (!isFrozen(stack)) continue;
      this.stacks[other] = tilesOf(stack);
      this.events.push({ type: 'thaw', cell: other });
    }
    for (const [other, before] of this.stacks.entries()) {
      const stack = afterBurst(before, colour, itemAt(this.neighbours, cell).includes(other));
      if (stack === before) continue;
      this.stacks[other] = stack;
      this.events.push({ type: 'wear', cell: other, stack });
    }
  }

  private setOffBombs(): void {
    for (let cell = this.stacks.indexOf(BOMB); cell >= 0; cell = this.stacks.indexOf(BOMB)) {
      this.stacks[cell] = '';
      const hits = itemAt(this.neighbours, cell).flatMap((other): Hit[] => {
        const before = itemAt(this.stacks, other);
        const stack = afterBlast(before);
        this.stacks[other] = stack;
        return stack === before ? [] : [{ cell: other, stack, tiles: tilesOf(before).slice(stack.length) }];
      });
      const count = sumBy(hits, ({ tiles }) => tiles.length);
      this.cleared += count;
      this.events.push({ type: 'blast', cell, hits, count });
    }
  }

  private paintWilds(): void {
    for (let cell = 0; cell < this.stacks.length; cell++) {
      const colour = this.topAt(cell) === WILD ? this.commonestColourAround(cell) : null;
      if (colour === null) continue;
      const count = this.takeTopRun(cell);
      this.stacks[cell] += colour.repeat(count);
      this.events.push({ type: 'paint', cell, colour });
      // The new colour may be the first that an earlier wild has had beside it.
      return this.paintWilds();
    }
  }

  /** The colour with the most tiles in the neighbouring top runs; on a tie, the first to get there. */
  private commonestColourAround(cell: number): string | null {
    const totals = new Map<string, number>();
    let best: string | null = null;
    for (const other of itemAt(this.neighbours, cell)) {
      const colour = this.topAt(other);
      if (!isColour(colour)) continue;
      const total = (totals.get(colour) ?? 0) + topRunLength(itemAt(this.stacks, other));
      if (best === null || total > (totals.get(best) ?? 0)) best = colour;
      totals.set(colour, total);
    }
    return best;
  }
}

export function countEmpty(stacks: readonly Stack[]): number {
  return stacks.reduce((total, stack) => total + Number(stack === ''), 0);
}

export function countAllRuns(stacks: readonly Stack[]): number {
  return stacks.reduce((total, stack) => total + countRuns(stack), 0);
}

/** Above zero if `a` is the better end: more bursts, then tiles cleared, then empty cells, then fewer runs. */
function compareEnds(a: Settled, b: Settled): number {
  return (
    a.bursts - b.bursts ||
    a.cleared - b.cleared ||
    countEmpty(a.stacks) - countEmpty(b.stacks) ||
    countAllRuns(b.stacks) - countAllRuns(a.stacks)
  );
}

/** Merges and bursts until nothing matches, each group going to the member where it does most good. */
export function settle(board: Board, placed: number, threshold: number): Settled {
  const cascade = new Cascade(board, placed, threshold);
  return cascade.finish((members) => {
    const trials = members.map((cell) => ({ cell, end: cascade.trial(cell) }));
    return trials.reduce((best, trial) => (compareEnds(trial.end, best.end) > 0 ? trial : best)).cell;
  });
}

/** The simpler rule that trials use, on its own. The benchmark measures against it. */
export function settleOntoNewest(board: Board, placed: number, threshold: number): Settled {
  return new Cascade(board, placed, threshold).finish(newest);
}
