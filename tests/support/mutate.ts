const SPLINTERS = '{}[]()";:,.-+#=/\\ \n\r\t09aKpx\0\ufeff\u202e\ud800'
  .split('')
  .concat('1e999', '-1', '$255', '1-0', '😀');
const ODD_VALUES = [
  [null, true, false, '', 'x', '__proto__', 'constructor', '<b>', 'é'.repeat(500)],
  [0, 1, 2, -1, 0.5, 63, 1000, 2 ** 31, 2 ** 53, 1e308],
  [[], [null], [[]], {}, { length: 1e9 }, JSON.parse('{"__proto__":{"polluted":true}}')],
].flat();

/** Cuts, repeats, replaces or truncates a text in one to four places. */
export function mutateText(text, rng) {
  let result = text;
  for (let edits = rng.between(1, 4); edits > 0; edits--) {
    const from = rng.between(0, result.length);
    const to = Math.min(result.length, from + rng.pick([0, 1, 1, 2, 8, 60]));
    const [before, part, after] = [result.slice(0, from), result.slice(from, to), result.slice(to)];
    result = rng.pick([
      () => before + after,
      () => before + rng.pick(SPLINTERS) + after,
      () => before + result.charAt(rng.between(0, result.length)) + after,
      () => before + part.repeat(rng.pick([2, 3, 300])) + after,
      () => (rng.chance(0.2) ? before : before + part.toUpperCase() + after),
    ])();
  }
  return result;
}

/** A copy with one part, at any depth, dropped, repeated, nudged or replaced. It is still JSON. */
export function mutateValue(value, rng) {
  if (typeof value === 'number' && rng.chance(0.5)) return value + rng.pick([-1, 1, 7]);
  if (typeof value === 'string' && rng.chance(0.5)) return mutateText(value, rng);
  const keys = value instanceof Object ? Object.keys(value) : [];
  if (keys.length === 0 || rng.chance(0.04)) return rng.pick(ODD_VALUES);

  const key = rng.pick(keys);
  const { [key]: part, ...others } = value;
  const isList = Array.isArray(value);
  if (rng.chance(0.1)) return isList ? value.toSpliced(key, 1) : others;
  if (rng.chance(0.05)) return isList ? value.toSpliced(key, 0, part) : { ...value, extra: part };
  return isList ? value.with(key, mutateValue(part, rng)) : { ...value, [key]: mutateValue(part, rng) };
}

/** The bytes of a JSON file that has been damaged in its text or in its meaning. */
export function mutateFile(value, rng) {
  const isTextual = rng.chance(0.25);
  return Buffer.from(
    isTextual ? mutateText(JSON.stringify(value), rng) : JSON.stringify(mutateValue(value, rng)),
  );
}

/** How many inputs each reader gets. */
export const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 600);
