import { BOSS_RELICS, RULE_RELICS } from '../rules/content/rule-relics';
import { cog, disc, OUTLINE, type Layer } from './layers';
import { BRASS, DUSK, EMBER, FLAME, HEX, ICE, IRON, RED, STEEL, WOOD } from './paints';

/** The relics that change a rule, and the boss relics. */
export const RELIC_EMBLEMS = {
  foundation: [
    [IRON, 'M3 20h30v24H3zM40 20h6v24h-6z'],
    [OUTLINE, 'M3 32h30M18 20v12M11 32v12M25 32v12', 1.5],
    [FLAME, 'M36.5 4v20', 4],
  ],
  whetstone: [
    [WOOD, 'M6 34h36v9H6z'],
    [IRON, 'M9 26h30v8H9z'],
    [STEEL, 'M6 24L38 4q4 10-6 16z'],
    [FLAME, 'M38 20l6-2M40 25h5', 2.5],
  ],
  straightedge: [
    [BRASS, 'M17 3h14v42H17z'],
    [OUTLINE, 'M17 10h7M17 17h4M17 24h7M17 31h4M17 38h7', 1.6],
    [IRON, 'M3 34h12v11H3zM33 34h12v11H33z'],
  ],
  chainBrake: [
    [STEEL, `${disc(11, 24, 7)}${disc(37, 24, 7)}`, 4],
    [RED, 'M19 6h10v36H19z'],
    [BRASS, disc(24, 24, 4)],
  ],
  twinMould: [
    [IRON, 'M2 12h44v26H2z'],
    [EMBER, 'M7 17h7v8h7v8H7zM27 17h7v8h7v8H27z'],
  ],
  powderKeg: [
    [WOOD, 'M12 14h22q7 15 0 31H12q-7-16 0-31z'],
    [IRON, 'M9 23h28M9 36h28', 3],
    [STEEL, 'M23 14q0-8 10-7', 2],
    [FLAME, cog(37, 8, 7, 6)],
  ],
  mastersMark: [
    [RED, 'M10 38h28v7H10z'],
    [BRASS, 'M13 28h22v9H13z'],
    [WOOD, 'M20 28V16a7 7 0 1 1 8 0v12z'],
  ],
  lowFlue: [
    [IRON, 'M14 4h20v20l9 10H5l9-10z'],
    [EMBER, 'M14 46q-2-8 5-12 1 5 5-2 12 8 9 14z'],
    [FLAME, 'M24 9v14m-5-5l5 5 5-5', 2.5],
  ],
  keystone: [
    [IRON, 'M2 44q0-26 14-30l4 14q-6 4-6 16zM46 44q0-26-14-30l-4 14q6 4 6 16z'],
    [BRASS, 'M14 6h20l-6 22h-8z'],
  ],
  monogram: [
    [BRASS, disc(24, 24, 20)],
    [RED, disc(24, 24, 15)],
    [FLAME, 'M16 32V16l8 10 8-10v16', 3],
  ],
  rareEarth: [
    [IRON, 'M4 42l6-16 14-4 16 6 4 14z'],
    [ICE, 'M17 30l-2-16 9-10 8 10-2 16z'],
    [OUTLINE, 'M24 4v26', 1.2],
  ],
  menagerie: [
    [RED, 'M4 6h9v9h9v9H4z'],
    [ICE, 'M27 5h17v17H27z'],
    [BRASS, 'M4 29h24v8h-8v8h-8v-8H4z'],
    [HEX, 'M35 26h9v19h-9z'],
  ],
  pureIngot: [
    ['#f4f7fb', 'M5 40l7-18h24l7 18z'],
    [ICE, 'M14 27h20', 2],
    [FLAME, 'M24 4v11M11 9l5 7M37 9l-5 7', 3],
  ],
  patternBook: [
    ['#f2e6c8', 'M3 10q12-4 21 2 9-6 21-2v28q-12-4-21 2-9-6-21-2z'],
    [OUTLINE, 'M24 12v28', 1.5],
    [RED, 'M8 17h5v6h6v6H8zM29 17h5v6h6v6H29z'],
  ],
  mercuryVial: [
    [ICE, 'M19 8h10v11l11 21q1 5-4 5H12q-5 0-4-5l11-21z'],
    [STEEL, 'M13 31h22l5 9q1 5-4 5H12q-5 0-4-5z'],
    [WOOD, 'M17 3h14v6H17z'],
  ],
  tuningHammer: [
    [STEEL, 'M16 5v14a8 8 0 0 0 16 0V5M24 27v17', 5],
    [FLAME, 'M8 8q-4 7 0 14M40 8q4 7 0 14', 2.5],
  ],
  brassMirror: [
    [WOOD, 'M21 32h6v14h-6z'],
    [BRASS, disc(24, 19, 16)],
    [ICE, disc(24, 19, 11)],
    [DUSK, 'M17 13l8 8 7-9', 3],
  ],
  goggles: [
    [WOOD, 'M1 20h46v8H1z'],
    [BRASS, `${disc(13, 24, 11)}${disc(35, 24, 11)}`],
    [DUSK, `${disc(13, 24, 7)}${disc(35, 24, 7)}`],
  ],
  lightningRod: [
    [STEEL, 'M14 16v26', 4],
    [IRON, 'M5 40h18v6H5z'],
    [BRASS, disc(14, 15, 5)],
    [FLAME, 'M44 2L24 8l7 4-11 5 22-2-7-4z'],
  ],
  bellowsPump: [
    [IRON, 'M12 18h18v27H12z'],
    [BRASS, 'M21 18V7M10 6h22', 4],
    [RED, 'M30 38q14 2 10-14', 3],
    [EMBER, 'M12 32h18v6H12z'],
  ],
  vice: [
    [STEEL, 'M2 34h44', 4],
    [RED, 'M6 8h11v36H6zM31 8h11v36H31z'],
    [FLAME, 'M19 12h10v14H19z'],
  ],
  avalanche: [
    [BRASS, 'M24 3q12 1 12 16l6 11H6l6-11q0-15 12-16z'],
    [RED, disc(24, 32, 4)],
    [IRON, 'M4 36h8v8H4zM36 38h8v8h-8zM20 40h7v7h-7z'],
  ],
  glassHammer: [
    [RED, 'M8 42l22-24 4 4-22 24z'],
    [ICE, 'M16 12L26 2l20 20-10 10z'],
    ['#ffffff', 'M26 8l2 8 7 1 1 7', 1.8],
  ],
  quicksilverCrown: [
    [STEEL, 'M5 10l10 10 9-15 9 15 10-10-3 24q-2 14-6 2-4 4-6 0-3 18-7 0-4 3-7 0-5 10-6-2z'],
    [RED, disc(24, 25, 4)],
  ],
  furnaceHeart: [
    [RED, 'M24 45Q2 28 4 15 10-2 24 12 38-2 44 15q2 13-20 30z'],
    [FLAME, 'M15 19h18v12H15z'],
    [OUTLINE, 'M21 19v12M27 19v12', 2.5],
  ],
} satisfies Record<keyof typeof RULE_RELICS | keyof typeof BOSS_RELICS, readonly Layer[]>;
