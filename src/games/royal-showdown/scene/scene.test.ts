import { describe, expect, it } from 'vitest';
import { contrastRatio } from '../../../ui/colour';
import { placementOf } from '../rules/board';
import { tryMove } from '../rules/referee';
import { toggled } from './drawing-shapes';
import { BOARD_THEMES } from './look';
import { motionBetween } from './motion';
import { dropIntent, tapIntent } from './picks';

const FEN = 'r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 1';

describe('picks', () => {
  it('castle by a drag onto the rook, but take a tap there as a change of mind', () => {
    expect(dropIntent(FEN, 'e1', 'a1')).toEqual({ kind: 'move', move: { from: 'e1', to: 'c1' } });
    expect(tapIntent(FEN, 'e1', 'a1')).toEqual({ kind: 'select', square: 'a1' });
  });

  it('put a piece down at a second tap, a stray tap or a drop off the board', () => {
    const intents = [
      tapIntent(FEN, 'e1', 'e1'),
      tapIntent(FEN, 'e1', 'h5'),
      dropIntent(FEN, 'e1', undefined),
    ];
    expect(intents.map(({ square }) => square)).toEqual([null, null, null]);
  });

  it('ask before a promotion, and refuse the other side’s piece', () => {
    expect(tapIntent(FEN, 'b7', 'a8').kind).toBe('promote');
    expect(tapIntent(FEN, null, 'e8')).toEqual({ kind: 'refuse', reason: 'It is White’s turn.' });
  });
});

describe('motion', () => {
  it.each([
    ['O-O', { g1: 'e1', f1: 'h1' }, []],
    ['exd6', { d6: 'e5' }, ['d5']],
    ['bxa8=N', { a8: 'b7' }, ['a8']],
  ])('%s', (san, slides, gone) => {
    const motion = motionBetween(placementOf(FEN), placementOf(tryMove(FEN, san).fen));
    expect(Object.fromEntries(motion.slides)).toEqual(slides);
    expect([...motion.gone.keys()]).toEqual(gone);
  });
});

it('rubs out a shape that is drawn twice, and recolours one in another ink', () => {
  const arrow = { from: 'e2', to: 'e4', brush: 'green' };
  expect(toggled([arrow], arrow)).toEqual([]);
  expect(toggled([arrow], { ...arrow, brush: 'red' })).toEqual([{ ...arrow, brush: 'red' }]);
});

it.each(Object.values(BOARD_THEMES))('$name has legible coordinates', ({ light, dark, onLight, onDark }) => {
  expect(Math.min(contrastRatio(light, onLight), contrastRatio(dark, onDark))).toBeGreaterThanOrEqual(4.5);
});
