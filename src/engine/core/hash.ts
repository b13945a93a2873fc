import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const HASH_BYTES = 16;

/** JSON with sorted keys. Throws on anything that a save would not bring back. */
export function canonicalJson(value: unknown): string {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return JSON.stringify(value);
  if (typeof value === 'number' && Number.isFinite(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${Array.from(value, canonicalJson).join(',')}]`;
  if (typeof value !== 'object' || Object.getPrototypeOf(value) !== Object.prototype) {
    throw new TypeError(`State must be plain JSON with finite numbers, but holds a stray ${typeof value}`);
  }
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, field]) => `${JSON.stringify(key)}:${canonicalJson(field)}`);
  return `{${fields.join(',')}}`;
}

export function digestOf(value: unknown): Uint8Array {
  return sha256(utf8ToBytes(canonicalJson(value))).slice(0, HASH_BYTES);
}

/** 128 bits of SHA-256 over the canonical JSON, in hex. */
export function hashOf(value: unknown): string {
  return bytesToHex(digestOf(value));
}
