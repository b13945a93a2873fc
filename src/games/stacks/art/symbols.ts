import { BOMB, HIDDEN } from '../rules/stack';

/** The mark of each colour, as an SVG path in a box of 24 × 24, with its name. */
export const SYMBOLS = [
  {
    colour: 'red',
    name: 'heart',
    path: 'M12 22C6 17.5 2 13.5 2 8.8 2 3.2 9.2 1.2 12 6.6 14.8 1.2 22 3.2 22 8.8 22 13.5 18 17.5 12 22Z',
  },
  { colour: 'blue', name: 'drop', path: 'M12 1C16 6.5 20 10.5 20 15A8 8 0 0 1 4 15C4 10.5 8 6.5 12 1Z' },
  {
    colour: 'yellow',
    name: 'star',
    path: 'M12 1L15.4 8.2 23.2 9.2 17.4 14.6 18.9 22.4 12 18.6 5.1 22.4 6.6 14.6 0.8 9.2 8.6 8.2Z',
  },
  { colour: 'green', name: 'triangle', path: 'M12 2L23 21H1Z' },
  { colour: 'purple', name: 'moon', path: 'M14 1.7A10.5 10.5 0 1 0 21.6 16.3 8.3 8.3 0 0 1 14 1.7Z' },
  { colour: 'orange', name: 'square', path: 'M5 3H19Q21 3 21 5V19Q21 21 19 21H5Q3 21 3 19V5Q3 3 5 3Z' },
] as const;

export const WILD_SYMBOL = 'M12 0Q13.5 10.5 24 12 13.5 13.5 12 24 10.5 13.5 0 12 10.5 10.5 12 0Z';

/** Stroked, not filled. */
export const SNOWFLAKE = 'M12 2V22M3.3 7L20.7 17M3.3 17L20.7 7M9 3.5L12 6 15 3.5M9 20.5L12 18 15 20.5';

export const QUESTION_MARK =
  'M5 8C5 3 8.5 1 12 1S19 3 19 7.500C19 12.5 14 12 14 16H10C10 10 15 10.5 15 7.5 15 4 9 4 9 8ZM12 18A2.6 2.6 0 1 1 11.99 18Z';
export const BOMB_SYMBOL =
  'M10.5 6A8.5 8.5 0 1 0 10.51 6ZM13.5 6L16 3.5 20 7.5 17.5 10ZM21 0L21.8 2.2 24 3 21.8 3.8 21 6 20.2 3.8 18 3 20.2 2.200Z';
export const PADLOCK = 'M3 10H6V7A6 6 0 0 1 18 7V10H21V24H3ZM9 10H15V7A3 3 0 0 0 9 7Z';
/** Both are stroked. */
export const PLANKS = 'M2 2H22V22H2ZM2 2L22 22M22 2L2 22';
export const BARS = 'M5 6V18M9.7 3V21M14.3 3V21M19 6V18M2 12H22';

const MARKS: Readonly<Record<string, string>> = { [HIDDEN]: QUESTION_MARK, [BOMB]: BOMB_SYMBOL };

export function symbolPathOf(tile: string): string {
  return SYMBOLS[Number(tile)]?.path ?? MARKS[tile] ?? WILD_SYMBOL;
}
