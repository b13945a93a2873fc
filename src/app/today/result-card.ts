import type { Medal } from '../../engine/career/career';
import { fitScore } from '../../ui/numbers';
import { MEDAL_STARS, METALS, STAR } from '../../ui/today/Medals';
import type { ChallengeStanding } from './standing';

const SIZE = 1080;
const MARGIN = 72;
const ROW = { top: 270, height: 124, gap: 16 };
const INKS = { strong: '#fff6e8', muted: '#c9b9cf', accent: '#f6c453' };
const MEDAL_SIGNS: Readonly<Record<Medal, string>> = { bronze: '🥉', silver: '🥈', gold: '🥇' };
const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'long', timeZone: 'UTC' });

/** A day's results. They tell nothing of its boards or puzzles. */
export interface DayResult {
  readonly day: string;
  readonly standings: readonly ChallengeStanding[];
  readonly streak: number;
}

export function dateText(day: string): string {
  return DATE.format(Date.parse(day));
}

export function cardText({ day, standings, streak }: DayResult): string {
  const lines = standings.map(({ listing, score, medal }) => {
    if (score === null) return `➖ ${listing.title}`;
    return `${medal ? MEDAL_SIGNS[medal] : '⚪'} ${listing.title} ${fitScore(score, 5)}`;
  });
  return [`Today’s Five, ${dateText(day)}`, ...lines, ...(streak > 1 ? [`🔥 ${streak} days`] : [])].join(
    '\n',
  );
}

type Pen = CanvasRenderingContext2D;

function write(pen: Pen, text: string, [x, y]: readonly [number, number], size: number, ink: string): void {
  pen.font = `800 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  pen.fillStyle = ink;
  pen.textAlign = x > SIZE / 2 ? 'right' : 'left';
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y);
}

/** Draws into a box of 24, as the page's medal is drawn. */
function drawMedal(pen: Pen, medal: Medal | null): void {
  const { face, rim } = medal ? METALS[medal] : { face: '#0000', rim: '#fff5' };
  pen.beginPath();
  pen.arc(12, 12, 10.8, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: face, strokeStyle: rim, lineWidth: medal ? 2 : 1 });
  pen.fill();
  pen.stroke();
  pen.fillStyle = rim;
  const stars = new Path2D();
  for (const [x, y, size] of medal ? MEDAL_STARS[medal] : [])
    stars.addPath(new Path2D(STAR), new DOMMatrix([size, 0, 0, size, x, y]));
  pen.fill(stars);
}

/** For a challenge that was finished without a medal, in the same box. */
function drawTick(pen: Pen): void {
  Object.assign(pen, { strokeStyle: INKS.strong, lineWidth: 2 });
  pen.stroke(new Path2D('M7 12.5l3.5 3.5L17 8.5'));
}

function drawRow(pen: Pen, { listing, score, medal }: ChallengeStanding, top: number): void {
  const middle = top + ROW.height / 2;
  const fade = pen.createLinearGradient(MARGIN, 0, SIZE, 0);
  fade.addColorStop(0, listing.spine);
  fade.addColorStop(1, '#2f2537');
  pen.fillStyle = fade;
  pen.beginPath();
  pen.roundRect(MARGIN, top, SIZE - 2 * MARGIN, ROW.height, 28);
  pen.fill();
  write(pen, listing.title, [MARGIN + 136, middle], 52, INKS.strong);
  write(pen, score === null ? '–' : fitScore(score, 7), [SIZE - MARGIN - 32, middle], 56, INKS.accent);
  pen.setTransform(4, 0, 0, 4, MARGIN + 18, middle - 48);
  drawMedal(pen, medal);
  if (score !== null && !medal) drawTick(pen);
  pen.resetTransform();
}

export function cardPicture({ day, standings, streak }: DayResult): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SIZE;
  const pen = canvas.getContext('2d');
  if (!pen) return Promise.resolve(null);

  const glow = pen.createRadialGradient(SIZE / 2, 0, 0, SIZE / 2, 0, SIZE);
  glow.addColorStop(0, '#54393a');
  glow.addColorStop(1, '#1b151f');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, SIZE, SIZE);
  write(pen, 'Today’s Five', [MARGIN, 120], 104, INKS.strong);
  write(pen, dateText(day), [MARGIN, 208], 44, INKS.muted);
  for (const [index, standing] of standings.entries())
    drawRow(pen, standing, ROW.top + index * (ROW.height + ROW.gap));
  write(pen, 'Pentacade', [MARGIN, SIZE - 62], 44, INKS.muted);
  if (streak > 1) write(pen, `${streak}-day streak`, [SIZE - MARGIN, SIZE - 62], 44, INKS.accent);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
