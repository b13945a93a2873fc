import type { Seat, Step } from '../../../engine/core/contract';
import { Arena } from './arena';
import { EMPTY_BAG } from './bag';
import { announceCurse, tickCurses } from './casting';
import type { EnemyId } from './content/enemies';
import type { ShapeId } from './content/shapes';
import type { Stacksmith } from './game';
import { tokensOf } from './keys';
import type { Keys } from './keys';
import { ON_KEY, tickPiece } from './motion';
import { loseFight, winFight } from './outcome';
import { depthOf, healthOf, isLesson } from './pressure';
import type { Fight, State } from './state';

/** The first piece fills this shaft once it is turned and moved, and the second the gap under it. */
export const LESSON_SHAFT = 9;
const LESSON_ROWS = ['IIII..ZTTTLL', 'JJJSSOOLT.ZL', 'JTSSLOOZZ.ZL', 'TTTLLLJJZ.OO', 'IIIISSJLL.OO'];
const LESSON_QUEUE: ShapeId[] = ['I', 'O', 'L', 'T'];

/** A fight before its first piece and first curse are drawn. */
function blankFight(enemy: EnemyId, health: number, owner: Seat): Fight {
  return {
    kind: 'fight',
    enemy,
    stage: 0,
    health,
    tick: 0,
    stageStartedAt: 0,
    rows: [],
    piece: { shape: 'O', turn: 0, x: 0, y: 0 },
    owner,
    fall: 0,
    groundedTicks: 0,
    resets: 0,
    lowest: 0,
    hasTurned: false,
    guardUntil: 0,
    heading: 0,
    fallback: 0,
    charge: 0,
    isSoftDropping: false,
    queue: [],
    bag: EMPTY_BAG,
    held: null,
    hasSwapped: false,
    streak: 0,
    misses: 0,
    isBackToBack: false,
    hasVented: false,
    earned: 0,
    incantation: { curse: 'slagTide', power: 1, columns: [], startedAt: 0, landsAt: 0, isWarded: false },
    deck: [],
    casts: 0,
    lastCurse: null,
    hexes: [],
  };
}

export function startFight(state: State, enemy: EnemyId): State {
  const { table } = state;
  const depth = depthOf(table);
  const arena = new Arena(
    state,
    blankFight(enemy, healthOf(table, enemy, depth), depth % table.setup.players),
  );
  if (isLesson(table)) {
    arena.setRows(LESSON_ROWS);
    arena.fight.queue = LESSON_QUEUE;
    arena.fight.deck = ['slagTide'];
  }
  arena.spawnNext();
  announceCurse(arena);
  return arena.toState();
}

/** Plays a stretch of input. Whatever is left of it when the fight ends or the piece changes hands is dropped. */
export function playKeys(state: State, fight: Fight, keys: Keys): Step<Stacksmith> {
  const arena = new Arena(state, fight);
  const isPlaying = (): boolean => arena.outcome === null && arena.fight.owner === fight.owner;

  for (const token of tokensOf(keys)) {
    if (!isPlaying()) break;
    if (typeof token === 'string') {
      ON_KEY[token](arena);
      continue;
    }
    for (let left = token; left > 0 && isPlaying(); left--) {
      arena.fight.tick++;
      arena.stats.ticks++;
      tickPiece(arena);
      if (!arena.outcome) tickCurses(arena);
    }
  }

  const { outcome, events } = arena;
  if (!outcome) return { state: arena.toState(), events };
  events.push({ type: 'ended', isWon: outcome === 'won', fight: arena.fight });
  return { state: (outcome === 'won' ? winFight : loseFight)(arena.toState(), arena.fight), events };
}
