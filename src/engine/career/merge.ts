import { canonicalJson } from '../core/hash';

/** The names of the stored values that hold progress, which is merged where a preference would be replaced. */
const PROGRESS = /(^|:)(profile|progress)$/;

export function isProgress(name: string): boolean {
  return PROGRESS.test(name);
}

function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function union(first: readonly unknown[], second: readonly unknown[]): unknown[] {
  return [...new Map([...first, ...second].map((item) => [canonicalJson(item), item])).values()];
}

/** Loses nothing of either: lists are united, numbers take the higher and switches stay on. */
export function mergeProgress(ours: unknown, theirs: unknown): unknown {
  if (Array.isArray(ours) && Array.isArray(theirs)) return union(ours, theirs);
  if (typeof ours === 'number' && typeof theirs === 'number') return Math.max(ours, theirs);
  if (typeof ours === 'boolean' && typeof theirs === 'boolean') return ours || theirs;
  if (!isFields(ours) || !isFields(theirs)) return ours ?? theirs;
  const merged = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs)) merged.set(key, mergeProgress(merged.get(key), value));
  return Object.fromEntries(merged);
}
