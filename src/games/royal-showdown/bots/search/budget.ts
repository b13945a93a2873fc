/** The search has no clock of its own, so whoever wants it timed hands it one. */
export interface Timing {
  /** In milliseconds, from any origin. */
  readonly now: () => number;
  /** After this long, no deeper search is begun. It stretches while the best move is in doubt. */
  readonly aimMs: number;
  /** After this long, the search is cut off. */
  readonly limitMs: number;
}

/** A search ends at the first of these that it meets. */
export interface Limits {
  readonly depth?: number;
  readonly nodes?: number;
  readonly timing?: Timing;
  /** Asked now and then. */
  readonly isCancelled?: () => boolean;
}

const NODES_BETWEEN_CHECKS = 256;
/** The share of its aim that a search uses, by how many depths in a row have agreed on the move. */
const PATIENCE = [1.6, 1.2, 1, 0.85, 0.7];

/** Counts one search's work against its limits. */
export class Budget {
  nodes = 0;
  isSpent = false;
  private nextCheck = 0;
  private readonly startedAt: number;

  constructor(private readonly limits: Limits) {
    this.startedAt = limits.timing?.now() ?? 0;
  }

  spendNode(): void {
    if (++this.nodes >= this.nextCheck) this.check();
  }

  allowsDepth(depth: number, agreeingDepths: number): boolean {
    const { timing, depth: deepest = Infinity } = this.limits;
    if (this.isSpent || depth > deepest) return false;
    if (!timing || timing.aimMs >= timing.limitMs) return true;
    const patience = PATIENCE[Math.min(agreeingDepths, PATIENCE.length - 1)] ?? 1;
    return timing.now() - this.startedAt < timing.aimMs * patience;
  }

  private check(): void {
    const { nodes = Infinity, timing, isCancelled } = this.limits;
    const isLate = timing !== undefined && timing.now() - this.startedAt >= timing.limitMs;
    if (this.nodes >= nodes || isLate || isCancelled?.()) this.isSpent = true;
    this.nextCheck = Math.min(this.nodes + NODES_BETWEEN_CHECKS, nodes);
  }
}
