import { clamp } from 'es-toolkit';
import type { Rng } from '../../../engine/core/rng';
import { DEFAULT_HANDLING } from '../rules/setup';
import type { Keys } from '../rules/well/keys';
import { KEY, wait } from '../rules/well/keys';
import { LOCK_DELAY, ROW } from '../rules/well/motion';
import { TICKS_PER_SECOND } from '../rules/well/time';
import type { Finish } from './placing';

/** The share of pieces that land one column from where they were meant to. */
const MISDROP_RATE = 0.02;
/** Shares of the time that a piece is given: before the first key, and for each key. */
const REACTION = 0.25;
const KEYSTROKE = 0.08;
/** Each piece takes up to this share more or less than the pace allows. */
const UNEVENNESS = 0.2;
const TURN_KEYS = ['', KEY.turnRight, KEY.flip, KEY.turnLeft];

const FINISH_KEYS = {
  left: KEY.left + KEY.leftUp,
  right: KEY.right + KEY.rightUp,
  turnRight: KEY.turnRight,
  turnLeft: KEY.turnLeft,
};

export interface Tempo {
  /** Pieces a second. */
  readonly pace: number;
  /** In rows a minute. */
  readonly gravity: number;
  /** The ticks that have already been spent on the piece. */
  readonly age: number;
}

export interface Intent extends Tempo {
  readonly holds: boolean;
  readonly quarters: number;
  readonly columns: number;
  readonly finish?: Finish;
  /** The rows that the piece can fall before it rests. */
  readonly room: number;
}

/** The keys that a person would press for a placement, in the time that a person would take. */
export function keysFor(
  { holds, quarters, columns, finish, pace, room, gravity, age }: Intent,
  rng: Rng,
): Keys {
  const allowed = (TICKS_PER_SECOND / pace) * (1 + (rng.fraction() * 2 - 1) * UNEVENNESS);
  // The bot speeds up when a piece is about to lock by itself.
  const ticks = Math.floor(Math.min(allowed, age + (room * ROW) / Math.max(1, gravity) + LOCK_DELAY - 2));
  const slip = rng.chance(MISDROP_RATE) ? rng.pick([-1, 1]) : 0;
  const shift = columns + slip;
  const tap = FINISH_KEYS[shift < 0 ? 'left' : 'right'];
  const strokes = [holds ? KEY.hold : '', TURN_KEYS[quarters] ?? ''].filter(Boolean);
  for (let step = 0; step < Math.abs(shift); step++) strokes.push(tap);

  const reaction = Math.max(0, Math.ceil(ticks * REACTION) - age);
  const stroke = Math.max(1, Math.round(ticks * KEYSTROKE));
  if (finish) {
    // The soft drop takes the time that it takes, so a tuck is often slower than the pace.
    const spent = age + reaction + stroke * (strokes.length + 1) + finish.rows * DEFAULT_HANDLING.softDrop;
    const last = FINISH_KEYS[finish.key];
    const lowering =
      KEY.softDrop + wait(Math.max(1, finish.rows * DEFAULT_HANDLING.softDrop)) + KEY.softDropUp;
    return (
      wait(reaction) +
      [...strokes, lowering].join(wait(stroke)) +
      last +
      wait(clamp(ticks - spent + stroke, 1, LOCK_DELAY / 2)) +
      KEY.hardDrop
    );
  }
  if (strokes.length === 0) return wait(Math.max(1, ticks - age)) + KEY.hardDrop;
  const rest = Math.max(1, ticks - age - reaction - stroke * (strokes.length - 1));
  return wait(reaction) + strokes.join(wait(stroke)) + wait(rest) + KEY.hardDrop;
}
