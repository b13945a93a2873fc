import type { ZodType } from 'zod';

type IsSound = (value: unknown) => boolean;

/** The items of a list, or the entries of a table, that are each valid on their own. */
function soundPartsOf(value: unknown, isSound: IsSound): unknown {
  if (Array.isArray(value)) return value.filter((item) => isSound([item]));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, part]): [string, unknown] => [
    key,
    mend(part, (mended) => isSound({ [key]: mended })),
  ]);
  return Object.fromEntries(entries.filter(([, part]) => part !== undefined));
}

function mend(value: unknown, isSound: IsSound): unknown {
  if (isSound(value)) return value;
  const parts = soundPartsOf(value, isSound);
  return isSound(parts) ? parts : undefined;
}

/**
 * What a schema with a default for every field can accept of `fields`. A bad item costs only itself, so that one
 * which is merged in from a file or another device cannot take a player's whole list with it.
 */
export function salvage(fields: object, schema: ZodType): object {
  return mend(fields, (value) => schema.safeParse(value).success) ?? {};
}
