import { range } from 'es-toolkit';
import { itemAt } from '../../../../engine/core/arrays';
import type { Rng } from '../../../../engine/core/rng';
import { enemiesOfRank } from '../content/enemies';
import type { EnemyId } from '../content/enemies';
import type { Edition } from '../editions/edition';
import type { Site, Table } from '../state';

export type RowKind = 'opening' | 'casters' | 'elite' | 'rest' | 'lastForge' | 'boss';

/** The fights before the boss. */
export function fightCount(edition: Edition): number {
  return depthAt(edition, edition.tuning.mapRows.length - 1);
}

/** How many fights lie before a row of the map. */
export function depthAt(edition: Edition, row: number): number {
  return edition.tuning.mapRows.slice(0, row).filter((kind) => kind !== 'rest' && kind !== 'lastForge')
    .length;
}

type Stop = EnemyId | 'forge' | 'vault';

/** No enemy stands in two rows running. */
function stopsOf(edition: Edition, kind: RowKind, before: readonly Stop[], rng: Rng): Stop[] {
  const fresh = (ids: EnemyId[], count: number): EnemyId[] =>
    rng.shuffled(ids.filter((id) => !before.includes(id))).slice(0, count);
  const choices: Record<RowKind, () => Stop[]> = {
    opening: () => ['imp'],
    casters: () => fresh(enemiesOfRank(edition, 'caster'), edition.tuning.lanes),
    elite: () => [
      ...fresh(enemiesOfRank(edition, 'caster'), edition.tuning.lanes - 1),
      ...fresh(enemiesOfRank(edition, 'elite'), 1),
    ],
    rest: () => ['forge', 'vault'],
    lastForge: () => ['forge'],
    boss: () => fresh(enemiesOfRank(edition, 'boss'), 1),
  };
  return rng.shuffled(choices[kind]());
}

/** For each lane, the lanes that it leads to. Roads never cross, and every site has one in and out. */
function roadsBetween(from: number, to: number, rng: Rng): number[][] {
  if (from === 1 || to <= 1) return range(from).map(() => range(to));
  if (from < to) return range(from).map((lane) => [lane, lane + 1]);
  if (from > to)
    return range(from).map((lane) => range(to).filter((next) => next === lane || next === lane - 1));
  const roads = range(from).map((lane) => [lane]);
  for (const lane of range(from - 1)) {
    if (rng.chance(0.5)) itemAt(roads, lane).push(lane + 1);
    else itemAt(roads, lane + 1).unshift(lane);
  }
  return roads;
}

export function drawMap(edition: Edition, rng: Rng): Site[][] {
  const rows: Stop[][] = [];
  for (const kind of edition.tuning.mapRows) rows.push(stopsOf(edition, kind, rows.at(-1) ?? [], rng));
  return rows.map((stops, row) => {
    const roads = roadsBetween(stops.length, rows[row + 1]?.length ?? 0, rng);
    return stops.map((stop, lane): Site => {
      const next = itemAt(roads, lane);
      return stop === 'forge' || stop === 'vault'
        ? { kind: stop, next }
        : { kind: 'fight', enemy: stop, next };
    });
  });
}

export function currentSite({ map, run: { path } }: Table): Site | undefined {
  return map[path.length - 1]?.[path.at(-1) ?? 0];
}

/** The lanes of the next row that can be reached. */
export function openLanes(table: Table): readonly number[] {
  return currentSite(table)?.next ?? [0];
}
