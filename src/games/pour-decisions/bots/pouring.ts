import { range } from 'es-toolkit';
import { bestBy } from '../../../engine/core/arrays';
import type { Rng } from '../../../engine/core/rng';
import { editionOf } from '../rules/editions';
import type { Move } from '../rules/game';
import { mouthOf } from '../rules/layout';
import { exerciseOf } from '../rules/lesson';
import { activeEffectsOf } from '../rules/scoring/active-effects';
import type { Table } from '../rules/state';
import { landmarks, nudge, scoreOf, shotAt, tryLikelyPours } from './aiming';
import type { Effort, Shot } from './aiming';

export function moveOf({ place, aim }: Omit<Shot, 'entry'>): Move {
  return { type: 'pour', vial: place, ...aim };
}

/** The lesson refuses every pour but the one that it asks for. */
export function lessonPour(table: Table): Move | null {
  const exercise = exerciseOf(table);
  if (!exercise) return null;
  const shots = landmarks(table, 0).map((aim) => shotAt(table, activeEffectsOf(table), 0, aim));
  return moveOf(bestBy(shots, ({ entry }) => Number(exercise.isRight(entry))));
}

export function randomPour(table: Table, rng: Rng): Move {
  const { hand, redraws } = table.bench;
  const place = rng.between(0, hand.length - 1);
  if (redraws > 0 && rng.chance(0.15)) return { type: 'redraw', vials: [place] };
  const { maxTilt } = activeEffectsOf(table).terms;
  const x = rng.between(...mouthOf(editionOf(table).beakers[table.setup.beaker]));
  return moveOf({ place, aim: { x, tilt: rng.between(0, maxTilt * 2) - maxTilt } });
}

/** The score that would end the round. A rehearsal wants all that it can get. */
export function scoreNeeded({ setup, bench }: Table): number {
  return setup.rehearsal ? Infinity : bench.target - bench.score;
}

/** Throws back every vial that did less than half as well as the best, or the whole hand if that leaves few to throw. */
export function redrawOf({ bench }: Table, shots: readonly Shot[]): Move {
  const best = Math.max(...shots.map(scoreOf));
  const places = range(bench.hand.length);
  const weak = places.filter(
    (place) => !shots.some((shot) => shot.place === place && scoreOf(shot) * 2 > best),
  );
  return { type: 'redraw', vials: weak.length > 1 ? weak : places };
}

/** The pour that scores most now, or a redraw if that is not this pour's share of what the target still needs. */
export function greedyPour(table: Table, { glances, nudges }: Effort): Move {
  const { bench } = table;
  const kit = activeEffectsOf(table);
  const needed = scoreNeeded(table);
  const shots = tryLikelyPours(table, kit, glances, needed);
  const best = bestBy(shots, scoreOf);
  const isBehind = scoreOf(best) * bench.pours < bench.target - bench.score;
  if (isBehind && bench.redraws > 0) return redrawOf(table, shots);
  return moveOf(nudge(table, kit, best, nudges, needed));
}
