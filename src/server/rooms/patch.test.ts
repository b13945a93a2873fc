import fc from 'fast-check';
import { immutableJSONPatch } from 'immutable-json-patch';
import { expect, it } from 'vitest';
import { patchBetween } from './patch';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

// Few keys and values, so that two samples have parts in common.
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, 'a', true, null, undefined),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'a/b', '~0', ''), tie('value')),
  ),
}));

it('leads a client from any value to any other', () => {
  fc.assert(
    fc.property(fc.record({ view: anyValue }), fc.record({ view: anyValue }), (before, after) => {
      const patch = overTheWire(patchBetween(before, after));
      expect(immutableJSONPatch(overTheWire(before), patch)).toEqual(overTheWire(after));
    }),
    { numRuns: 2000 },
  );
});

it('holds only what changed', () => {
  const before = { log: [{ seat: 0 }], clans: [{ coins: 1, wood: 2 }] };
  const after = { log: [{ seat: 0 }, { seat: 1 }], clans: [{ coins: 3, wood: 2 }] };
  expect(patchBetween(before, after)).toEqual([
    { op: 'add', path: '/log/1', value: { seat: 1 } },
    { op: 'replace', path: '/clans/0/coins', value: 3 },
  ]);
});
