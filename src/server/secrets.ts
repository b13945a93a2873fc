import { createHash, randomBytes, randomInt } from 'node:crypto';
import { range } from 'es-toolkit';
import type { Seed } from '../engine/core/contract';
import { CODE_ALPHABET, CODE_LENGTH } from '../engine/net/rooms/room-code';

export function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length)))
    .join('');
}

export function newId(): string {
  // In hex, because an id that began with a dash would be read as an option on the command line.
  return randomBytes(8).toString('hex');
}

export function newSeed(): Seed {
  return randomBytes(16).toString('hex');
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** A token is 192 random bits, so a fast hash with no salt is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
