import { beforeEach, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { storedValue } from './stored-value';
import { storageProblems } from './problems';

const schema = z.object({ volume: z.number().default(5), seen: z.array(z.string()).default([]) });
const open = () => storedValue('test', schema);
const items = new Map();

beforeEach(() => {
  items.clear();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});

it('builds on what another tab wrote', () => {
  const [first, second] = [open(), open()];
  first.update({ seen: ['a'] });
  second.update(({ seen }) => ({ seen: [...seen, 'b'] }));
  expect(open().getState()).toEqual({ volume: 5, seen: ['a', 'b'] });
});

it('loses only a damaged field, sets the text aside, and carries unknown fields along', () => {
  const text = '{"volume":"loud","seen":["a"],"future":1}';
  items.set('pentacade:test', text);
  open().update({ volume: 2 });
  expect(JSON.parse(items.get('pentacade:test'))).toEqual({ volume: 2, seen: ['a'], future: 1 });
  expect(items.get('pentacade:test:damaged')).toBe(text);
});

it('loses only the damaged items of a list, however deep it lies', () => {
  const bests = z.record(z.string(), z.array(z.object({ score: z.int() }))).default({});
  const stored = { seen: ['a', 7, 'b'], bests: { classic: [{ score: 9 }, { score: 'high' }], daily: 3 } };
  items.set('pentacade:test', JSON.stringify(stored));
  expect(storedValue('test', schema.extend({ bests })).getState()).toEqual({
    volume: 5,
    seen: ['a', 'b'],
    bests: { classic: [{ score: 9 }] },
  });
});

it('works in memory, and says so, when storage refuses', () => {
  vi.stubGlobal('localStorage', undefined);
  const heard = vi.fn();
  storageProblems.on(heard);
  const value = open();
  value.update({ volume: 1 });
  value.update({ seen: ['a'] });
  expect(value.getState()).toEqual({ volume: 1, seen: ['a'] });
  expect(heard).toHaveBeenCalledWith('refused');
});
