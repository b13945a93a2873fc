/** Shapes that many drawings share, each standing on the point (x, y) and `size` tall. */

function scaled(x: number, y: number, size: number, path: string): string {
  const lengths = path.replace(/-?[\d.]+/g, (length) => ` ${((Number(length) * size) / 10).toFixed(1)}`);
  return `M${x} ${y}${lengths}`;
}

export function flame(x: number, y: number, size: number): string {
  return scaled(
    x,
    y,
    size,
    'c-4 0-4.6-3.6-2.4-6.2l.9 1.4c0-2 .6-3.8 2.2-5.2c0 3 3.2 4 3 7c-.1 1.8-1.6 3-3.7 3z',
  );
}

export function drop(x: number, y: number, size: number): string {
  return scaled(x, y, size, 'c-5 0-4.4-4.6 0-10c4.4 5.4 5 10 0 10z');
}

export function leaf(x: number, y: number, size: number, side = 1): string {
  const path = side > 0 ? 'c-1-6 3-9 9-9c0 6-3 9-9 9z' : 'c1-6-3-9-9-9c0 6 3 9 9 9z';
  return scaled(x, y, size, path);
}

export function spark(x: number, y: number, size: number): string {
  return scaled(x, y, size, 'q-.6-4.4-5-5q4.4-.6 5-5q.6 4.4 5 5q-4.4 .6-5 5z');
}

export function burst(x: number, y: number, size: number): string {
  const path =
    'l-1-2.6l-2.6 1.2l1-2.6l-2.6-1l2.6-1l-1-2.6l2.6 1.2l1-2.6l1 2.6l2.6-1.2l-1 2.6l2.6 1l-2.6 1l1 2.6l-2.6-1.2z';
  return scaled(x, y, size, path);
}

export function flake(x: number, y: number, size: number): string {
  return scaled(x, y, size, 'v-10m-4.3 2.5l8.6 5m0-5l-8.6 5');
}

export function cloud(x: number, y: number, size: number): string {
  return scaled(x, y, size, 'h-6c-4.5 0-4.5-6 0-6c0-5 8-5.5 9-1.5c5-1.5 8 7.5 2 7.5z');
}
