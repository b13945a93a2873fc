import { HEIGHT, indexOf, WIDTH } from './grid';
import { Pour } from './pour';

/** The plain way, visiting every cell on every tick. Tests hold the bitset to its results, and the benchmark to its time. */
export class FullScanPour extends Pour {
  protected override sweep(isRightward: boolean): boolean {
    for (let y = HEIGHT - 1; y >= 0; y--) {
      for (let x = 0; x < WIDTH; x++) this.visit(indexOf(isRightward ? x : WIDTH - 1 - x, y));
    }
    return true;
  }
}
