import { isSquare } from '../rules/board';
import type { Square } from '../rules/types';

/* Sites and ChessBase put clocks, evaluations and drawings inside comments, as in `[%clk 0:04:58]`. */

const COMMAND = /\[%\w+[^[\]]*\]/g;
const BRUSHES = { G: 'green', R: 'red', B: 'blue', Y: 'yellow' } as const;

export type Brush = (typeof BRUSHES)[keyof typeof BRUSHES];

/** An arrow, or a ring where both ends are one square. */
export interface Shape {
  readonly from: Square;
  readonly to: Square;
  readonly brush: Brush;
}

function argumentsOf(comment: string, command: string): string[] {
  const found = comment.matchAll(new RegExp(`\\[%${command} ([^[\\]]*)\\]`, 'g'));
  return Array.from(found, ([, list = '']) => list.split(',').map((item) => item.trim())).flat();
}

/** What is left for a person to read. */
export function proseOf(comment: string): string {
  return comment.replace(COMMAND, '').replace(/ {2,}/g, ' ').trim();
}

/** The time left after a move. */
export function clockIn(comment: string): number | null {
  return timeIn(comment, 'clk');
}

/** The time that a move took. */
export function moveTimeIn(comment: string): number | null {
  return timeIn(comment, 'emt');
}

export function joinComments(...comments: readonly string[]): string {
  return comments.filter(Boolean).join(' ');
}

function timeIn(comment: string, command: string): number | null {
  const [time] = argumentsOf(comment, command);
  const seconds = time?.split(':').reduce((total, part) => total * 60 + Number(part), 0) ?? NaN;
  return Number.isFinite(seconds) ? Math.round(seconds * 1000) : null;
}

/** White's lead as players write it, such as "+1.3". */
export function pawnsText(pawns: number): string {
  const rounded = Number(pawns.toFixed(1));
  return `${rounded > 0 ? '+' : ''}${rounded.toFixed(1)}`;
}

export function evaluationIn(comment: string): string | null {
  const [value = ''] = argumentsOf(comment, 'eval');
  if (/^#-?\d{1,3}$/.test(value)) return value;
  if (!/^[-+]?\d{1,3}(?:\.\d+)?$/.test(value)) return null;
  return pawnsText(Number(value));
}

export function shapesIn(comment: string): Shape[] {
  return [...argumentsOf(comment, 'csl'), ...argumentsOf(comment, 'cal')].flatMap((text) => {
    const brush = Object.entries(BRUSHES).find(([letter]) => text.startsWith(letter))?.[1];
    const from = text.slice(1, 3);
    const to = text.slice(3) || from;
    return brush && isSquare(from) && isSquare(to) ? [{ from, to, brush }] : [];
  });
}

export function clockComment(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const tenths = Math.floor(ms / 100) % 10;
  const [minutesText, secondsText] = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `[%clk ${Math.floor(seconds / 3600)}:${minutesText}:${secondsText}${tenths ? `.${tenths}` : ''}]`;
}
