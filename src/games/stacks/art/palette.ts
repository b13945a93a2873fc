import { isEqual } from 'es-toolkit';
import { colourDistance, contrastRatio } from '../../../ui/colour';
import { BOMB, HIDDEN } from '../rules/stack';

export type Palette = readonly string[];

export const BACKGROUND = '#1A1A2E';
export const STANDARD_PALETTE: Palette = ['#FF4757', '#5352ED', '#FFC312', '#2ED573', '#A55EEA', '#FF6348'];
/** The standard colours outside Classic, whose design fixes an orange that is very like its red. */
const CLEAR_PALETTE: Palette = ['#F5334F', '#5352ED', '#FFE04A', '#2ED573', '#B96BF5', '#FF9214'];
export const COLOUR_SAFE_PALETTE: Palette = [
  '#DC2F45',
  '#5352ED',
  '#FFEB5C',
  '#3DDCB0',
  '#C58CF5',
  '#F28500',
];

const WILD_COLOUR = '#F4F1FF';
const OTHER_TILES: Readonly<Record<string, string>> = { [HIDDEN]: '#9AA0B8', [BOMB]: '#2B2836' };
const MIN_CONTRAST = 3;
/** Just under the distance between the standard red and orange. */
const MIN_DISTANCE = 0.1;

/** A palette that the player has changed holds in every mode. */
export function paletteFor(chosen: Palette, isClassic: boolean): Palette {
  return isClassic || !isEqual(chosen, STANDARD_PALETTE) ? chosen : CLEAR_PALETTE;
}

export function colourOf(tile: string, palette: Palette): string {
  return palette[Number(tile)] ?? OTHER_TILES[tile] ?? WILD_COLOUR;
}

/** White where it can be read at the size of a tile's count, else navy. */
export function inkOn(colour: string): string {
  return contrastRatio(colour, '#FFFFFF') >= MIN_CONTRAST ? '#FFFFFF' : BACKGROUND;
}

/** Why a colour cannot be used for tiles beside these others, if it cannot. */
export function colourFault(colour: string, others: Palette = []): string | null {
  const twin = others.find((other) => colourDistance(colour, other) < MIN_DISTANCE);
  if (twin) return `${colour} is too like another tile’s ${twin} to tell them apart.`;
  const ratio = contrastRatio(colour, BACKGROUND);
  if (ratio >= MIN_CONTRAST) return null;
  const shown = (Math.floor(ratio * 10) / 10).toFixed(1);
  return `${colour} is too dark to see on the table: its contrast is ${shown}:1, and it needs ${MIN_CONTRAST}:1.`;
}
