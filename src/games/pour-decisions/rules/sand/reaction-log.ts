import { itemAt } from '../../../../engine/core/arrays';
import { MATERIAL_IDS } from '../content/materials';
import type { MaterialId } from '../content/materials';
import { REACTION_IDS } from '../content/reactions';
import type { ReactionId } from '../content/reactions';
import { columnOf, rowOf } from './grid';

/**
 * A reaction scores once this many cells have taken part, so that every number on screen belongs to something
 * large enough to see. The number stands at the middle of those first cells, and stays there as it grows.
 */
export const MIN_CELLS = 15;

/** All that one kind of reaction did in a pour. */
export interface Reacted {
  readonly id: ReactionId;
  readonly cells: number;
  readonly x: number;
  readonly y: number;
  /** The reaction that set it off; null if the pour itself did. */
  readonly parent: ReactionId | null;
  /** Its place in its chain, from 1. */
  readonly depth: number;
}

interface Account {
  readonly cause: number;
  cells: number;
  sumX: number;
  sumY: number;
  parent: Account | null;
}

function scores(account: Account): boolean {
  return account.cells >= MIN_CELLS;
}

/** How many scoring reactions the chain has, up to and including this one. */
function depthOf(account: Account | null): number {
  return account ? depthOf(account.parent) + Number(scores(account)) : 0;
}

function scoringAncestor({ parent }: Account): Account | null {
  return !parent || scores(parent) ? parent : scoringAncestor(parent);
}

/** Counts reactions as they happen, and remembers what set off what. */
export class ReactionLog {
  /** Solid cells that reactions destroyed. */
  broken = 0;
  /** Cells that explosions threw. */
  thrown = 0;
  /** The leftmost and rightmost columns in which anything reacted. */
  left = Infinity;
  right = -Infinity;
  private readonly accounts: Account[] = [];
  /** For each cause, its place in `accounts`, counted from 1. */
  private readonly places = new Uint8Array(64);
  /** For each material, how many cells that an earlier pour laid have reacted. */
  private readonly laid = new Int32Array(32);

  countLaid(material: number, cells: number): void {
    this.laid[material] = (this.laid[material] ?? 0) + cells;
  }

  /** The materials that an earlier pour laid, and that have reacted enough to score. */
  used(): MaterialId[] {
    return MATERIAL_IDS.filter((_, code) => (this.laid[code] ?? 0) >= MIN_CELLS);
  }

  hasBegun(cause: number): boolean {
    return this.places[cause] !== 0;
  }

  count(cause: number, index: number): void {
    if (!this.hasBegun(cause)) {
      this.places[cause] = this.accounts.push({ cause, cells: 0, sumX: 0, sumY: 0, parent: null });
    }
    const account = itemAt(this.accounts, (this.places[cause] ?? 0) - 1);
    const x = columnOf(index);
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (++account.cells > MIN_CELLS) return;
    account.sumX += x;
    account.sumY += rowOf(index);
  }

  /** Every reaction that changed any cell at all. */
  touched(): ReactionId[] {
    return this.accounts.map(({ cause }) => itemAt(REACTION_IDS, cause - 1));
  }

  /** A reaction's parent is the deepest earlier reaction that fed it, so a chain never loops. */
  link(cause: number, fedBy: number): void {
    const place = this.places[cause] ?? 0;
    const earlier = this.places[fedBy] ?? 0;
    if (earlier === 0 || earlier >= place) return;
    const account = itemAt(this.accounts, place - 1);
    const parent = itemAt(this.accounts, earlier - 1);
    if (parent === account.parent) return;
    if (!account.parent || depthOf(parent) > depthOf(account.parent)) account.parent = parent;
  }

  /** Those that score, in the order in which they began. */
  entries(): Reacted[] {
    return this.accounts.filter(scores).map((account) => {
      const parent = scoringAncestor(account);
      return {
        id: itemAt(REACTION_IDS, account.cause - 1),
        cells: account.cells,
        x: Math.round(account.sumX / MIN_CELLS),
        y: Math.round(account.sumY / MIN_CELLS),
        parent: parent && itemAt(REACTION_IDS, parent.cause - 1),
        depth: depthOf(account),
      };
    });
  }
}
