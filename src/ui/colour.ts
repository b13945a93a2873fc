/** Red, green and blue of a colour written as #rrggbb, each from 0 to 1. */
export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255);
}

function luminanceOf(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex).map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio of two colours written as #rrggbb, from 1 to 21. */
export function contrastRatio(first: string, second: string): number {
  const luminances = [luminanceOf(first), luminanceOf(second)];
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/** How far apart two colours are in RGB, from 0 to about 1.7. */
export function colourDistance(first: string, second: string): number {
  const others = channelsOf(second);
  return Math.hypot(...channelsOf(first).map((channel, index) => channel - (others[index] ?? 0)));
}

/** Accepts "#RGB" and "#RRGGBB", with or without the "#". Null if it is neither. */
export function parseHexColour(text: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1]?.toUpperCase();
  if (!digits) return null;
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
