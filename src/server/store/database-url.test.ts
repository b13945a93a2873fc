import { expect, it } from 'vitest';
import { sqliteFileOf } from './database-url';

it.each([
  ['file:./x.db?connection_limit=1', './x.db'],
  ['data/x.db', 'data/x.db'],
  ['C:\\data\\x.db', 'C:\\data\\x.db'],
  ['postgresql://db/arcade?schema=games', null],
])('reads %s', (url, file) => {
  expect(sqliteFileOf(url)).toBe(file);
});

it.each([
  [':memory:', 'must be a file'],
  ['file::memory:?cache=shared', 'must be a file'],
  ['file:x.db?mode=memory', 'the parameter "mode"'],
  ['host=db user=ada password=secret', 'as a URL'],
  ['"postgres://ada:secret@db/arcade"', 'Remove any quotes'],
])('refuses %s without repeating a password', (url, cause) => {
  expect(() => sqliteFileOf(url)).toThrow(cause);
  expect(() => sqliteFileOf(url)).not.toThrow('secret');
});
