import { counted } from '../../../../engine/core/text';
import { LEVELS_PER_WORLD } from '../../rules/journey/level';
import { LANTERNS } from '../../scene/dioramas/lanterns';

/** The last lantern takes a world's last star. */
const STARS_PER_LANTERN = (LEVELS_PER_WORLD * 3) / LANTERNS;

export function lanternsLitBy(stars: number): number {
  return Math.floor(stars / STARS_PER_LANTERN);
}

export function describeLanterns(stars: number): string {
  const lit = lanternsLitBy(stars);
  if (lit >= LANTERNS) return 'Every lantern is lit!';
  const missing = (lit + 1) * STARS_PER_LANTERN - stars;
  return `${lit} of ${LANTERNS} lanterns lit. ${counted(missing, 'more star')} for the next.`;
}
