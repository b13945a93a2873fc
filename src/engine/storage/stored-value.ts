import type { ZodType } from 'zod';
import { createStore } from 'zustand/vanilla';
import type { StoreApi } from 'zustand/vanilla';
import { Emitter } from '../core/emitter';
import { InputError } from '../core/errors';
import { reportFailedWrite } from './problems';
import { salvage } from './salvage';

const PREFIX = 'pentacade:';

/** A small object kept in localStorage. Read it in a component with zustand's `useStore`. */
export interface StoredValue<Value> extends Pick<
  StoreApi<Value>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  readonly defaults: Value;
  /** Changes some fields. A function is given the latest value, whichever tab wrote it. */
  update(change: Partial<Value> | ((current: Value) => Partial<Value>)): void;
}

function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch (error) {
    reportFailedWrite(error);
    return false;
  }
}

function parseFields(text: string | null): object | null {
  try {
    const fields: unknown = JSON.parse(text ?? '{}');
    return typeof fields === 'object' ? fields : null;
  } catch {
    return null;
  }
}

/** Tells the values in use to read their text again, which the storage event does only for other tabs. */
const rewritten = new Emitter<void>();

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** The stored values whose names pass a test, unchecked, whether or not their games are loaded. */
export function readStoredValues(isWanted: (name: string) => boolean): Record<string, object> {
  const names = storedKeys().map((key) => key.slice(PREFIX.length));
  const values = names.filter(isWanted).flatMap((name) => {
    const fields = parseFields(readText(PREFIX + name));
    return fields && !Array.isArray(fields) ? [[name, fields] as const] : [];
  });
  return Object.fromEntries(values);
}

/** Throws an InputError if the browser would not store them all. */
export function writeStoredValues(values: Readonly<Record<string, unknown>>): void {
  const written = Object.entries(values).map(([name, value]) =>
    writeText(PREFIX + name, JSON.stringify(value)),
  );
  rewritten.emit();
  if (written.includes(false)) {
    throw new InputError('This browser has no room for your progress. Free some space, and try again.');
  }
}

export function eraseStoredValues(): void {
  for (const key of storedKeys()) localStorage.removeItem(key);
  rewritten.emit();
}

/** The schema gives every field a default, so that a later release can add fields freely. */
export function storedValue<Value extends object>(name: string, schema: ZodType<Value>): StoredValue<Value> {
  const key = PREFIX + name;
  const defaults = schema.parse({});
  const store = createStore<Value>(() => defaults);
  let lastSeen: string | null = null;

  function refresh(): void {
    const text = readText(key);
    if (text === lastSeen) return;
    lastSeen = text;
    const fields = parseFields(text);
    if (text !== null && !schema.safeParse(fields).success) writeText(`${key}:damaged`, text);
    const kept = salvage(fields ?? {}, schema);
    // Fields of a newer release are carried along.
    store.setState({ ...kept, ...(schema.safeParse(kept).data ?? defaults) }, true);
  }

  refresh();
  rewritten.on(refresh);
  globalThis.addEventListener?.('storage', refresh);

  return {
    defaults,
    getState: () => store.getState(),
    getInitialState: () => defaults,
    subscribe: (listener) => store.subscribe(listener),
    update(change) {
      refresh();
      store.setState(typeof change === 'function' ? change(store.getState()) : change);
      writeText(key, JSON.stringify(store.getState()));
      lastSeen = readText(key);
    },
  };
}
