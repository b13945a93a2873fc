import { sum } from 'es-toolkit';
import { bestBy } from '../../../../engine/core/arrays';
import type { BuildId } from '../content/builds';
import { SHAPES } from '../content/shapes';
import type { Edition } from '../editions/edition';
import type { Run } from '../state';
import { WHOLE } from '../well/bag';
import type { Card, Loadout } from '../well/well';

/** A relic counts for as much as this many halves of weight. */
const RELIC_HALVES = 4;

function halvesGained(edition: Edition, { shape, halves }: Card): number {
  return edition.pools.startingShapes.some((id) => id === shape) ? halves - WHOLE : halves;
}

function leaning(edition: Edition, { cards, relics }: Loadout, build: BuildId): number {
  const drafted = sum(
    cards
      .filter(({ shape }) => edition.shapes[shape].build === build)
      .map((card) => halvesGained(edition, card)),
  );
  return drafted + relics.filter((id) => edition.relics[id].build === build).length * RELIC_HALVES;
}

/** The build that a run has put the most into; null while it has put in nothing. */
export function buildOf(edition: Edition, loadout: Loadout): BuildId | null {
  const build = bestBy(edition.pools.builds, (id) => leaning(edition, loadout, id));
  return leaning(edition, loadout, build) > 0 ? build : null;
}

/** Such as "Girder Well-sinker": the shape drafted most, and the trade that goes with the build. */
export function nameOfBuild(edition: Edition, run: Run): string {
  const build = buildOf(edition, run);
  if (!build) return run.retired > 0 ? 'Lean-bag Purist' : 'Seven-bag Purist';
  const serving = run.cards.filter(
    (card) => edition.shapes[card.shape].build === build && halvesGained(edition, card) > 0,
  );
  if (serving.length === 0) return edition.builds[build].smith;
  const { name } = SHAPES[bestBy(serving, (card) => halvesGained(edition, card)).shape];
  return `${name.length === 1 ? `${name}-bar` : name} ${edition.builds[build].smith}`;
}

/** The names of the run's relics and mutations that serve a build. */
export function ownedOf(edition: Edition, { cards, relics }: Loadout, build: BuildId): string[] {
  const drafted = cards
    .filter((card) => halvesGained(edition, card) > 0)
    .map(({ shape }) => edition.shapes[shape]);
  return [...relics.map((id) => edition.relics[id]), ...drafted]
    .filter((item) => item.build === build)
    .map(({ name }) => name);
}
