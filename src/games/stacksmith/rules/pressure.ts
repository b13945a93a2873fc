import { itemAt } from '../../../engine/core/arrays';
import { countJunkRows } from './board';
import { CURSES } from './content/curses';
import type { CurseId } from './content/curses';
import { DIFFICULTIES } from './content/difficulties';
import { ENEMIES } from './content/enemies';
import type { EnemyId } from './content/enemies';
import { hexesOn } from './harming';
import { kitOf } from './kit';
import { depthAt } from './map';
import type { Fight, Purse, Table } from './state';
import { ticksIn, TICKS_PER_SECOND } from './time';

/** For each of the six fights, and then for each phase of the boss. */
const HEALTH = [450, 700, 1100, 1550, 2100, 2600, 2400];
/** The fury that each of them starts with. */
const STARTING_FURY = [0, 0, 0, 1, 2, 3, 5];
const ELITE_FURY = 1;
const TUTORIAL_HEALTH = 160;

export const FURY_SECONDS = 30;
/** Each level of fury makes the caster this many percent quicker. */
export const FURY_HASTE = 8;
export const FURY_PER_POWER = 4;
const MAX_POWER = 8;
/** In rows a minute. */
const GRAVITY = { base: 50, perFight: 8, perFury: 6 };

export const CURSE_BONUS = { each: 15, most: 8 };
export const SPEED_BONUS = { most: 450, lostEachSecond: 2 };
export const SCARS = { junkRowsEach: 3, mostPerFight: 2, most: 6 };

export function percentOf(value: number, percent: number): number {
  return Math.round((value * percent) / 100);
}

export function depthOf({ run }: Table): number {
  return depthAt(run.path.length - 1);
}

export function isLesson(table: Table): boolean {
  return table.setup.tutorial && depthOf(table) === 0;
}

/** An enemy's health, in each of its phases, when it is met as the fight with this number. */
export function healthOf({ setup }: Table, enemy: EnemyId, depth: number): number {
  if (setup.tutorial && depth === 0) return TUTORIAL_HEALTH;
  const usual = percentOf(itemAt(HEALTH, depth), DIFFICULTIES[setup.difficulty].health);
  return percentOf(usual / 10, ENEMIES[enemy].health) * 10;
}

export function startingFury(enemy: EnemyId, depth: number): number {
  return itemAt(STARTING_FURY, depth) + (ENEMIES[enemy].rank === 'elite' ? ELITE_FURY : 0);
}

/** Rises without limit as a fight, or a boss's phase, drags on. */
export function furyOf(table: Table, { enemy, stage, tick, stageStartedAt }: Fight): number {
  const interval = percentOf(ticksIn(FURY_SECONDS), DIFFICULTIES[table.setup.difficulty].time);
  return startingFury(enemy, depthOf(table)) + stage + Math.floor((tick - stageStartedAt) / interval);
}

export function powerAt(fury: number): number {
  return Math.min(MAX_POWER, 1 + Math.floor(fury / FURY_PER_POWER));
}

export function incantationTicks({ setup, run }: Table, curse: CurseId, fury: number): number {
  const unhurried = percentOf(ticksIn(CURSES[curse].seconds), DIFFICULTIES[setup.difficulty].time);
  return Math.ceil((unhurried * kitOf(run).traits.incantationTime) / (100 + fury * FURY_HASTE));
}

/** In rows a minute. It is set as each curse is announced, so that it never changes unheralded. */
export function gravityOf(table: Table, fight: Fight): number {
  let gravity = GRAVITY.base + depthOf(table) * GRAVITY.perFight + fight.incantation.power * GRAVITY.perFury;
  for (const hex of hexesOn(fight)) gravity += hex.gravity ?? 0;
  const usual = percentOf(gravity, DIFFICULTIES[table.setup.difficulty].gravity);
  return percentOf(usual, kitOf(table.run).traits.gravity);
}

/** What the fight would pay and leave behind if it were won now. */
export function purseOf({ setup, run }: Table, { earned, casts, tick, rows }: Fight): Purse {
  const seconds = Math.floor((tick * 100) / DIFFICULTIES[setup.difficulty].time / TICKS_PER_SECOND);
  const unanswered = Math.min(Math.floor(countJunkRows(rows) / SCARS.junkRowsEach), SCARS.mostPerFight);
  return {
    clears: earned,
    curses: Math.min(casts, CURSE_BONUS.most) * CURSE_BONUS.each,
    speed: Math.max(0, SPEED_BONUS.most - seconds * SPEED_BONUS.lostEachSecond),
    scars: Math.max(0, Math.min(unanswered - kitOf(run).traits.scarsSpared, SCARS.most - run.scars)),
    ticks: tick,
  };
}
