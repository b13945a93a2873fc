import type { AugmentId } from '../rules/content/augments';
import type { BuildId } from '../rules/content/builds';
import type { RelicId } from '../rules/content/relics';
import type { ShapeId } from '../rules/content/shapes';
import type { SigilId } from '../rules/content/sigils';
import type { UpgradeId } from '../rules/content/upgrades';
import type { Edition } from '../rules/editions/edition';

// What the bot thinks things are worth, on one scale where 0 is not worth having and 10 is essential.

/** How easy each shape is to place well, whatever the build. */
const EASE: Partial<Record<ShapeId, number>> = {
  I: 1.5,
  T: 1,
  J: 0.5,
  L: 0.5,
  O: -0.5,
  S: -2,
  Z: -2,
  pixel: 0.5,
  rivet: 0,
  elbow: 0.5,
  rod: 1,
  thumb: 2,
  slab: 0,
  quicksilver: 2,
  girder: 0,
  anvil: -4.5,
  plus: -4.5,
  hammer: -3,
  bracket: -3,
  key: -3,
  crook: -2,
  U: -1.5,
  twins: -1,
  clinker: -6,
};
const AWKWARD = -1;
const SERVES_BUILD = 4;
/** Each copy that a bag already deals makes another worth this much less. */
const GLUT = 1;

export function shapeWorth(edition: Edition, shape: ShapeId, weight: number, build: BuildId | null): number {
  const serves = build !== null && edition.shapes[shape].build === build;
  return (EASE[shape] ?? AWKWARD) + (serves ? SERVES_BUILD : 0) - Math.max(0, weight - 1) * GLUT;
}

const GOOD_FOR_ANY: Partial<Record<RelicId, number>> = {
  safetyValve: 6,
  slagRake: 5,
  vice: 8,
  avalanche: 10,
  glassHammer: 8,
  quicksilverCrown: 8,
  furnaceHeart: 7,
  patternBook: 6,
  menagerie: 7,
  pureIngot: 7,
  monogram: 6,
  rareEarth: 5,
  mercuryVial: 5,
  tuningHammer: 9,
  mastersMark: 6,
  brassMirror: 7,
  bellowsPump: 7,
  straightedge: 8,
  whetstone: 6,
  powderKeg: 6,
  chainBrake: 4,
  goggles: 3,
  assayScales: 5,
  ratchet: 5,
  steamPress: 4,
  crownFlue: 3,
  salamander: 3,
  tripHammer: 3,
};

export function relicWorth(edition: Edition, id: RelicId, build: BuildId | null): number {
  const relic = edition.relics[id];
  return relic.build !== null && (build === null || relic.build === build) ? 9 : (GOOD_FOR_ANY[id] ?? 1);
}

export const UPGRADE_WORTH: Readonly<Record<UpgradeId, number>> = {
  holdSocket: 10,
  hexUmbrella: 6,
  slowGlass: 6,
  patchKit: 3,
  lineDividend: 2,
  featherBrake: 2,
  longLens: 0,
};

export const AUGMENT_WORTH: Readonly<Record<AugmentId, number>> = {
  keen: 5,
  molten: 5,
  frosted: 4,
  linked: 2,
  gilded: 1,
  hallowed: 1,
};

export const SIGIL_WORTH: Readonly<Record<SigilId, number>> = {
  spike: 10,
  cork: 8,
  counterfeit: 7,
  cinderRain: 6,
  slagTide: 5,
  lid: 5,
  leadFoot: 4,
  smoke: 4,
  mirror: 3,
  shear: 0,
  rust: 0,
};

export const REPAIR_WORTH = 7;
