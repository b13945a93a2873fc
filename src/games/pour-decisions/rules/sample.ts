import type { Seed } from '../../../engine/core/contract';
import { Rng } from '../../../engine/core/rng';
import type { BeakerId } from './content/beakers';
import type { Edition } from './editions/edition';
import { build, planFor } from './layout';
import { Chemistry } from './sand/chemistry';
import { naturalLaws } from './editions/queries';

/** A grid for a picture: a beaker as it might be dealt. */
export function sampleOf(edition: Edition, id: BeakerId, seed: Seed = id): string {
  const beaker = edition.beakers[id];
  const chemistry = new Chemistry(naturalLaws(edition));
  const rng = Rng.from(seed, 'sample');
  const plan = planFor(edition, beaker, 1, chemistry, rng);
  return build(beaker, plan, chemistry, rng);
}
