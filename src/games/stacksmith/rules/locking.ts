import type { Arena } from './arena';
import { blockAt, HEAT_LINE, isFull, JUNK, WIDTH, withBlocks } from './board';
import type { Rows } from './board';
import { announceCurse } from './casting';
import type { Lock } from './content/effect';
import { ENEMIES } from './content/enemies';
import { SHAPES } from './content/shapes';
import type { ShapeId } from './content/shapes';
import type { Blow, LockEvent } from './game';
import type { Cell } from './geometry';
import { hasPerk, landingOf } from './kit';
import { cellsOf, isWedged, settled } from './piece';
import { depthOf, healthOf, hexesOn } from './pressure';
import type { Stats } from './stats';
import { countBlocks, MAX_COMBO, reckon } from './tally';
import { ticksIn } from './time';

const NO_BLOCKS: ReadonlyMap<ShapeId, number> = new Map();
/** However often it is put off, a curse lands within this long of being announced. */
export const LONGEST_INCANTATION_SECONDS = 40;

function junkTouching(rows: Rows, cells: readonly Cell[]): Cell[] {
  return cells
    .flatMap(([x, y]): Cell[] => [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ])
    .filter((cell) => blockAt(rows, cell) === JUNK);
}

/** Moves the combo and back-to-back on, and says what this lock is owed for them. */
function continueStreaks(
  { fight, kit }: Arena,
  lines: number,
  isSpin: boolean,
): Pick<Lock, 'combo' | 'isBackToBack'> {
  if (lines === 0) {
    if (!hasPerk(kit, fight.piece.shape, 'keepsCombo')) fight.misses++;
    if (fight.misses > kit.traits.comboGrace) fight.streak = 0;
    return { combo: 0, isBackToBack: false };
  }
  const isHard = isSpin || lines >= 4;
  const owed = { combo: Math.min(fight.streak, MAX_COMBO), isBackToBack: isHard && fight.isBackToBack };
  fight.streak++;
  fight.misses = 0;
  fight.isBackToBack = isHard;
  return owed;
}

function record(stats: Stats, lock: Lock, blow: Blow): void {
  stats.pieces++;
  stats.blocks += lock.size;
  if (lock.lines === 0) return;
  stats.clears++;
  stats.lines += lock.lines;
  stats.hotLines += lock.hotLines;
  stats.spins += Number(lock.isSpin);
  stats.comboClears += Number(lock.combo > 0);
  stats.mostLines = Math.max(stats.mostLines, lock.lines);
  stats.bestCombo = Math.max(stats.bestCombo, lock.combo);
  stats.bestBlow = Math.max(stats.bestBlow, blow.damage);
}

function strike(arena: Arena, { damage, pay, delay }: Blow): void {
  const { fight, table } = arena;
  fight.earned += pay;
  fight.health = Math.max(0, fight.health - damage);
  if (delay !== 0) {
    const { startedAt, landsAt } = fight.incantation;
    const latest = Math.max(landsAt, startedAt + ticksIn(LONGEST_INCANTATION_SECONDS));
    fight.incantation = {
      ...fight.incantation,
      landsAt: Math.max(fight.tick + 1, Math.min(landsAt + delay, latest)),
    };
  }
  if (fight.health > 0) return;
  if (fight.stage === ENEMIES[fight.enemy].decks.length - 1) {
    arena.outcome = 'won';
    return;
  }
  fight.stage++;
  fight.stageStartedAt = fight.tick;
  fight.health = healthOf(table, fight.enemy, depthOf(table));
  fight.deck = [];
  arena.events.push({ type: 'staged' });
  announceCurse(arena);
}

/** Writes the piece into the stack, and takes out the lines that it completes. */
function place(arena: Arena): Pick<LockEvent, 'cells' | 'cleared'> {
  const { fight, kit, masks } = arena;
  const { shape } = fight.piece;
  const cells = settled(masks, cellsOf(fight.piece), landingOf(kit, shape));
  const claimed = hasPerk(kit, shape, 'reforges') ? [...cells, ...junkTouching(fight.rows, cells)] : cells;
  const kept: string[] = [];
  const cleared: { y: number; row: string }[] = [];
  withBlocks(fight.rows, claimed, SHAPES[shape].letter).forEach((row, y) => {
    if (isFull(row)) cleared.push({ y, row });
    else kept.push(row);
  });
  arena.setRows(kept);
  return { cells, cleared };
}

function passPiece(arena: Arena): void {
  const { fight } = arena;
  fight.hasSwapped = false;
  if (arena.table.setup.players > 1) {
    fight.owner = 1 - fight.owner;
    arena.releaseKeys();
  }
  arena.spawnNext();
}

/** Locks the piece where it rests, strikes the enemy, and brings on the next piece. */
export function lockPiece(arena: Arena, dropped: number | null): void {
  const { fight, kit } = arena;
  const { shape } = fight.piece;
  const wasWedged = fight.hasTurned && isWedged(arena.masks, fight.piece);
  const { cells, cleared } = place(arena);
  const lines = cleared.length;
  const isSpin = wasWedged || (lines > 0 && hasPerk(kit, shape, 'alwaysSpins'));
  const blocks = lines > 0 ? countBlocks(cleared.map(({ row }) => row)) : NO_BLOCKS;
  const { combo, isBackToBack } = continueStreaks(arena, lines, isSpin);
  let junk = lines * WIDTH;
  for (const count of blocks.values()) junk -= count;

  const lock: Lock = {
    size: cells.length,
    lines,
    hotLines: cleared.filter(({ y }) => y + arena.table.run.scars >= HEAT_LINE).length,
    isSpin,
    combo,
    isBackToBack,
    isPerfect: fight.rows.length === 0,
    junk,
    kinds: blocks.size,
  };
  const blow = reckon(kit, { shape, lock, blocks, isBlunted: hexesOn(fight).some(({ blunts }) => blunts) });
  arena.events.push({ type: 'locked', shape, cells, dropped, cleared, lock, blow });
  record(arena.stats, lock, blow);
  strike(arena, blow);
  if (!arena.outcome) arena.checkRim();
  if (!arena.outcome) passPiece(arena);
}
