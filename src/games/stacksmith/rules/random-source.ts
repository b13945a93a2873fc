import { range } from 'es-toolkit';
import { hashOf } from '../../../engine/core/hash';
import { Rng } from '../../../engine/core/rng';
import type { Stream } from '../../../engine/core/rng';

/** How many locks a client may play before the server has answered the first of them. */
export const FORESIGHT = 5;
/** A lock draws once from each source. The spares are for a first hold, and for curses that land meanwhile. */
const LOTS = FORESIGHT + 2;
const LOT_LENGTH = 6;

/**
 * One source of random numbers. `lots` are numbers drawn ahead and kept in the view: each draw uses the oldest,
 * and the secret stream adds a new one. So a client without the seed can predict the next few draws.
 */
export class RandomSource {
  private readonly secret: Rng;

  constructor(
    stream: Stream,
    public lots: string[] | undefined,
  ) {
    this.secret = new Rng(stream);
  }

  get stream(): Stream {
    return this.secret.stream;
  }

  dealLots(): void {
    this.lots = range(LOTS).map(() => this.newLot());
  }

  /** The generator for one draw. */
  next(): Rng {
    if (!this.lots) return this.secret;
    const [lot = '', ...later] = this.lots;
    this.lots = [...later, this.newLot()];
    return Rng.from(lot, 'lot');
  }

  // Hashed, because a few raw outputs of the generator would give its state away.
  private newLot(): string {
    return hashOf([this.secret.seed(), this.secret.stream]).slice(0, LOT_LENGTH);
  }
}
