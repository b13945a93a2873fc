import { expect, it } from 'vitest';
import { readSecret, wordsOfSecret } from './secret-words';

const KEY = 'q3-_ZK0aT9xWm1Lr8uYc2VbN5hJd7Gf-';
const words = wordsOfSecret(KEY);

it.each([
  words.join(' '),
  words.map((word, index) => `${index + 1}. ${word.toUpperCase()}`).join('\r\n'),
  words.map((word) => word.slice(0, 4)).join(', '),
  ` ${KEY}\n`,
  `My Pentacade profile: https://arcade.example/#/link/${KEY}.`,
])('reads the key in %j', (text) => {
  expect(readSecret(text)).toBe(KEY);
});

it('names the mistake in a secret', () => {
  expect(() => readSecret(words.slice(1).join(' '))).toThrow('this has 17');
  expect(() => readSecret(words.with(2, 'xyzzy').join(' '))).toThrow('Word 3');
  expect(() => readSecret(words.toReversed().join(' '))).toThrow('wrong order');
  expect(() => readSecret('https://arcade.example/#/link/q3-_')).toThrow('cut short');
});
