import { itemAt } from '../../../engine/core/arrays';
import type { Arena } from './arena';
import { EMPTY, isFull, JUNK, withBlocks } from './board';
import type { Rows } from './board';
import { CURSES } from './content/curses';
import type { Harm } from './content/curses';
import { ENEMIES } from './content/enemies';
import { lifted } from './piece';
import { furyOf, gravityOf, incantationTicks, powerAt } from './pressure';
import type { Fight } from './state';
import { ticksIn } from './time';

/** What the coming curse would do to the stack as it stands. */
export function comingHarm({ incantation, rows }: Pick<Fight, 'incantation' | 'rows'>): Harm {
  const harm = CURSES[incantation.curse].harm(incantation, rows);
  if (!harm.add) return harm;
  // A curse never finishes a line for the player, so junk that would is left out.
  const added = withBlocks(rows, harm.add, JUNK);
  return { ...harm, add: harm.add.filter(([, y]) => !isFull(itemAt(added, y))) };
}

function harmed(rows: Rows, { rise = [], add = [], remove = [], slide, mirror }: Harm): string[] {
  const pocked = withBlocks(withBlocks(rows, add, JUNK), remove, EMPTY);
  const moved = pocked.map((row, y) => {
    if (mirror) return row.split('').reverse().join('');
    return slide && y >= slide.from ? row.slice(-slide.by) + row.slice(0, -slide.by) : row;
  });
  return [...rise, ...moved];
}

/** Draws the next curse and aims it, so that all of its chance is on show before it lands. */
export function announceCurse(arena: Arena): void {
  const { fight, table, curseRng } = arena;
  const deck = fight.deck.length > 0 ? fight.deck : itemAt(ENEMIES[fight.enemy].decks, fight.stage);
  const index = curseRng.between(0, deck.length - 1);
  const curse = itemAt(deck, index);
  const fury = furyOf(table, fight);
  const power = powerAt(fury);
  const { wardEvery } = arena.kit.traits;
  fight.deck = deck.toSpliced(index, 1);
  fight.incantation = {
    curse,
    power,
    columns: CURSES[curse].aim?.(power, curseRng, fight.rows) ?? [],
    startedAt: fight.tick,
    landsAt: fight.tick + incantationTicks(table, curse, fury),
    isWarded: wardEvery > 0 && fight.casts % wardEvery === 0,
  };
  arena.gravity = gravityOf(table, fight);
  arena.events.push({ type: 'incanted' });
}

function inflict(arena: Arena): void {
  const { fight } = arena;
  const { curse } = fight.incantation;
  const harm = comingHarm(fight);
  arena.events.push({ type: 'cursed', curse, harm });
  fight.lastCurse = curse;
  if (harm.slip) fight.queue = fight.queue.toSpliced(1, 0, ...harm.slip);
  if (harm.hexSeconds) {
    const others = fight.hexes.filter((hex) => hex.curse !== curse);
    fight.hexes = [...others, { curse, until: fight.tick + ticksIn(harm.hexSeconds) }];
  }
  arena.setRows(harmed(fight.rows, harm));
  arena.checkRim();

  // The falling piece rides up on whatever takes its place.
  const piece = lifted(arena.masks, fight.piece);
  fight.lowest += piece.y - fight.piece.y;
  fight.piece = piece;
}

/** One tick of the enemy's time. */
export function tickCurses(arena: Arena): void {
  const { fight } = arena;
  if (fight.hexes.length > 0 && fight.hexes.some(({ until }) => until <= fight.tick)) {
    fight.hexes = fight.hexes.filter(({ until }) => until > fight.tick);
    arena.gravity = gravityOf(arena.table, fight);
  }
  if (fight.tick < fight.incantation.landsAt) return;

  if (fight.incantation.isWarded) arena.events.push({ type: 'warded', curse: fight.incantation.curse });
  else inflict(arena);
  if (arena.outcome) return;
  fight.casts++;
  arena.stats.curses++;
  announceCurse(arena);
}
