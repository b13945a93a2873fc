import { deflateSync, strToU8 } from 'fflate';
import { base64urlnopad } from '@scure/base';
import { describe, expect, it } from 'vitest';
import { playUntil, rules } from '../../../../../tests/support/pour-decisions';
import { startTimeline } from '../../../../../tests/support/records';
import { parseSetup } from '../../../../engine/core/setup';
import { poursOfRound } from '../../rules/pours';
import { codeOfPuzzle } from '../../rules/puzzle/encode';
import { moveOfProof, proofOf } from '../../rules/puzzle/proof';
import { checksumOf, PUZZLE_COUNT, readPuzzle } from '../../rules/puzzle/puzzle';
import { isSolved } from '../../rules/puzzle/solved';
import { codeOfDraft, draft } from '../draft';
import { settled } from '../sandbox';
import { DESIGNS, PUZZLES } from '.';

function playSolution(puzzle, seed = 'any') {
  const timeline = startTimeline(rules, { puzzle: codeOfPuzzle(puzzle) }, seed);
  for (const pour of DESIGNS[puzzle.number - 1].solution.split('_')) {
    if (!isSolved(timeline.state.table)) timeline.play(0, moveOfProof(puzzle, timeline.state.table, pour));
  }
  return timeline;
}

it('ships as many as the end screen counts on', () => {
  expect(PUZZLES).toHaveLength(PUZZLE_COUNT);
});

it.each(PUZZLES)('$number, $title, starts at rest and yields to its stored solution', (puzzle) => {
  expect(settled(puzzle.grid)).toBe(puzzle.grid);
  expect(rules.standing(playSolution(puzzle).state).result.shares).toEqual([1]);
});

it.each(PUZZLES.slice(-10))('$number, $title, is beyond greedy', (puzzle) => {
  const { state } = playUntil(({ phase }) => phase.kind === 'over', {
    setup: { puzzle: codeOfPuzzle(puzzle) },
  });
  expect(rules.standing(state).result.shares).toEqual([0]);
});

it.each(PUZZLES.slice(0, 10))('$number, $title, is not solved by pouring without aiming', (puzzle) => {
  const timeline = startTimeline(rules, { puzzle: codeOfPuzzle(puzzle) });
  for (const _ of puzzle.vials) timeline.play(0, { type: 'pour', vial: 0, x: 40, tilt: 0 });
  expect(rules.standing(timeline.state).result.shares).toEqual([0]);
});

it('can be taken back until it is solved', () => {
  const timeline = startTimeline(rules, { puzzle: codeOfPuzzle(PUZZLES[0]) });
  timeline.play(0, { type: 'pour', vial: 0, x: 7, tilt: 0 });
  expect(rules.undoable(timeline.state, 0)).toBe(1);
  expect(rules.undoable(playSolution(PUZZLES[0]).state, 0)).toBe(0);
});

describe('a link', () => {
  const puzzle = PUZZLES[17];
  const code = codeOfPuzzle(puzzle);
  const proof = proofOf(puzzle, poursOfRound(playSolution(puzzle).state.table));
  const open = (setup) => () => rules.start(parseSetup(rules, setup), 'another seed', rules.version);
  const wrapped = (bytes) => base64urlnopad.encode(bytes) + checksumOf(base64urlnopad.encode(bytes));

  it('carries the whole puzzle, with a proof that holds on any seed', () => {
    const titled = { ...puzzle, title: '<b>Öl & 火</b>' };
    expect(readPuzzle(codeOfPuzzle(titled))).toEqual(titled);
    expect(open({ puzzle: code, proof })().table.bench.grid).toBe(puzzle.grid);
  });

  it.each([
    ['cut short', { proof, puzzle: code.slice(0, -20) }, /damaged or cut short/],
    ['changed', { proof, puzzle: code.slice(0, 30) + code.slice(31) }, /damaged or cut short/],
    ['without its puzzle', { proof }, /cut short/],
    ['oversized', { puzzle: 'a'.repeat(9000) }, /too large/],
    ['not a puzzle', { puzzle: wrapped(deflateSync(strToU8('{"title":1}'))) }, /not a puzzle/],
    ['not compressed', { puzzle: wrapped(strToU8('plain words')) }, /not a puzzle/],
    ['without a beaker', { puzzle: codeOfPuzzle({ ...puzzle, grid: 'a5120' }) }, /not a puzzle/],
    ['with a false proof', { puzzle: code, proof: '0.72.0' }, /does not solve it/],
    ['with a proof by a vial that is not there', { puzzle: code, proof: '4.24.0' }, /does not solve it/],
  ])('that is %s is refused', (_, setup, reason) => {
    expect(open(setup)).toThrow(reason);
  });
});

it('says why a draft is no puzzle', () => {
  const { grid } = PUZZLES[0];
  const choices = { ...draft.defaults, vials: ['fire'] };
  expect(readPuzzle(codeOfDraft(choices, grid)).goal).toEqual({ kind: 'clear', material: 'oil' });
  expect(readPuzzle(codeOfDraft({ ...choices, kind: 'score', amount: '12,000' }, grid)).goal.amount).toBe(
    12_000,
  );
  expect(codeOfDraft({ ...choices, vials: [] }, grid).refused).toMatch(/one vial/);
  expect(codeOfDraft({ ...choices, material: 'gold' }, grid).refused).toMatch(/before any pour/);
  expect(codeOfDraft({ ...choices, kind: 'chain', amount: 'many' }, grid).refused).toMatch(/whole number/);
});
