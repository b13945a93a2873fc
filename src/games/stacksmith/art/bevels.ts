/** Mixes a colour towards white, or towards black if `amount` is negative. */
export function shade(colour: string, amount: number): string {
  const target = amount > 0 ? 255 : 0;
  const channels = [1, 3, 5].map((start) => {
    const value = parseInt(colour.slice(start, start + 2), 16);
    return Math.round(value + (target - value) * Math.abs(amount));
  });
  return `rgb(${channels.join(' ')})`;
}

/** The four sloping sides of an ingot, and how each takes the light. The paths are relative, so they can start anywhere. */
export const BEVELS = [
  { path: 'm.5.5h23l-3.5 3.5h-16z', light: 0.5 },
  { path: 'm.5.5l3.5 3.5v16l-3.5 3.5z', light: 0.15 },
  { path: 'm23.5.5l-3.5 3.5v16l3.5 3.5z', light: -0.28 },
  { path: 'm.5 23.5l3.5-3.5h16l3.5 3.5z', light: -0.48 },
] as const;

/** The band that sets a mutation apart from the familiar seven. */
export const RIM = 'M6.5 3h11L21 6.5v11L17.5 21h-11L3 17.5v-11z';
