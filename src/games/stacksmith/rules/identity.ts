import { bestBy, sum } from '../../../engine/core/arrays';
import { WHOLE } from './bag';
import { BUILD_IDS, BUILDS } from './content/builds';
import type { BuildId } from './content/builds';
import { RELICS } from './content/relics';
import { SHAPES, STARTING_SHAPES } from './content/shapes';
import type { Run } from './state';
import type { Card, Loadout } from './well';

/** A relic counts for as much as this many halves of weight. */
const RELIC_HALVES = 4;

function halvesGained({ shape, halves }: Card): number {
  return STARTING_SHAPES.some((id) => id === shape) ? halves - WHOLE : halves;
}

function leaning({ cards, relics }: Loadout, build: BuildId): number {
  const drafted = sum(cards.filter(({ shape }) => SHAPES[shape].build === build).map(halvesGained));
  return drafted + relics.filter((id) => RELICS[id].build === build).length * RELIC_HALVES;
}

/** The build that a run has put the most into; null while it has put in nothing. */
export function buildOf(loadout: Loadout): BuildId | null {
  const build = bestBy(BUILD_IDS, (id) => leaning(loadout, id));
  return leaning(loadout, build) > 0 ? build : null;
}

/** Such as "Girder Well-sinker": the shape drafted most, and the trade that goes with the build. */
export function nameOfBuild(run: Run): string {
  const build = buildOf(run);
  if (!build) return run.retired > 0 ? 'Lean-bag Purist' : 'Seven-bag Purist';
  const serving = run.cards.filter((card) => SHAPES[card.shape].build === build && halvesGained(card) > 0);
  if (serving.length === 0) return BUILDS[build].smith;
  const { name } = SHAPES[bestBy(serving, halvesGained).shape];
  return `${name.length === 1 ? `${name}-bar` : name} ${BUILDS[build].smith}`;
}

/** The names of the run's relics and mutations that serve a build. */
export function ownedOf({ cards, relics }: Loadout, build: BuildId): string[] {
  const drafted = cards.filter((card) => halvesGained(card) > 0).map(({ shape }) => SHAPES[shape]);
  return [...relics.map((id) => RELICS[id]), ...drafted]
    .filter((item) => item.build === build)
    .map(({ name }) => name);
}
