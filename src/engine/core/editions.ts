import { isPlainObject, mapValues } from 'es-toolkit';
import * as z from 'zod';
import { itemAt } from './arrays';
import { InputError } from './errors';

/** A game's content and tuning, as one rules version has them. */
interface Versioned {
  readonly version: number;
}

/** A table or a group of numbers needs only the entries that differ. A list is given whole. */
type Differences<Edition> = {
  readonly [Part in Exclude<keyof Edition, 'version'>]?: Edition[Part] extends readonly unknown[]
    ? Edition[Part]
    : Partial<Edition[Part]>;
};

/** The edition before `next`, from the ways in which it differs. */
export function derive<Edition extends Versioned>(next: Edition, differences: Differences<Edition>): Edition {
  const parts = mapValues(differences, (part: unknown, name) => {
    const later: unknown = next[name];
    return isPlainObject(part) && isPlainObject(later) ? { ...later, ...part } : part;
  });
  return { ...next, ...parts, version: next.version - 1 };
}

/** Whether code whose newest edition is `newest` can play a match of `version`. */
export function supports(newest: number, version: number): boolean {
  return Number.isInteger(version) && version >= 1 && version <= newest;
}

/** Reads an edition's number from a link or a command. Throws an InputError unless the rules have it. */
export function parseEdition({ version: newest }: Versioned, text: string): number {
  if (supports(newest, Number(text))) return Number(text);
  const hint = Number(text) > newest ? ' It may need a newer Pentacade.' : '';
  throw new InputError(`This game has no edition ${JSON.stringify(text)}: its newest is ${newest}.${hint}`);
}

/** For the field in which a state names its edition. */
export function editionSchema({ newest }: Editions<Versioned>): z.ZodInt {
  return z.int().min(1).max(newest.version);
}

/** All the editions of a game. New matches use the newest, and a stored match keeps its own for ever. */
export class Editions<Edition extends Versioned> {
  readonly newest: Edition;

  /** The oldest first. */
  constructor(readonly all: readonly Edition[]) {
    this.newest = itemAt(all, all.length - 1);
  }

  of(version: number): Edition {
    return itemAt(this.all, version - 1);
  }
}
