import { describe, expect, it } from 'vitest';
import { treeOfMatch } from '../../src/games/royal-showdown/formats/match-tree';
import { reportOn } from '../../src/games/royal-showdown/formats/report';
import { writePgn } from '../../src/games/royal-showdown/formats/write-pgn';
import { scoreOf } from '../../src/games/royal-showdown/rules/endings';
import { rules } from '../../src/games/royal-showdown/rules/rules';
import { currentFen } from '../../src/games/royal-showdown/rules/state';
import { dropIntent } from '../../src/games/royal-showdown/scene/picks';
import cases from './cases.json';
import { clocksOf, matchAfter } from './support';

const isRefused = ({ expected }) => expected.startsWith('error: ');
const imports = cases.filter(({ kind }) => kind !== 'rule');

describe('text that is read', () => {
  it.each(imports.filter((entry) => !isRefused(entry)))('$id', ({ input, expected, expected_games }) => {
    const { games, errors } = reportOn(input);
    expect(games.map(({ fen }) => fen)).toEqual(expected_games ?? [expected]);
    expect(errors).toBeUndefined();
  });
});

describe('text that is refused, with its reason', () => {
  it.each(imports.filter(isRefused))('$id', ({ input, expected }) => {
    const wordsInOrder = expected.replace('error: ', '').split(' ').join('.*');
    expect(reportOn(input).error).toMatch(new RegExp(wordsInOrder, 'i'));
  });
});

function afterFlag({ fen, flag_falls: side }) {
  const timeline = matchAfter('', { fen, clocks: clocksOf(60) });
  // A clock runs only once each side has moved, so the position is given two moves that led to it.
  const state = { ...timeline.state, plies: [{ fen }, { fen }] };
  const { seat, move, ms } = rules.deadline(state);
  expect(seat).toBe(side === 'white' ? 0 : 1);
  return scoreOf(rules.apply(state, seat, move, ms).state.ending);
}

function afterDrag({ fen, drag: { from, to } }) {
  const timeline = matchAfter('', { fen });
  timeline.play(0, { type: 'move', ...dropIntent(fen, from, to).move });
  return currentFen(timeline.state);
}

function exported({ headers, moves }) {
  const { state, origin } = matchAfter(moves.join(' '));
  const pgn = writePgn(
    treeOfMatch(state, { setup: origin.setup, players: [{ name: headers?.White ?? 'A' }] }),
  );
  return headers ? /^\[White .*$/m.exec(pgn)[0] : pgn.trim().split(' ').at(-1);
}

function afterMoves({ fen, moves }, expected) {
  const { state } = matchAfter(moves.join(' '), { fen });
  if (expected.includes('threefold')) return state.ending?.cause ?? 'not threefold';
  return expected.includes(' ') ? currentFen(state) : scoreOf(state.ending);
}

function outcomeOf({ input, expected }) {
  if (input.flag_falls) return afterFlag(input);
  if (input.drag) return afterDrag(input);
  return input.action ? exported(input) : afterMoves(input, expected);
}

describe('rules', () => {
  it.each(cases.filter(({ kind }) => kind === 'rule'))('$id', (entry) => {
    expect(outcomeOf(entry)).toBe(entry.expected);
  });
});
