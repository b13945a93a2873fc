import type { Seat } from '../../../../engine/core/contract';
import type { EnemyId } from '../content/enemies';
import type { ShapeId } from '../content/shapes';
import type { GameEvent } from '../game';
import { withTable } from '../run/change';
import { NOBODY_READY } from '../run/readiness';
import { seatsOf } from '../setup';
import type { Fight, State } from '../state';
import type { Keys } from '../well/keys';
import { runKeys } from '../well/motion';
import { BLANK_WELL } from '../well/well';
import { FightArena } from './fight-arena';
import { loseFight, winFight } from './outcome';
import { depthOf, healthOf, isLesson } from './pressure';

/** The first piece fills this shaft once it is turned and moved, and the second the gap under it. */
export const LESSON_SHAFT = 9;
const LESSON_ROWS = ['IIII..ZTTTLL', 'JJJSSOOLT.ZL', 'JTSSLOOZZ.ZL', 'TTTLLLJJZ.OO', 'IIIISSJLL.OO'];
export const LESSON_QUEUE: ShapeId[] = ['I', 'O', 'L', 'T'];

/** A fight before its first piece and first curse are drawn. */
function blankFight(enemy: EnemyId, health: number, owner: Seat): Fight {
  return {
    ...BLANK_WELL,
    kind: 'fight',
    enemy,
    stage: 0,
    health,
    stageStartedAt: 0,
    owner,
    earned: 0,
    incantation: { curse: 'slagTide', power: 1, columns: [], startedAt: 0, landsAt: 0, isWarded: false },
    deck: [],
    casts: 0,
    lastCurse: null,
  };
}

export function startFight(state: State, enemy: EnemyId): State {
  const { table } = state;
  const depth = depthOf(table);
  const owner = table.crew?.alone ?? depth % seatsOf(table.setup);
  const arena = new FightArena(state, blankFight(enemy, healthOf(table, enemy, depth), owner));
  if (isLesson(table)) {
    arena.setRows(LESSON_ROWS);
    arena.well.queue = LESSON_QUEUE;
    arena.well.deck = ['slagTide'];
  }
  if (table.setup.online) arena.dealLots();
  arena.spawnNext();
  arena.announceCurse();
  return table.setup.online ? withTable(arena.toState(), { ready: NOBODY_READY }) : arena.toState();
}

/** Plays a stretch of input. Whatever is left of it when the fight ends or the piece changes hands is dropped. */
export function playKeys(state: State, fight: Fight, keys: Keys): { state: State; events: GameEvent[] } {
  const arena = new FightArena(state, fight);
  runKeys(arena, keys);
  const { outcome, events, well } = arena;
  const played = arena.toState();
  if (!outcome) return { state: played, events };
  const isWon = outcome === 'won';
  return {
    state: (isWon ? winFight : loseFight)(played, well),
    events: [...events, { type: 'ended', isWon, fight: well }],
  };
}
