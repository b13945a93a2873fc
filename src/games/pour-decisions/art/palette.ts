import type { MaterialId } from '../rules/content/materials';

export const INK = '#2b2018';

/** How the shader patterns a material. */
export const FINISHES = [
  'none',
  'grain',
  'liquid',
  'flame',
  'vapour',
  'timber',
  'masonry',
  'facet',
  'leaf',
  'metal',
  'molten',
] as const;

export interface Look {
  readonly dark: string;
  readonly light: string;
  readonly finish: (typeof FINISHES)[number];
  /** How brightly it lights what is around it, from 0 to 1. */
  readonly glow: number;
}

function look(dark: string, light: string, finish: Look['finish'], glow = 0): Look {
  return { dark, light, finish, glow };
}

const UNSEEN = look('#000000', '#000000', 'none');

export const LOOKS: Readonly<Record<MaterialId, Look>> = {
  air: UNSEEN,
  wall: UNSEEN,
  shock: look('#f0a030', '#ffe9a8', 'none'),
  glass: look('#4f7f80', '#8fbcb6', 'vapour'),
  sand: look('#cf9f55', '#f4d792', 'grain'),
  water: look('#1c62b8', '#3f9be8', 'liquid', 0.06),
  oil: look('#7a4a0c', '#c98a1c', 'liquid'),
  fire: look('#e8420f', '#ffc63d', 'flame', 1),
  steam: look('#b9cdd6', '#ffffff', 'vapour', 0.08),
  mud: look('#553722', '#835a38', 'grain'),
  gunpowder: look('#383545', '#78728c', 'grain'),
  acid: look('#58b512', '#b9f23c', 'liquid', 0.35),
  frost: look('#b7dcf0', '#ffffff', 'grain', 0.08),
  ice: look('#79c2e4', '#d3f2fb', 'facet', 0.06),
  lava: look('#c2240c', '#ff9a24', 'molten', 0.75),
  stone: look('#666b70', '#9fa3a1', 'masonry'),
  seed: look('#8d8a2e', '#dccb72', 'grain'),
  vine: look('#1f8540', '#67cb58', 'leaf'),
  blossom: look('#ee5d9d', '#ffd0e4', 'leaf', 0.15),
  wood: look('#7d4720', '#bd7f42', 'timber'),
  iron: look('#4b5c70', '#9db0c2', 'metal'),
  rust: look('#8d3517', '#d26c33', 'grain'),
  salt: look('#dcc4c4', '#fff6f0', 'grain'),
  brine: look('#12858a', '#4cd0bd', 'liquid', 0.06),
  crystal: look('#8657d8', '#dcbcff', 'facet', 0.25),
  fumes: look('#9b9a3c', '#e6e58a', 'vapour', 0.15),
  ash: look('#77716c', '#bdb6ad', 'grain'),
  tar: look('#23182b', '#573a58', 'metal'),
  quicksilver: look('#8f9bad', '#eef3fb', 'liquid', 0.08),
  gold: look('#d99a0b', '#ffe765', 'metal', 0.25),
};

/** The washes that pictures are painted in. */
export const PAINTS: Readonly<Record<string, string>> = {
  red: '#cf4430',
  orange: '#f08a2c',
  yellow: '#fbd34d',
  brass: '#d4a23c',
  wood: '#a9703c',
  brown: '#6e4528',
  sand: '#e9cb8b',
  paper: '#fffaea',
  green: '#4c9e4a',
  lime: '#b2e03c',
  teal: '#3aa79b',
  blue: '#3f8fdc',
  ice: '#c4e8f5',
  violet: '#9468d2',
  pink: '#f28fb5',
  steel: '#aab5bf',
  stone: '#7f8486',
  coal: '#453e4b',
  ink: INK,
};
