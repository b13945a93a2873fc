import type { Setup, TimeControl } from '../rules/types';

/** A game is reckoned at forty moves when its pace is named. */
const TYPICAL_MOVES = 40;

const PACES = [
  { name: 'Bullet', under: 3 * 60 },
  { name: 'Blitz', under: 8 * 60 },
  { name: 'Rapid', under: 25 * 60 },
];

function minutes(count: number, increment: number): TimeControl {
  return { seconds: count * 60, increment };
}

export const PRESETS = [
  minutes(1, 0),
  minutes(2, 1),
  minutes(3, 2),
  minutes(5, 0),
  minutes(10, 0),
  minutes(15, 10),
  minutes(30, 20),
];

export function paceOf({ seconds, increment }: TimeControl): string {
  return PACES.find(({ under }) => seconds + TYPICAL_MOVES * increment < under)?.name ?? 'Classical';
}

/** Such as "3+2", or "30s+0". */
export function controlLabel({ seconds, increment }: TimeControl): string {
  return `${seconds % 60 === 0 ? seconds / 60 : `${seconds}s`}+${increment}`;
}

export function isSameControl(first: TimeControl, second: TimeControl): boolean {
  return first.seconds === second.seconds && first.increment === second.increment;
}

export function clocksLabel(clocks: Setup['clocks']): string {
  if (!clocks) return 'No clock';
  const { w: white, b: black } = clocks;
  if (isSameControl(white, black)) return `${paceOf(white)} ${controlLabel(white)}`;
  return `${controlLabel(white)} against ${controlLabel(black)}`;
}

/** When a clock turns red: at an eighth of its time, but at no less than 10 seconds and no more than 60. */
export function lowTimeMs({ seconds }: TimeControl): number {
  return Math.min(60, Math.max(10, seconds / 8)) * 1000;
}

export const TENTHS_BELOW_MS = 20_000;

/** Rounds down, so that a clock never shows more than is left. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, wholeMinutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (part: number): string => String(part).padStart(2, '0');
  const front = hours > 0 ? `${hours}:${twoDigits(wholeMinutes)}` : wholeMinutes;
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor(ms / 100) % 10}` : '';
  return `${front}:${twoDigits(seconds % 60)}${tenths}`;
}
