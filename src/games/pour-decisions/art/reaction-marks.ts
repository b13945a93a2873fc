import {
  Aperture,
  Bomb,
  BrickWall,
  Bubbles,
  CloudDrizzle,
  CloudFog,
  Cog,
  Coins,
  Crown,
  Diamond,
  Droplet,
  Droplets,
  Equal,
  Flame,
  FlameKindling,
  Flower,
  Gem,
  Hammer,
  Heater,
  Leaf,
  Mountain,
  Nut,
  Pickaxe,
  Skull,
  Snowflake,
  Sparkles,
  Sprout,
  SunSnow,
  Trees,
  Zap,
  Footprints,
  PaintBucket,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { Family, ReactionId } from '../rules/content/reactions';

export interface Mark {
  readonly Icon: LucideIcon;
  /** Light enough to carry an icon in ink, and near the rest of its family. */
  readonly colour: string;
}

export const MARKS: Readonly<Record<ReactionId, Mark>> = {
  burn: { Icon: Flame, colour: '#ff9440' },
  kindle: { Icon: FlameKindling, colour: '#ffd08a' },
  wildfire: { Icon: Trees, colour: '#ff7f4d' },
  smoulder: { Icon: Heater, colour: '#d98c6a' },
  blast: { Icon: Bomb, colour: '#ff7070' },
  flash: { Icon: Zap, colour: '#ff9aa6' },
  shatter: { Icon: Hammer, colour: '#f2828f' },
  mill: { Icon: Cog, colour: '#e5a0a0' },
  boil: { Icon: CloudFog, colour: '#c5d8f2' },
  melt: { Icon: Droplet, colour: '#6db8ff' },
  quench: { Icon: Mountain, colour: '#8fa5f5' },
  freeze: { Icon: Snowflake, colour: '#a8ecff' },
  dew: { Icon: CloudDrizzle, colour: '#7fd0ee' },
  thaw: { Icon: SunSnow, colour: '#5fc6d8' },
  etch: { Icon: Pickaxe, colour: '#c6f03e' },
  wither: { Icon: Skull, colour: '#b4c45a' },
  fizz: { Icon: Bubbles, colour: '#e4fa78' },
  rust: { Icon: Nut, colour: '#c9c43a' },
  neutralise: { Icon: Equal, colour: '#dcebb0' },
  sprout: { Icon: Sprout, colour: '#66dc7c' },
  drink: { Icon: Leaf, colour: '#45c592' },
  bloom: { Icon: Flower, colour: '#a5f0b8' },
  crystallise: { Icon: Gem, colour: '#78e8cc' },
  mud: { Icon: Footprints, colour: '#c4955c' },
  tar: { Icon: PaintBucket, colour: '#a39a9c' },
  bake: { Icon: BrickWall, colour: '#f0b8a0' },
  vitrify: { Icon: Diamond, colour: '#fff0d4' },
  dissolve: { Icon: Droplets, colour: '#cfc4a8' },
  transmute: { Icon: Sparkles, colour: '#d8a8ff' },
  pan: { Icon: Coins, colour: '#eec4ff' },
  regia: { Icon: Crown, colour: '#bd9cf7' },
  thermite: { Icon: Aperture, colour: '#f09cf0' },
};

/** The reaction whose mark stands for its whole family. */
export const EMBLEMS: Readonly<Record<Family, ReactionId>> = {
  combustion: 'burn',
  demolition: 'blast',
  thermal: 'freeze',
  corrosion: 'etch',
  growth: 'sprout',
  strata: 'bake',
  alchemy: 'transmute',
};
