import { itemAt } from '../../../engine/core/arrays';
import type { Arena } from './arena';
import { fits } from './board';
import { KEY } from './keys';
import type { Key } from './keys';
import { lockPiece } from './locking';
import { dropDistance, formOf, turned } from './piece';
import type { Handling } from './setup';
import type { Piece } from './state';

export const LOCK_DELAY = 30;
export const LOCK_RESETS = 15;
/** A hard drop this soon after an automatic lock was meant for the piece that locked. */
export const DROP_GUARD = 12;
/** Gravity is in rows a minute, so a piece has fallen a row when it adds up to the ticks of a minute. */
export const ROW = 3600;

type Heading = -1 | 1;

function handlingOf({ table, fight }: Arena): Handling {
  return itemAt(table.handling, fight.owner);
}

function moveTo({ fight }: Arena, piece: Piece, hasTurned: boolean): void {
  fight.piece = piece;
  fight.hasTurned = hasTurned;
  if (piece.y >= fight.lowest) return;
  fight.lowest = piece.y;
  fight.resets = 0;
  fight.groundedTicks = 0;
}

/** A shift or turn that the player made, which buys a resting piece more time. */
function steer(arena: Arena, piece: Piece, type: 'shifted' | 'turned'): void {
  const { fight } = arena;
  if ((fight.groundedTicks > 0 || arena.isGrounded()) && fight.resets < LOCK_RESETS) {
    fight.resets++;
    fight.groundedTicks = 0;
  }
  moveTo(arena, piece, type === 'turned');
  arena.events.push({ type });
}

function shift(arena: Arena, heading: number, most: number): void {
  const { piece } = arena.fight;
  const form = formOf(piece);
  let steps = 0;
  while (steps < most && fits(arena.masks, form, piece.x + (steps + 1) * heading, piece.y)) steps++;
  if (steps > 0) steer(arena, { ...piece, x: piece.x + steps * heading }, 'shifted');
}

function turn(arena: Arena, quarters: number): void {
  const piece = turned(arena.masks, arena.fight.piece, quarters);
  if (piece) steer(arena, piece, 'turned');
}

/** Returns how many rows it fell. */
function descend(arena: Arena, most: number): number {
  const { piece } = arena.fight;
  const rows = Math.min(most, dropDistance(arena.masks, piece));
  if (rows > 0) moveTo(arena, { ...piece, y: piece.y - rows }, false);
  return rows;
}

function pressHeading(arena: Arena, heading: Heading): void {
  const { fight } = arena;
  if (fight.heading !== heading) fight.fallback = fight.heading;
  fight.heading = heading;
  fight.charge = 0;
  shift(arena, heading, 1);
}

function releaseHeading({ fight }: Arena, heading: Heading): void {
  if (fight.heading === heading) {
    fight.heading = fight.fallback;
    fight.charge = 0;
  }
  if (fight.heading === fight.fallback || fight.fallback === heading) fight.fallback = 0;
}

function pressSoftDrop(arena: Arena): void {
  arena.fight.isSoftDropping = true;
  arena.fight.fall = 0;
  descend(arena, handlingOf(arena).softDrop === 0 ? Infinity : 1);
}

function hardDrop(arena: Arena): void {
  if (arena.fight.tick >= arena.fight.guardUntil) lockPiece(arena, descend(arena, Infinity));
}

function hold(arena: Arena): void {
  const { fight, events } = arena;
  if (arena.kit.traits.holdSockets === 0) {
    events.push({ type: 'noSocket' });
    return;
  }
  if (fight.hasSwapped) return;
  const { held } = fight;
  fight.held = fight.piece.shape;
  fight.hasSwapped = true;
  if (held) arena.spawn(held);
  else arena.spawnNext();
  events.push({ type: 'held' });
}

export const ON_KEY: Readonly<Record<Key, (arena: Arena) => void>> = {
  [KEY.left]: (arena) => pressHeading(arena, -1),
  [KEY.leftUp]: (arena) => releaseHeading(arena, -1),
  [KEY.right]: (arena) => pressHeading(arena, 1),
  [KEY.rightUp]: (arena) => releaseHeading(arena, 1),
  [KEY.softDrop]: pressSoftDrop,
  [KEY.softDropUp]: ({ fight }) => {
    fight.isSoftDropping = false;
  },
  [KEY.turnRight]: (arena) => turn(arena, 1),
  [KEY.flip]: (arena) => turn(arena, 2),
  [KEY.turnLeft]: (arena) => turn(arena, 3),
  [KEY.hardDrop]: hardDrop,
  [KEY.hold]: hold,
  [KEY.charged]: (arena) => {
    arena.fight.charge = handlingOf(arena).das;
  },
  [KEY.releaseAll]: (arena) => arena.releaseKeys(),
};

function repeatShift(arena: Arena): void {
  const { fight } = arena;
  const { das, arr } = handlingOf(arena);
  fight.charge++;
  if (fight.charge >= das + arr) fight.charge = das;
  if (fight.charge === das) shift(arena, fight.heading, arr === 0 ? Infinity : 1);
}

function fall(arena: Arena): void {
  const { fight, gravity } = arena;
  if (fight.isSoftDropping) {
    const { softDrop } = handlingOf(arena);
    if (softDrop === 0) descend(arena, Infinity);
    else fight.fall += Math.max(gravity, Math.ceil(ROW / softDrop));
  } else {
    fight.fall += gravity;
  }
  if (fight.fall < ROW) return;
  descend(arena, Math.floor(fight.fall / ROW));
  fight.fall %= ROW;
}

/** One tick of the falling piece. */
export function tickPiece(arena: Arena): void {
  const { fight } = arena;
  if (fight.heading !== 0) repeatShift(arena);
  if (!arena.isGrounded()) return fall(arena);
  fight.fall = 0;
  if (++fight.groundedTicks < LOCK_DELAY) return;
  fight.guardUntil = fight.tick + DROP_GUARD;
  lockPiece(arena, null);
}
