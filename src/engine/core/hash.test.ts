import { expect, it } from 'vitest';
import { canonicalJson, hashOf } from './hash';

it('ignores the order of keys, but not of items', () => {
  expect(hashOf({ a: 1, b: { c: [1, 2], d: null } })).toBe(hashOf({ b: { d: null, c: [1, 2] }, a: 1 }));
  expect(hashOf([1, 2])).not.toBe(hashOf([2, 1]));
});

it('writes what a save would bring back', () => {
  expect(canonicalJson({ b: -0, gone: undefined, a: 'é"' })).toBe('{"a":"é\\"","b":0}');
});

it.each([NaN, Infinity, new Map(), new Uint8Array(1), [undefined], () => 1, 1n])('refuses %s', (value) => {
  expect(() => hashOf({ value })).toThrow(/plain JSON/);
});
