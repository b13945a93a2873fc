/**
 * A stretch of play, as text. A letter is a change of input, which acts at once, and a number is
 * how many ticks then pass: `L3l9c20d` taps left, turns clockwise and hard-drops.
 */
export type Keys = string;

export const KEY = {
  left: 'L',
  leftUp: 'l',
  right: 'R',
  rightUp: 'r',
  softDrop: 'S',
  softDropUp: 's',
  turnRight: 'c',
  turnLeft: 'a',
  flip: 'f',
  hardDrop: 'd',
  hold: 'h',
  ability: 'b',
  /** Only in the practice room. */
  undo: 'u',
  /** The held direction was pressed during the partner's piece, long enough ago to repeat at once. */
  charged: 'k',
  releaseAll: 'x',
} as const;

export type Key = (typeof KEY)[keyof typeof KEY];

export const MAX_KEYS_LENGTH = 1000;
const LETTERS = Object.values(KEY).join('');
/** No wait is longer than 999 ticks, so that the work of a move is bounded by its length. */
export const KEYS_PATTERN = new RegExp(`^(?:[${LETTERS}]|[1-9]\\d{0,2}(?!\\d))+$`);

const JOINED_TICKS = 180;
const ZERO = '0'.charCodeAt(0);

function isKey(letter: string): letter is Key {
  return LETTERS.includes(letter);
}

export function wait(ticks: number): Keys {
  return ticks > 0 ? String(ticks) : '';
}

/** Splits text into its letters and its numbers of ticks. */
export function tokensOf(keys: Keys): (Key | number)[] {
  const tokens: (Key | number)[] = [];
  let ticks = 0;
  for (const letter of keys) {
    const digit = letter.charCodeAt(0) - ZERO;
    if (digit <= 9) {
      ticks = ticks * 10 + digit;
      continue;
    }
    if (ticks > 0) tokens.push(ticks);
    if (isKey(letter)) tokens.push(letter);
    ticks = 0;
  }
  if (ticks > 0) tokens.push(ticks);
  return tokens;
}

/** The same stretch as single letters and single ticks. */
export function beatsOf(keys: Keys): Keys[] {
  return tokensOf(keys).flatMap((token) =>
    typeof token === 'number' ? Array<Keys>(token).fill('1') : token,
  );
}

export function ticksOf(keys: Keys): number {
  return tokensOf(keys).reduce<number>((total, token) => total + (typeof token === 'number' ? token : 0), 0);
}

/** One stretch after another. Waits that meet are added, since their digits would run together. */
export function concatKeys(first: Keys, next: Keys): Keys {
  const tail = /\d+$/.exec(first)?.[0];
  const head = tail && /^\d+/.exec(next)?.[0];
  if (!tail || !head) return first + next;
  return first.slice(0, -tail.length) + wait(Number(tail) + Number(head)) + next.slice(head.length);
}

/** Null once an entry of the log is long enough. */
export function joinKeys(first: Keys, next: Keys): Keys | null {
  if (first.length + next.length > MAX_KEYS_LENGTH) return null;
  return ticksOf(first) + ticksOf(next) > JOINED_TICKS ? null : concatKeys(first, next);
}
