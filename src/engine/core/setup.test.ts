import { expect, it } from 'vitest';
import * as z from 'zod';
import { choicesOf, fieldsFrom, parseSeed, parseSetup } from './setup';

const setup = z.strictObject({
  name: z.string().default('plain'),
  size: z.int().default(3),
  extras: z.array(z.int()).default([]),
});
const rules = { schemas: { setup } };

it('turns a setup into text and back, leaving out the defaults', () => {
  const chosen = parseSetup(rules, { name: '42', extras: [1, 2] });
  const choices = choicesOf(rules, chosen);
  expect(choices.map(([key]) => key)).toEqual(['name', 'extras']);
  expect(parseSetup(rules, fieldsFrom(choices))).toEqual(chosen);
});

it('names a field that is unknown or wrong', () => {
  expect(() => parseSetup(rules, fieldsFrom([['sise', '4']]))).toThrow('sise');
  expect(() => parseSetup(rules, fieldsFrom([['size', 'big']]))).toThrow('size:');
});

it('reads a seed the same however it was typed, up to 64 characters of any script', () => {
  expect(parseSeed(' cafe\u0301 ')).toBe('café');
  expect(parseSeed('𠮷'.repeat(64))).toHaveLength(128);
  expect(() => parseSeed('𠮷'.repeat(65))).toThrow('at most 64');
});
