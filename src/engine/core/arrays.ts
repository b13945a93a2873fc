import { maxBy } from 'es-toolkit';

/** The item at an index that the caller knows to exist. A miss is a bug, and says so. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** The first of the items that rate highest, in a list that the caller knows not to be empty. */
export function bestBy<Item>(items: readonly Item[], rate: (item: Item) => number): Item {
  return maxBy(items, (item) => rate(item)) ?? itemAt(items, 0);
}

/** `Object.keys`, keeping the union of a table's keys. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table).filter((key): key is Key => key in table);
}

/** A table with an entry for each key. */
export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
