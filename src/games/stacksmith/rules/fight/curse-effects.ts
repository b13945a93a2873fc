import { itemAt } from '../../../../engine/core/arrays';
import type { Harm, Hex } from '../content/curses';
import type { Edition } from '../editions/edition';
import type { Arena } from '../well/arena';
import { EMPTY, isFull, JUNK, withBlocks } from '../well/board';
import type { Rows } from '../well/board';
import { ticksIn } from '../well/time';
import type { Incantation, Well } from '../well/well';

/** What the coming curse would do to the stack as it stands. */
export function comingHarm(
  edition: Edition,
  { incantation, rows }: { incantation: Incantation; rows: Rows },
): Harm {
  return withoutGifts(edition.curses[incantation.curse].harm(incantation, rows), rows);
}

/** A harm never finishes a line for the player, so junk that would is left out. */
export function withoutGifts(harm: Harm, rows: Rows): Harm {
  if (!harm.add) return harm;
  const added = withBlocks(rows, harm.add, JUNK);
  return { ...harm, add: harm.add.filter(([, y]) => !isFull(itemAt(added, y))) };
}

export function harmed(
  rows: Rows,
  { rise = [], add = [], letter = JUNK, remove = [], slide, mirror }: Harm,
): string[] {
  const pocked = withBlocks(withBlocks(rows, add, letter), remove, EMPTY);
  const moved = pocked.map((row, y) => {
    if (mirror) return row.split('').reverse().join('');
    if (!slide || y < slide.from) return row;
    // A narrowed well's walls stay where they are.
    return row.replace(/[^|]+/, (inner) => inner.slice(-slide.by) + inner.slice(0, -slide.by));
  });
  return [...rise, ...moved];
}

export function inflict(arena: Arena, incantation: Incantation): void {
  const { well } = arena;
  const { curse } = incantation;
  const harm = comingHarm(arena.edition, { incantation, rows: well.rows });
  arena.events.push({ type: 'cursed', curse, harm });
  if (harm.slip) well.queue = well.queue.toSpliced(1, 0, ...harm.slip);
  if (harm.hexSeconds) {
    const others = well.hexes.filter((hex) => hex.curse !== curse);
    well.hexes = [...others, { curse, until: well.tick + ticksIn(harm.hexSeconds) }];
  }
  arena.reshape(harmed(well.rows, harm));
}

export function hexesOn(edition: Edition, { hexes }: Well): Hex[] {
  return hexes.map(({ curse }) => edition.curses[curse].hex ?? {});
}

export function liftSpentHexes(arena: Arena): void {
  const { well } = arena;
  if (well.hexes.length === 0 || well.hexes.every(({ until }) => until > well.tick)) return;
  well.hexes = well.hexes.filter(({ until }) => until > well.tick);
  arena.resetGravity();
}

/** A curse put off by `delay` ticks, or brought nearer. It lands within `longest` ticks of being announced. */
export function delayCurse(
  incantation: Incantation,
  delay: number,
  tick: number,
  longest: number,
): Incantation {
  const { startedAt, landsAt } = incantation;
  const latest = Math.max(landsAt, startedAt + longest);
  return { ...incantation, landsAt: Math.max(tick + 1, Math.min(landsAt + delay, latest)) };
}
