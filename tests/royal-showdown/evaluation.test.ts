import { expect, it } from 'vitest';
import { fit, meanSquaredError } from '../../scripts/chess-tuning/fit';
import { Model } from '../../scripts/chess-tuning/model';
import { expectedShare } from '../../scripts/chess-tuning/samples';
import { Tracer } from '../../scripts/chess-tuning/trace';
import { valuesOf, weightsOf } from '../../scripts/chess-tuning/values';
import { Rng } from '../../src/engine/core/rng';
import { positionAt } from '../../src/games/royal-showdown/bots/board/fen';
import weights from '../../src/games/royal-showdown/bots/evaluation/weights.json' with { type: 'json' };
import { Engine } from '../../src/games/royal-showdown/bots/search/engine';
import { mirrored } from './support';

const { evaluator } = new Engine({ tableBits: 4 });
const evaluate = (fen) => evaluator.evaluate(positionAt(fen));

const tracer = new Tracer(weights);
const traceOf = (fen) => tracer.traceOf(positionAt(fen));
const model = new Model(valuesOf(weights));

const POSITIONS = [
  'r1bq1rk1/pp2bppp/2n1pn2/2pp2N1/3P1B2/2PBP3/PP1N1PPP/R2QK2R w - - 0 8',
  '2r2rk1/1bq1bp1p/p2ppnpQ/1p6/3BPP2/2N2B2/PPP3PP/3R1R1K w - - 0 1',
  '8/5pk1/r5p1/P2p3p/3P3P/R4PP1/5K2/8 w - - 0 1',
  '8/6k1/8/1P5p/8/8/5K2/8 w - - 0 1',
  '8/3b1pk1/6p1/P7/3B4/5PP1/5K2/8 w - - 0 1',
];

it.each(POSITIONS)('judges both colours alike in %s', (fen) => {
  expect(evaluate(mirrored(fen))).toBe(evaluate(fen));
});

it.each([
  ['two knights', '8/8/4k3/8/8/2NNK3/8/8 w - - 0 1'],
  ['a rook’s pawn and the wrong bishop', 'k7/8/8/P7/8/2B1K3/8/8 w - - 0 1'],
  ['two bishops of one colour', '8/8/4k3/8/8/B1B1K3/8/8 w - - 0 1'],
])('knows that a lead cannot win: %s', (_, fen) => {
  expect(evaluate(fen)).toBe(0);
});

it('has a tuned value for every weight, and no others', () => {
  expect(weightsOf(valuesOf(weights))).toEqual(weights);
});

it.each(POSITIONS)('is the sum that the tuner takes it to be in %s', (fen) => {
  // The engine rounds down at each step.
  expect(Math.abs(model.evaluate(traceOf(fen)) - evaluate(fen))).toBeLessThan(
    3 + Math.abs(evaluate(fen)) / 100,
  );
});

it('is tuned towards what the games say', () => {
  const start = valuesOf(weights);
  const traces = POSITIONS.map(traceOf);
  const lessons = traces.map((trace) => ({
    trace,
    target: expectedShare(model.evaluate(trace) - 60),
  }));
  const samples = Array.from({ length: 2000 }, () => lessons).flat();
  const fitted = fit(samples, start, 200, Rng.from('fit', 'test'));
  expect(meanSquaredError(lessons, fitted)).toBeLessThan(meanSquaredError(lessons, start) / 10);
});
