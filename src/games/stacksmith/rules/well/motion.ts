import { lockPiece } from '../fight/locking';
import type { Arena } from './arena';
import { fits } from './board';
import type { Key, Keys } from './keys';
import { KEY, tokensOf } from './keys';
import { dropDistance, formOf, isBetweenWalls, turned } from './piece';
import type { Piece } from './well';

export const LOCK_DELAY = 30;
const LOCK_RESETS = 15;
/** A hard drop this soon after an automatic lock was meant for the piece that locked. */
const DROP_GUARD = 12;
/** Gravity is in rows a minute, so a piece has fallen a row when it adds up to the ticks of a minute. */
export const ROW = 3600;

type Heading = -1 | 1;

function moveTo({ well }: Arena, piece: Piece, hasTurned: boolean): void {
  well.piece = piece;
  well.hasTurned = hasTurned;
  if (piece.y >= well.lowest) return;
  well.lowest = piece.y;
  well.resets = 0;
  well.groundedTicks = 0;
}

/** A shift or turn that the player made, which buys a resting piece more time. */
function steer(arena: Arena, piece: Piece, type: 'shifted' | 'turned'): void {
  const { well } = arena;
  if ((well.groundedTicks > 0 || arena.isGrounded()) && well.resets < LOCK_RESETS) {
    well.resets++;
    well.groundedTicks = 0;
  }
  moveTo(arena, piece, type === 'turned');
  arena.events.push({ type });
}

function shift(arena: Arena, heading: number, most: number): void {
  const { piece } = arena.well;
  const form = formOf(piece);
  let steps = 0;
  const isFree = (x: number): boolean =>
    fits(arena.masks, form, x, piece.y) && isBetweenWalls(form, x, arena.kit.traits.walls);
  while (steps < most && isFree(piece.x + (steps + 1) * heading)) steps++;
  if (steps > 0) steer(arena, { ...piece, x: piece.x + steps * heading }, 'shifted');
}

function turn(arena: Arena, quarters: number): void {
  const piece = turned(arena.masks, arena.well.piece, quarters, arena.kit.traits.walls);
  if (piece) steer(arena, piece, 'turned');
}

/** Returns how many rows it fell. */
function descend(arena: Arena, most: number): number {
  const { piece } = arena.well;
  const rows = Math.min(most, dropDistance(arena.masks, piece));
  if (rows > 0) moveTo(arena, { ...piece, y: piece.y - rows }, false);
  return rows;
}

function pressHeading(arena: Arena, heading: Heading): void {
  const { well } = arena;
  if (well.heading !== heading) well.fallback = well.heading;
  well.heading = heading;
  well.charge = 0;
  shift(arena, heading, 1);
}

function releaseHeading({ well }: Arena, heading: Heading): void {
  if (well.heading === heading) {
    well.heading = well.fallback;
    well.charge = 0;
  }
  if (well.heading === well.fallback || well.fallback === heading) well.fallback = 0;
}

function pressSoftDrop(arena: Arena): void {
  arena.well.isSoftDropping = true;
  arena.well.fall = 0;
  descend(arena, arena.handling.softDrop === 0 ? Infinity : 1);
}

function hardDrop(arena: Arena): void {
  if (arena.well.tick >= arena.well.guardUntil) lockPiece(arena, descend(arena, Infinity));
}

function hold(arena: Arena): void {
  const { well, events } = arena;
  if (arena.kit.traits.holdSockets === 0) {
    events.push({ type: 'noSocket' });
    return;
  }
  if (well.hasSwapped) return;
  const { held } = well;
  well.held = well.piece.shape;
  well.hasSwapped = true;
  if (held) arena.spawn(held);
  else arena.spawnNext();
  events.push({ type: 'held' });
}

const ON_KEY: Readonly<Record<Key, (arena: Arena) => void>> = {
  [KEY.left]: (arena) => pressHeading(arena, -1),
  [KEY.leftUp]: (arena) => releaseHeading(arena, -1),
  [KEY.right]: (arena) => pressHeading(arena, 1),
  [KEY.rightUp]: (arena) => releaseHeading(arena, 1),
  [KEY.softDrop]: pressSoftDrop,
  [KEY.softDropUp]: ({ well }) => {
    well.isSoftDropping = false;
  },
  [KEY.turnRight]: (arena) => turn(arena, 1),
  [KEY.flip]: (arena) => turn(arena, 2),
  [KEY.turnLeft]: (arena) => turn(arena, 3),
  [KEY.hardDrop]: hardDrop,
  [KEY.hold]: hold,
  [KEY.ability]: (arena) => arena.useAbility?.(),
  [KEY.undo]: (arena) => arena.undo?.(),
  [KEY.charged]: (arena) => {
    arena.well.charge = arena.handling.das;
  },
  [KEY.releaseAll]: (arena) => arena.releaseKeys(),
};

function repeatShift(arena: Arena): void {
  const { well } = arena;
  const { das, arr } = arena.handling;
  well.charge++;
  if (well.charge >= das + arr) well.charge = das;
  if (well.charge === das) shift(arena, well.heading, arr === 0 ? Infinity : 1);
}

function fall(arena: Arena): void {
  const { well, gravity } = arena;
  if (well.isSoftDropping) {
    const { softDrop } = arena.handling;
    if (softDrop === 0) descend(arena, Infinity);
    else well.fall += Math.max(gravity, Math.ceil(ROW / softDrop));
  } else {
    well.fall += gravity;
  }
  if (well.fall < ROW) return;
  descend(arena, Math.floor(well.fall / ROW));
  well.fall %= ROW;
}

/** One tick of the falling piece. */
function tickPiece(arena: Arena): void {
  const { well } = arena;
  if (well.heading !== 0) repeatShift(arena);
  if (!arena.isGrounded()) return fall(arena);
  well.fall = 0;
  if (++well.groundedTicks < LOCK_DELAY) return;
  well.guardUntil = well.tick + DROP_GUARD;
  lockPiece(arena, null);
}

/** Plays a stretch of input. Whatever is left of it once the arena is out of play is dropped. */
export function runKeys(arena: Arena, keys: Keys): void {
  for (const token of tokensOf(keys)) {
    if (!arena.isInPlay) return;
    if (typeof token === 'string') {
      ON_KEY[token](arena);
      continue;
    }
    for (let left = token; left > 0 && arena.isInPlay; left--) {
      arena.well.tick++;
      arena.stats.ticks++;
      tickPiece(arena);
      if (!arena.outcome) arena.tickCurses();
    }
  }
}
