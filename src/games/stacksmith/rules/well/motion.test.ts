import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fightWith, newRun } from '../../../../../tests/support/stacksmith';
import { SHAPE_IDS } from '../content/shapes';
import { DEFAULT_HANDLING } from '../setup';
import { fits, masksOf } from './board';
import { concatKeys, KEY } from './keys';
import { cellsOf, formOf } from './piece';

const RESTING_T = { piece: { y: -1 }, lowest: -1 };
const xOf = (sandbox) => sandbox.fight.piece.x;
const locks = (sandbox) => sandbox.table.stats.pieces;
const handled = (change) =>
  fightWith().play({ type: 'handling', handling: { ...DEFAULT_HANDLING, ...change } });

describe('shifting', () => {
  it('moves at once, repeats after 10 ticks, and then every 2', () => {
    const sandbox = fightWith();
    expect(['L', '9', '1', '1', '1'].map((keys) => xOf(sandbox.play(keys)))).toEqual([3, 3, 2, 2, 1]);
  });

  it('follows the DAS and ARR that were set, with 0 going straight to the wall', () => {
    const sandbox = handled({ das: 4, arr: 0 });
    expect(['R3', '1'].map((keys) => xOf(sandbox.play(keys)))).toEqual([5, 9]);
  });

  it('lets the last direction pressed win, and returns to the other when it is released', () => {
    const sandbox = fightWith();
    expect(['L2R', '12', 'r10'].map((keys) => xOf(sandbox.play(keys)))).toEqual([4, 6, 5]);
    expect(xOf(sandbox.play('l20'))).toBe(5);
  });

  it('keeps the later direction when the earlier one is released', () => {
    expect(xOf(fightWith().play('LR5l7r20'))).toBe(6);
  });

  it('keeps DAS charged across pieces', () => {
    expect(xOf(fightWith({ queue: ['T', 'T', 'T'] }).play('L20d4'))).toBe(2);
  });

  it('counts a tap shorter than a tick', () => {
    expect(xOf(fightWith().play('LlLl30'))).toBe(2);
  });

  it('applies the inputs of one tick in order', () => {
    expect(fightWith().play('Lld').picture.at(-1)).toBe('...TTT......');
    expect(fightWith().play('dLl').picture.at(-1)).toBe('....TTT.....');
  });
});

describe('dropping', () => {
  it('soft-drops at the speed that was set', () => {
    const fallen = (softDrop) => 19 - handled({ softDrop }).play('S8').fight.piece.y;
    expect([8, 2, 0].map(fallen)).toEqual([2, 5, 20]);
  });

  it('locks a resting piece after 30 ticks', () => {
    const sandbox = fightWith(RESTING_T);
    expect(['29', '1'].map((keys) => locks(sandbox.play(keys)))).toEqual([0, 1]);
  });

  it('shares 15 resets between moves and turns', () => {
    const sandbox = fightWith({ shape: 'O', piece: { y: 0 }, lowest: 0 }).play('20Ll20c20Rr'.repeat(5));
    expect(['20Ll9', '1'].map((keys) => locks(sandbox.play(keys)))).toEqual([0, 1]);
  });

  it('restores the resets on a new lowest row', () => {
    const sandbox = fightWith({ picture: ['.....LL.....'], shape: 'O', piece: { y: 1 }, lowest: 1 });
    expect(sandbox.play(`${'c'.repeat(15)}RrRr`).fight.resets).toBe(15);
    expect(sandbox.play('Ss').fight.resets).toBe(0);
  });

  it('ignores a hard drop just after an automatic lock, but not after another hard drop', () => {
    expect(locks(fightWith(RESTING_T).play('35d'))).toBe(1);
    expect(locks(fightWith(RESTING_T).play('45d'))).toBe(2);
    expect(locks(fightWith().play('d1d'))).toBe(2);
  });
});

describe('turning', () => {
  it('turns either way and by half', () => {
    expect(['c', 'f', 'a'].map((keys) => fightWith().play(keys).fight.piece.turn)).toEqual([1, 2, 3]);
  });

  it('kicks an I off the wall by its own table, and a Girder by the five-wide one', () => {
    expect(fightWith({ shape: 'I', piece: { turn: 1, x: -2, y: 9 } }).play('c').fight.piece).toMatchObject({
      x: 0,
      y: 9,
    });
    expect(
      fightWith({ shape: 'girder', piece: { turn: 1, x: 9, y: 9 } }).play('c').fight.piece,
    ).toMatchObject({ x: 7, y: 9 });
  });

  it('kicks a T two rows down into a spin triple', () => {
    const picture = ['LL..........', 'L...........', 'L.LLLLLLLLLL', 'L..LLLLLLLLL', 'L.LLLLLLLLLL'];
    const { lock } = fightWith({ picture, piece: { x: 1, y: 2 } }).play('cd').lastLock;
    expect(lock).toMatchObject({ lines: 3, isSpin: true });
  });

  it('gives no spin to a piece that fell after its turn', () => {
    const picture = ['LLLL...LLLLL', 'LLLLL.LLLLLL'];
    expect(fightWith({ picture }).play('fd').lastLock.lock).toMatchObject({ lines: 2, isSpin: false });
  });
});

describe('a stretch of keys', () => {
  const token = fc.oneof(fc.constantFrom(...Object.values(KEY)), fc.integer({ min: 1, max: 15 }).map(String));
  const tokens = fc.array(token, { minLength: 1, maxLength: 40, size: 'max' });

  it('gives the same state whole as split anywhere', () => {
    fc.assert(
      fc.property(tokens, fc.string(), (parts, seed) => {
        const split = newRun({}, seed).play('900');
        const whole = newRun({}, seed).play('900').play(parts.reduce(concatKeys));
        for (const part of parts) if (split.fight.kind === 'fight') split.play(part);
        expect(split.state).toEqual(whole.state);
      }),
    );
  });

  it('never leaves any shape inside the stack or a wall', () => {
    fc.assert(
      fc.property(tokens, fc.constantFrom(...SHAPE_IDS), (parts, shape) => {
        const picture = Array(15).fill('LL.LL...L..L');
        const { fight } = fightWith({ picture, shape }).play(parts.reduce(concatKeys).replaceAll('d', 'c'));
        fc.pre(fight.kind === 'fight');
        const { piece, rows } = fight;
        expect(fits(masksOf(rows), formOf(piece), piece.x, piece.y)).toBe(true);
        expect(cellsOf(piece).every(([x, y]) => x >= 0 && x < 12 && (rows[y]?.[x] ?? '.') === '.')).toBe(
          true,
        );
      }),
    );
  });
});

describe('a relay', () => {
  it('alternates pieces, and refuses the partner’s keys', () => {
    const sandbox = newRun({ players: 2 });
    expect(sandbox.refusalOf('d', 1)).toMatch(/partner/);
    expect(['d', 'd'].map((keys) => sandbox.play(keys).fight.owner)).toEqual([1, 0]);
  });

  it('lets nothing that one smith pressed reach the other’s piece', () => {
    const { fight } = fightWith({ setup: { players: 2 }, queue: ['T', 'T', 'T'] })
      .play('L20dcd20')
      .play('20');
    expect(fight).toMatchObject({ owner: 1, tick: 40, piece: { x: 4, turn: 0 } });
  });
});
