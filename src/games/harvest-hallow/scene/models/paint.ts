import type { ClanId } from '../../rules/content/clans';

export const PAINT = {
  plaster: '#f7e9c8',
  white: '#fffaf0',
  plank: '#c8935a',
  timber: '#7d5236',
  bark: '#6a452e',
  cut: '#efcb8e',
  dark: '#33261f',
  stone: '#aaa79f',
  paleStone: '#d3cdbd',
  slate: '#64758c',
  iron: '#4d525c',
  brick: '#bf6444',
  soil: '#77523a',
  path: '#e9cf9b',
  straw: '#e8bd55',
  gold: '#f6c431',
  red: '#d9483b',
  coral: '#ff6f61',
  orange: '#ef8a2b',
  plum: '#8a4f86',
  lavender: '#a98bdb',
  pink: '#f5a9a4',
  blue: '#4a86c0',
  teal: '#3d9a94',
  water: '#62b8d4',
  foam: '#cdeef2',
  pine: '#3a7350',
  herb: '#62ad52',
  mint: '#a8d5ba',
  moss: '#86a546',
  grass: '#b3b455',
  lamp: '#ffcf5e',
  flame: '#ff8a2a',
} as const;

export const LEAVES = ['#e8872c', '#d6532f', '#f0b834', '#c8692a'] as const;

/** The colour of each clan's cloaks and banners. White text reaches 4.5:1 on each. */
export const CLAN_COLOURS: Readonly<Record<ClanId, string>> = {
  squirrel: '#2c7d3f',
  hedgehog: '#8c6a00',
  fox: '#c22f45',
  rabbit: '#2a6cc4',
  badger: '#7a45b5',
  owl: '#0c7b84',
};
