// The package's own entry sits beside a stray index.ts, which tsx loads in its place and cannot run.
import { compare } from 'fast-json-patch/commonjs/duplex.js';
import type { JSONPatchDocument } from 'immutable-json-patch';

export function patchBetween(before: unknown, after: unknown): JSONPatchDocument {
  return compare(before as object, after as object) as JSONPatchDocument;
}
