import type { AugmentId } from '../rules/content/augments';
import type { CurseId } from '../rules/content/curses';
import type { RelicId } from '../rules/content/relics';
import type { UpgradeId } from '../rules/content/upgrades';
import { cog, disc, OUTLINE } from './layers';
import type { Layer } from './layers';

import { BRASS, DUSK, EMBER, FLAME, HEX, ICE, IRON, RED, STEEL, WOOD } from './paints';
import { RELIC_EMBLEMS } from './relic-emblems';

const INGOT = 'M6 38l6-16h24l6 16z';
const ANVIL = 'M3 16h42q-2 9-14 10v6l7 8H12l7-8v-6Q8 25 3 16z';

export type EmblemId =
  RelicId | AugmentId | UpgradeId | CurseId | 'forge' | 'vault' | 'bargain' | 'repair' | 'retire' | 'coin';

/** A small picture of each thing that has no shape of its own, in a box of 48. */
export const EMBLEMS: Readonly<Record<EmblemId, readonly Layer[]>> = {
  ...RELIC_EMBLEMS,
  bargain: [
    [BRASS, 'M24 6v34M8 12h32M14 42h20', 3],
    [STEEL, 'M8 12L2 28M8 12l6 16M40 12l-6 16M40 12l6 16', 1.4],
    [RED, 'M1 28h14q-7 10-14 0z'],
    [FLAME, 'M33 28h14q-7 10-14 0z'],
  ],
  flood: [
    [DUSK, 'M3 22q5-8 10 0t11 0 11 0 10 0v22H3z'],
    [HEX, 'M8 33q5-6 10 0t11 0 11 0', 2.5],
    [HEX, 'M24 15V4m-5 5l5-5 5 5', 3],
  ],
  landslide: [
    [DUSK, 'M3 10h12v11h11v11h11v12H3z'],
    [HEX, `${disc(24, 11, 5)}${disc(37, 21, 6)}`],
  ],
  brood: [
    [DUSK, 'M3 26h42v18H3z'],
    ['#b6e04a', 'M12 24a12 14 0 0 1 24 0a12 10 0 0 1-24 0z'],
    [OUTLINE, 'M19 20v3M29 20v3', 3.5],
  ],
  eggs: [
    [HEX, 'M24 2v14M4 8l20 8 20-8', 1.5],
    ['#b6e04a', 'M4 34a9 13 0 0 1 18 0a9 9 0 0 1-18 0zM25 34a9 13 0 0 1 18 0a9 9 0 0 1-18 0z'],
  ],
  deepMould: [
    [EMBER, 'M18 12h12v26H18z'],
    [IRON, 'M6 10h13v26h10V10h13v34H6z'],
    [FLAME, 'M24 3v28', 4],
  ],
  twinBellows: [
    [RED, 'M14 24L40 10l-4 7 5 7-5 7 4 7z'],
    [WOOD, 'M12 22L44 5l2 4-32 16zM12 26l32 17 2-4-32-16z'],
    [BRASS, 'M2 22l13-2v8L2 26z'],
  ],
  plumbLine: [
    [STEEL, 'M24 6v16', 2],
    [WOOD, 'M10 3h28v5H10z'],
    [BRASS, 'M19 19h10l4 9-9 18-9-18z'],
    [OUTLINE, 'M16 28h16', 1.5],
  ],
  tripHammer: [
    [BRASS, cog(13, 35, 11, 7)],
    [WOOD, 'M10 34L32 13l4 4-22 21z'],
    [STEEL, 'M24 11l8-8 14 14-8 8z'],
    [FLAME, 'M36 32l2 6M42 29l4 4', 2.5],
  ],
  flywheel: [
    [BRASS, disc(24, 24, 20)],
    [OUTLINE, disc(24, 24, 14)],
    [BRASS, 'M24 9v30M11 16l26 16M37 16L11 32', 3],
    [RED, disc(24, 24, 5)],
  ],
  ratchet: [
    [STEEL, cog(21, 28, 18, 9)],
    [IRON, disc(21, 28, 6)],
    [BRASS, 'M44 5q2 10-6 12l-14-3q8-12 20-9z'],
  ],
  counterweight: [
    [STEEL, disc(24, 11, 6), 3.5],
    [IRON, 'M14 16h20l8 27H6z'],
    [BRASS, 'M18 26l6 11 6-11', 3.5],
  ],
  grindstone: [
    [WOOD, 'M8 45l14-24h4l14 24h-6l-10-16-10 16z'],
    [STEEL, disc(23, 21, 16)],
    [IRON, disc(23, 21, 5)],
    [FLAME, 'M38 10l6-5M41 15l6-1M34 6l2-4', 2.5],
  ],
  steamPress: [
    [IRON, 'M5 44V8h38v36h-6V14H11v30z'],
    [STEEL, 'M21 3h6v18h7v6H14v-6h7z'],
    [EMBER, 'M13 44l3-9h16l3 9z'],
  ],
  crownFlue: [
    [EMBER, 'M14 20Q12 10 19 7q0 5 3 4-1-6 4-9 0 7 6 8 4 4 2 10z'],
    [WOOD, 'M14 28h20l3 17H11z'],
    [BRASS, 'M9 15l8 6 7-7 7 7 8-6-3 15H12z'],
  ],
  salamander: [
    [EMBER, 'M16 18l-8 3M24 15l5-8M25 30l-8 3M32 25l9-2', 4],
    [RED, 'M8 6q12-2 16 6 12 8 10 20-3 14-20 12 14-4 11-13-2-7-9-12Q7 16 8 6z'],
    [FLAME, 'M14 10h.1M23 19h.1M28 26h.1M29 33h.1', 3],
  ],
  safetyValve: [
    [IRON, 'M3 32h17V20h8v12h17v11H3z'],
    [RED, 'M8 15q16-8 32 0v5H8z'],
    [BRASS, disc(24, 37, 7)],
    [ICE, 'M14 8q-3-3 0-6M24 7V2M34 8q3-3 0-6', 2.5],
  ],
  lodestone: [
    [RED, 'M7 12h11v14a6 6 0 0 0 12 0V12h11v14a17 17 0 0 1-34 0z'],
    [STEEL, 'M7 8h11v8H7zM30 8h11v8H30z'],
    [FLAME, 'M26 2l-4 6h4l-3 6', 2],
  ],
  gimbal: [
    [BRASS, disc(24, 24, 20), 3.5],
    [STEEL, 'M8 36Q8 12 40 12Q40 36 8 36z', 3],
    [ICE, disc(24, 24, 6)],
  ],
  skeletonKey: [
    [BRASS, 'M21 20h6v12h8v4h-4v3h4v5H21z'],
    ['#f6ecd0', 'M13 13a11 10 0 0 1 22 0q0 5-5 7v4H18v-4q-5-2-5-7z'],
    [OUTLINE, 'M19.5 13h.1M28.5 13h.1', 5],
  ],
  slagRake: [
    [WOOD, 'M22 2h5v26h-5z'],
    [EMBER, 'M4 46q6-10 14-5 6-7 13 0 8-5 13 5z'],
    [STEEL, 'M7 25h35v14h-5v-8h-5v8h-5v-8h-5v8h-5v-8h-5v8H7z'],
  ],
  assayScales: [
    [STEEL, 'M3 28l7-15 7 15M31 28l7-15 7 15', 1.5],
    [BRASS, 'M22 4h4v6h15v4H26v24l8 6H14l8-6V14H7v-4h15z'],
    [BRASS, 'M2 28h16q-8 11-16 0zM30 28h16q-8 11-16 0z'],
  ],

  keen: [
    [STEEL, 'M14 30L38 5l6-1-1 6-25 24z'],
    [BRASS, 'M8 25l15 15 3-3-15-15z'],
    [WOOD, 'M13 31l4 4-9 9-4-4z'],
  ],
  gilded: [
    [BRASS, INGOT],
    [FLAME, 'M12 22l4-7h16l4 7z'],
    ['#ffffff', 'M39 4v10M34 9h10M9 8v6M6 11h6', 2],
  ],
  frosted: [
    [ICE, 'M24 4v40M7 14l34 20M41 14L7 34M18 7l6 6 6-6M18 41l6-6 6 6', 3],
    ['#ffffff', 'M24 17l6 3.5v7L24 31l-6-3.5v-7z'],
  ],
  molten: [
    [EMBER, 'M8 8h32v22a3 3 0 0 1-6 0v-4h-4v14a4 4 0 0 1-8 0V28h-5v5a4 4 0 0 1-9 0z'],
    [FLAME, 'M13 14h22M26 18v16', 3],
  ],
  linked: [
    [STEEL, 'M6 33l9-9a6 6 0 0 1 9 9l-9 9a6 6 0 0 1-9-9z', 4],
    [BRASS, 'M24 15l9-9a6 6 0 0 1 9 9l-9 9a6 6 0 0 1-9-9zM18 30l12-12', 4],
  ],
  hallowed: [
    [STEEL, INGOT],
    [FLAME, 'M12 11a12 4 0 1 0 24 0a12 4 0 1 0-24 0', 3],
    [BRASS, 'M24 26v9M20 30h8', 2.5],
  ],

  holdSocket: [
    [BRASS, 'M4 12h9v22h22V12h9v31H4z'],
    [EMBER, 'M16 15h16v16H16z'],
    [FLAME, 'M24 2v8M20 7l4 4 4-4', 2.5],
  ],
  lineDividend: [
    [IRON, 'M3 34h42v10H3z'],
    [OUTLINE, 'M13 34v10M24 34v10M35 34v10', 1.5],
    [BRASS, disc(16, 20, 10)],
    [FLAME, disc(30, 15, 11)],
    [WOOD, 'M30 9l4 6-4 6-4-6z', 2],
  ],
  hexUmbrella: [
    [BRASS, 'M24 3v36a5 5 0 0 1-10 0', 3],
    ['#3fb59b', 'M3 26a21 19 0 0 1 42 0q-7-6-14 0-7-6-14 0-7-6-14 0z'],
    [OUTLINE, 'M24 7q-7 8-7 19M24 7q7 8 7 19', 1.5],
  ],
  longLens: [
    [WOOD, 'M3 38l12-10 5 7-13 9z'],
    [BRASS, 'M13 27L33 9l9 13-21 15z'],
    [ICE, 'M31 8l5-4 10 16-5 4z'],
  ],
  featherBrake: [
    ['#f6ecd0', 'M10 36Q8 10 43 4q0 14-8 18h5Q32 38 10 36z'],
    [WOOD, 'M5 45Q16 26 34 12', 2.5],
  ],
  slowGlass: [
    [ICE, 'M12 8h24q0 11-9 16 9 5 9 16H12q0-11 9-16-9-5-9-16z'],
    [EMBER, 'M17 15h14l-7 8zM15 40l9-8 9 8z'],
    [BRASS, 'M8 3h32v6H8zM8 39h32v6H8z'],
  ],
  patchKit: [
    [IRON, 'M5 7h38v34H5z'],
    [OUTLINE, 'M24 7l-4 8M26 33l3 8', 2],
    [BRASS, 'M11 17l24-4 3 18-24 4z'],
    [OUTLINE, 'M16 20h.1M32 18h.1M17 30h.1M33 27h.1', 3],
  ],

  slagTide: [
    [DUSK, 'M4 26h24v8H4zM36 26h8v8h-8zM4 36h24v8H4zM36 36h8v8h-8z'],
    [HEX, 'M24 3l13 12h-8v7H19v-7h-8z'],
  ],
  rubble: [
    [DUSK, 'M4 26h8v8H4zM20 26h24v8H20zM4 36h24v8H4zM36 36h8v8h-8z'],
    [HEX, 'M8 20l7-12 7 12zM24 20l9-17 9 17z'],
  ],
  cinderRain: [
    [HEX, 'M11 4v12M25 16v14M38 3v10', 2.5],
    [HEX, 'M5 19h12v12H5zM19 33h12v12H19zM32 16h12v12H32z'],
  ],
  spike: [
    [HEX, 'M12 3h24v7h-6v20l-6 12-6-12V10h-6z'],
    [DUSK, 'M4 38h14l6 7 6-7h14v8H4z'],
  ],
  lid: [
    [DUSK, 'M6 26h10v10h16V26h10v18H6z'],
    [HEX, 'M3 13h16V6h10v7h16v9H3z'],
  ],
  cork: [
    [DUSK, 'M5 20h12v25H5zM31 20h12v25H31z'],
    [HEX, 'M13 5h22l-5 24H18z'],
  ],
  rust: [
    [HEX, 'M6 6h36v10q-9 2-6 9 1 4 6 4v13H6z'],
    [OUTLINE, `${disc(17, 17, 4)}${disc(22, 31, 5)}`],
  ],
  shear: [
    [DUSK, 'M4 32h30v12H4z'],
    [HEX, 'M14 19h30v12H14z'],
    [HEX, 'M12 9h24l-6-5M36 9l-6 5', 3],
  ],
  mirror: [
    [HEX, 'M19 10v28H4z'],
    [DUSK, 'M29 10v28h15z'],
    [HEX, 'M24 3v42', 2.5],
  ],
  counterfeit: [
    [HEX, disc(24, 24, 19)],
    [DUSK, disc(24, 24, 13)],
    [OUTLINE, 'M28 5l-7 14 7 7-7 17', 3],
  ],
  leadFoot: [
    [HEX, disc(24, 10, 6), 3],
    [DUSK, 'M13 15h22l8 28H5z'],
    [HEX, 'M24 21v15M18 31l6 6 6-6', 3],
  ],
  smoke: [
    [DUSK, 'M18 22a8 8 0 0 1 6-14 9 9 0 0 1 16 5 6 6 0 0 1 0 12z'],
    [HEX, 'M11 40a8 8 0 0 1-1-16 10 10 0 0 1 19-2 9 9 0 1 1 5 18z'],
  ],
  ironSkin: [
    [HEX, 'M24 3l18 6q1 26-18 36Q5 35 6 9z'],
    [DUSK, 'M24 10l11 4q0 16-11 23z'],
  ],

  forge: [
    [STEEL, ANVIL],
    [EMBER, 'M16 16l2-6h14l2 6z'],
    [FLAME, 'M11 8L7 4M25 5V1M38 8l4-4', 2.5],
  ],
  vault: [
    [WOOD, 'M5 22q0-13 12-13h14q12 0 12 13v19H5z'],
    [BRASS, 'M5 23h38M13 11v29M35 11v29', 3],
    [FLAME, 'M20 19h8v11h-8z'],
  ],
  repair: [
    [IRON, 'M3 34h42v11H3z'],
    [EMBER, 'M18 34l4 5-3 6', 2.5],
    [WOOD, 'M22 15l4-4 20 14-3 5z'],
    [STEEL, 'M10 21L22 3l10 7-12 18z'],
  ],
  retire: [
    [STEEL, 'M14 4l16 3-2 9 8 2-2 9-24-5z'],
    [EMBER, 'M6 26q5-8 9-2 5-6 9 0 5-6 9 0 5-6 9 2z'],
    [IRON, 'M4 26h40q-2 18-14 19H18Q6 44 4 26z'],
  ],
  coin: [
    [BRASS, disc(24, 24, 20)],
    [FLAME, disc(24, 24, 14)],
    [WOOD, 'M24 15l6 9-6 9-6-9z', 3],
  ],
};
