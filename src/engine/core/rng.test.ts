import { createHash } from 'node:crypto';
import { range } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openStream, Rng } from './rng';

const draws = (rng) => range(8).map(() => rng.between(0, 999));

describe('streams', () => {
  it('start from SHA-256 of the seed and purpose, so that they never change', () => {
    const digest = createHash('sha256').update('["seed","bag"]').digest();
    expect(openStream('seed', 'bag')).toEqual([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
  });

  it('differ by purpose, and by the last character of a long seed', () => {
    const long = 'f'.repeat(63);
    expect(draws(Rng.from('seed', 'bag'))).not.toEqual(draws(Rng.from('seed', 'shop')));
    expect(draws(Rng.from(`${long}0`, 'bag'))).not.toEqual(draws(Rng.from(`${long}1`, 'bag')));
  });

  it('resume from JSON where they left off', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (seed) => {
        const rng = Rng.from(seed, 'bag');
        draws(rng);
        const resumed = new Rng(JSON.parse(JSON.stringify(rng.stream)));
        expect(draws(resumed)).toEqual(draws(rng));
      }),
    );
  });
});

describe('draws', () => {
  function shares(draw) {
    const rng = Rng.from('seed', 'shares');
    const counts = new Map();
    for (const outcome of range(12_000).map(() => draw(rng)))
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    return new Map([...counts].map(([outcome, count]) => [outcome, count / 12_000]));
  }

  it('shuffle into every order equally', () => {
    const orders = shares((rng) => rng.shuffled(['a', 'b', 'c']).join(''));
    expect(orders.size).toBe(6);
    for (const share of orders.values()) expect(Math.abs(share - 1 / 6)).toBeLessThan(0.015);
  });

  it('follow weights, and never pick a weight of nothing', () => {
    const picks = shares((rng) => rng.pickWeighted([1, 0, 3], (weight) => weight));
    expect(picks.has(0)).toBe(false);
    expect(Math.abs(picks.get(3) - 0.75)).toBeLessThan(0.015);
  });
});
