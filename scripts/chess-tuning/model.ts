/* The evaluation again, in fractions and from a trace, with its slope along every weight. */

import { FULL_CHANCES } from '../../src/games/royal-showdown/bots/evaluation/chances.ts';
import { ATTACK_SHIFT } from '../../src/games/royal-showdown/bots/evaluation/king-attack.ts';
import type { Trace } from './trace.ts';

const ATTACK_DIVISOR = 1 << ATTACK_SHIFT;

/** One run of a trace, summed. */
class Run {
  middlegame = 0;
  ending = 0;
  private start = 0;
  private end = 0;

  read({ counts }: Trace, start: number, end: number, values: Float64Array): void {
    let middlegame = 0;
    let ending = 0;
    for (let at = start; at < end; at += 2) {
      const index = 2 * (counts[at] ?? 0);
      const count = counts[at + 1] ?? 0;
      middlegame += count * (values[index] ?? 0);
      ending += count * (values[index + 1] ?? 0);
    }
    this.middlegame = middlegame;
    this.ending = ending;
    this.start = start;
    this.end = end;
  }

  tapered({ phase }: Trace): number {
    return this.middlegame * phase + this.ending * (1 - phase);
  }

  asAttack({ phase }: Trace): number {
    const squares = Math.max(0, this.middlegame) ** 2 * phase + Math.max(0, this.ending) ** 2 * (1 - phase);
    return squares / ATTACK_DIVISOR;
  }

  pull({ counts, phase }: Trace, middlegame: number, ending: number, slopes: Float64Array): void {
    const [early, late] = [middlegame * phase, ending * (1 - phase)];
    for (let at = this.start; at < this.end; at += 2) {
      const index = 2 * (counts[at] ?? 0);
      const count = counts[at + 1] ?? 0;
      slopes[index] = (slopes[index] ?? 0) + count * early;
      slopes[index + 1] = (slopes[index + 1] ?? 0) + count * late;
    }
  }

  pullAsAttack(trace: Trace, slope: number, slopes: Float64Array): void {
    const scale = (2 * slope) / ATTACK_DIVISOR;
    this.pull(trace, scale * Math.max(0, this.middlegame), scale * Math.max(0, this.ending), slopes);
  }
}

export class Model {
  private readonly standing = new Run();
  private readonly whiteAttack = new Run();
  private readonly blackAttack = new Run();
  private readonly chances = new Run();
  private lead = 0;
  private share = 0;

  constructor(readonly values: Float64Array) {}

  /** What the evaluation would say for White. */
  evaluate(trace: Trace): number {
    const { standing, whiteAttack, blackAttack, chances, values } = this;
    standing.read(trace, trace.start, trace.standingEnd, values);
    whiteAttack.read(trace, trace.standingEnd, trace.whiteAttackEnd, values);
    blackAttack.read(trace, trace.whiteAttackEnd, trace.blackAttackEnd, values);
    chances.read(trace, trace.blackAttackEnd, trace.chancesEnd, values);
    this.lead = standing.tapered(trace) + whiteAttack.asAttack(trace) - blackAttack.asAttack(trace);
    this.share = Math.max(0, trace.ruling + chances.tapered(trace) / FULL_CHANCES);
    return this.lead * this.share;
  }

  /** Given the slope of the loss along the evaluation that was just made, adds its slope along each value. */
  addSlopes(trace: Trace, slope: number, slopes: Float64Array): void {
    const alongLead = slope * this.share;
    const alongChances = (slope * this.lead) / FULL_CHANCES;
    this.standing.pull(trace, alongLead, alongLead, slopes);
    this.whiteAttack.pullAsAttack(trace, alongLead, slopes);
    this.blackAttack.pullAsAttack(trace, -alongLead, slopes);
    this.chances.pull(trace, alongChances, alongChances, slopes);
  }
}
