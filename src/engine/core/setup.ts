import type { Game, Rules, Seed } from './contract';
import { firstIssue, InputError } from './errors';
import { canonicalJson } from './hash';
import { lengthOf, MAX_SEED_LENGTH } from './limits';

/** A field of a setup and its value as text, as in `--set cells=37` or a shared link. */
export type Choice = readonly [key: string, value: string];

function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function textOf(value: unknown): string {
  const standsAsItIs = typeof value === 'string' && valueOf(value) === value;
  return standsAsItIs ? value : JSON.stringify(value);
}

/** Fills in the defaults, and throws an InputError that names a bad or unknown field. */
export function parseSetup<G extends Game>(rules: Rules<G>, fields: unknown): G['setup'] {
  const parsed = rules.schemas.setup.safeParse(fields);
  if (!parsed.success) throw new InputError(`That setup is not possible (${firstIssue(parsed.error)}).`);
  return parsed.data;
}

export function fieldsFrom(choices: Iterable<Choice>): Record<string, unknown> {
  return Object.fromEntries(Array.from(choices, ([key, value]) => [key, valueOf(value)]));
}

/** The fields in which a setup differs from the ordinary game. */
export function choicesOf<G extends Game>(rules: Rules<G>, setup: G['setup']): Choice[] {
  const defaults = new Map<string, unknown>(Object.entries(parseSetup(rules, {}) ?? {}));
  return Object.entries<unknown>(setup ?? {})
    .filter(([key, value]) => canonicalJson(value ?? null) !== canonicalJson(defaults.get(key) ?? null))
    .map(([key, value]) => [key, textOf(value)]);
}

/** A typed seed, so that the same word gives the same game on any keyboard. */
export function parseSeed(text: string): Seed {
  const seed = text.trim().normalize('NFC');
  if (seed === '') throw new InputError('A seed needs at least one character.');
  if (lengthOf(seed) > MAX_SEED_LENGTH) {
    throw new InputError(`A seed can have at most ${MAX_SEED_LENGTH} characters.`);
  }
  return seed;
}
