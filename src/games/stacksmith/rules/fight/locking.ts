import type { Lock } from '../content/effect';
import type { ShapeId } from '../content/shapes';
import { SHAPES } from '../content/shapes';
import type { Blow, LockEvent } from '../game';
import type { TallyLine } from '../game';
import type { Arena } from '../well/arena';
import type { Rows } from '../well/board';
import { blockAt, isFull, JUNK, WIDTH, withBlocks } from '../well/board';
import type { Cell } from '../well/geometry';
import { isTucked, isWedged } from '../well/piece';
import { hasPerk, restingCells } from './active-effects';
import { hexesOn } from './curse-effects';
import { sweep } from './sweeping';
import { countBlocks, scoreLock } from './tally';

const NO_BLOCKS: ReadonlyMap<ShapeId, number> = new Map();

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
  { edition, well, kit }: Arena,
  lines: number,
  isSpin: boolean,
): Pick<Lock, 'combo' | 'isBackToBack'> {
  if (lines === 0) {
    if (!hasPerk(kit, well.piece.shape, 'keepsCombo')) well.misses++;
    if (well.misses > kit.traits.comboGrace) well.streak = 0;
    return { combo: 0, isBackToBack: false };
  }
  const isHard = isSpin || lines >= 4;
  const owed = {
    combo: Math.min(well.streak, edition.tuning.maxCombo),
    isBackToBack: isHard && well.isBackToBack,
  };
  well.streak++;
  well.misses = 0;
  well.isBackToBack = isHard || (well.isBackToBack && kit.traits.keepsBackToBack > 0);
  return owed;
}

function record({ stats, well, edition }: Arena, lock: Lock, blow: Blow): void {
  stats.pieces++;
  stats.blocks += lock.size;
  if (lock.lines === 0) return;
  stats.clears++;
  stats.lines += lock.lines;
  stats.hotLines += lock.hotLines;
  stats.spins += Number(lock.isSpin);
  stats.comboClears += Number(lock.combo > 0);
  stats.mostLines = Math.max(stats.mostLines, lock.lines);
  stats.bestCombo = Math.max(stats.bestCombo, Math.min(well.streak - 1, edition.tuning.mostComboRecorded));
  stats.bestBlow = Math.max(stats.bestBlow, blow.damage);
}

/** Writes the piece into the stack, and takes out the lines that it completes. */
function place(arena: Arena): Pick<LockEvent, 'cells' | 'cleared'> {
  const { well, kit, masks } = arena;
  const { shape } = well.piece;
  const cells = restingCells(kit, masks, well.piece);
  const claimed = hasPerk(kit, shape, 'reforges') ? [...cells, ...junkTouching(well.rows, cells)] : cells;
  const kept: string[] = [];
  const cleared: { y: number; row: string }[] = [];
  arena.setRows(withBlocks(well.rows, claimed, SHAPES[shape].letter));
  well.rows.forEach((row, y) => {
    if (isFull(row)) cleared.push({ y, row });
    else kept.push(row);
  });
  arena.setRows(kept);
  return { cells, cleared };
}

/** Lets each relic that reshapes the stack after a clear do so. */
function sweepAfter(arena: Arena, lock: Lock, cleared: Rows): { sweeps: TallyLine[]; swept: Cell[] } {
  const sweeps: TallyLine[] = [];
  const swept: Cell[] = [];
  for (const gear of lock.lines > 0 ? arena.kit.gear : []) {
    const change = gear.sweeps?.({ rows: arena.well.rows, lock, cleared, bag: arena.kit.bag });
    if (!change) continue;
    const { rows, damage, cells } = sweep(arena.well.rows, change);
    arena.setRows(rows);
    swept.push(...cells);
    if (damage > 0) sweeps.push({ label: gear.name, damage });
  }
  return { sweeps, swept };
}

/** Locks the piece where it rests, strikes the opponent, and brings on the next piece. */
export function lockPiece(arena: Arena, dropped: number | null): void {
  const { well, kit } = arena;
  const { shape } = well.piece;
  const { misses } = well;
  const wasWedged =
    (well.hasTurned && isWedged(arena.masks, well.piece)) ||
    (kit.traits.tucksSpin > 0 && isTucked(arena.masks, well.piece));
  const { cells, cleared } = place(arena);
  const lines = cleared.length;
  const isSpin = wasWedged || (lines > 0 && hasPerk(kit, shape, 'alwaysSpins'));
  const blocks = lines > 0 ? countBlocks(cleared.map(({ row }) => row)) : NO_BLOCKS;
  const { combo, isBackToBack } = continueStreaks(arena, lines, isSpin);
  let junk = lines * WIDTH;
  for (const count of blocks.values()) junk -= count;

  const lock: Lock = {
    shape,
    cells,
    size: cells.length,
    lines,
    rows: cleared.map(({ y }) => y),
    height: well.rows.length,
    hotLines: cleared.filter(({ y }) => y >= kit.heatRow).length,
    misses,
    isSpin,
    combo,
    isBackToBack,
    isPerfect: well.rows.length === 0,
    junk,
    kinds: blocks.size,
  };
  const { sweeps, swept } = sweepAfter(
    arena,
    lock,
    cleared.map(({ row }) => row),
  );
  const blow = scoreLock(kit, {
    sweeps,
    verdict: arena.judge?.(lock) ?? null,
    shape,
    lock,
    blocks,
    isBlunted: hexesOn(arena.edition, well).some(({ blunts }) => blunts),
  });
  arena.events.push({ type: 'locked', shape, cells, dropped, cleared, swept, lock, blow });
  record(arena, lock, blow);
  arena.strike(blow, lock);
  if (!arena.outcome) arena.checkRim();
  if (arena.outcome) return;
  well.hasSwapped = false;
  if (kit.gear.some(({ repeats }) => repeats?.(lock))) well.queue = [shape, ...well.queue];
  arena.passPiece();
  arena.spawnNext();
}
