import { contrastRatio } from '../../../ui/colour';

export type Palette = readonly string[];

export const BACKGROUND = '#1A1A2E';
export const STANDARD_PALETTE: Palette = ['#FF4757', '#5352ED', '#FFC312', '#2ED573', '#A55EEA', '#FF6348'];
export const COLOUR_SAFE_PALETTE: Palette = [
  '#DC2F45',
  '#5352ED',
  '#FFEB5C',
  '#3DDCB0',
  '#C58CF5',
  '#F28500',
];

const WILD_COLOUR = '#F4F1FF';
const MIN_CONTRAST = 3;

export function colourOf(tile: string, palette: Palette): string {
  return palette[Number(tile)] ?? WILD_COLOUR;
}

/** White where it can be read at the size of a tile's count, else navy. */
export function inkOn(colour: string): string {
  return contrastRatio(colour, '#FFFFFF') >= MIN_CONTRAST ? '#FFFFFF' : BACKGROUND;
}

/** Why a colour cannot be used for tiles, if it cannot. */
export function colourFault(colour: string): string | null {
  const ratio = contrastRatio(colour, BACKGROUND);
  if (ratio >= MIN_CONTRAST) return null;
  const shown = (Math.floor(ratio * 10) / 10).toFixed(1);
  return `${colour} is too dark to see on the table: its contrast is ${shown}:1, and it needs ${MIN_CONTRAST}:1.`;
}
