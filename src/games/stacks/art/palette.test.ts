import { expect, it } from 'vitest';
import { colourDistance, contrastRatio, parseHexColour } from '../../../ui/colour';
import { COLOUR_SAFE_PALETTE, colourFault, inkOn, paletteFor, STANDARD_PALETTE } from './palette';

it('keeps red and orange well apart outside Classic, unless the player chose the colours', () => {
  const gap = (palette) => colourDistance(palette[0], palette[5]);
  expect(gap(paletteFor(STANDARD_PALETTE, false))).toBeGreaterThan(gap(STANDARD_PALETTE) * 2);
  expect(paletteFor(STANDARD_PALETTE, true)).toEqual(STANDARD_PALETTE);
  expect(paletteFor(COLOUR_SAFE_PALETTE, false)).toEqual(COLOUR_SAFE_PALETTE);
});

it.each([...STANDARD_PALETTE, ...paletteFor(STANDARD_PALETTE, false), ...COLOUR_SAFE_PALETTE])(
  '%s stands out from the table, and its count from it',
  (colour) => {
    expect(colourFault(colour)).toBeNull();
    expect(contrastRatio(colour, inkOn(colour))).toBeGreaterThanOrEqual(3);
  },
);

it('refuses a dark colour with its contrast', () => {
  expect(colourFault('#333366')).toContain('1.4:1, and it needs 3:1');
});

it('reads colours as people type them', () => {
  expect([' f80', '#Ff8800', 'orange', '#12345'].map(parseHexColour)).toEqual([
    '#FF8800',
    '#FF8800',
    null,
    null,
  ]);
});

it('refuses a colour that another tile has, but not the standard red beside orange', () => {
  expect(colourFault('#5352EE', STANDARD_PALETTE)).toContain('too like');
  expect(colourFault(STANDARD_PALETTE[0], STANDARD_PALETTE.slice(1))).toBeNull();
});
