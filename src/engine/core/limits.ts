export const MAX_RECORD_BYTES = 20_000_000;
export const MAX_NAME_LENGTH = 24;
export const MAX_SEED_LENGTH = 64;
export const MAX_TITLE_LENGTH = 80;

/** Counts code points, so that a limit means the same in every script. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}

export function clip(text: string, length: number): string {
  return Array.from(text).slice(0, length).join('');
}
