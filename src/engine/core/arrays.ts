/** The item at an index that the caller knows to exist. A miss is a bug, and says so. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** 0, 1, … up to but not including `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first of the items that rate highest. */
export function bestBy<Item>(items: readonly Item[], rate: (item: Item) => number): Item {
  let best = itemAt(items, 0);
  let bestRating = -Infinity;
  for (const item of items) {
    const rating = rate(item);
    if (rating <= bestRating) continue;
    best = item;
    bestRating = rating;
  }
  return best;
}

/** The nearest-rank percentile; `fraction` is from 0 to 1. */
export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.max(0, Math.ceil(fraction * sorted.length) - 1));
}

/** `Object.keys`, keeping the union of a table's keys. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table).filter((key): key is Key => key in table);
}
