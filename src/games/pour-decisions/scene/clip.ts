import { delay } from 'es-toolkit';
import { DISPLAY_FONT } from '../art/display-font';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { Camera, WebGLRenderer } from 'three';
import type { Point } from '../rules/content/beakers';
import { REACTIONS } from '../rules/content/reactions';
import { WIDTH } from '../rules/sand/grid';
import { formatNumber } from '../rules/scoring/numbers';
import { startPour } from '../rules/trial';
import { Field } from './field';
import { FRAME } from './frame';
import type { ShownPour } from './performer';
import { SandQuad } from './sand-quad';

const PIXELS_PER_CELL = 5;
const SIZE = { width: FRAME.width * PIXELS_PER_CELL, height: FRAME.height * PIXELS_PER_CELL };
const TICKS_PER_FRAME = 3;
const FRAME_MS = 60;
/** The beaker is shown for a moment before the pour, and the score for longer after it. */
const FIRST_FRAME_MS = 700;
const LAST_FRAME_MS = 2500;

function write(
  canvas: CanvasRenderingContext2D,
  text: string,
  row: number,
  size: number,
  colour: string,
): void {
  canvas.font = `800 ${size}px ${DISPLAY_FONT}`;
  canvas.textAlign = 'center';
  canvas.lineJoin = 'round';
  canvas.lineWidth = size / 5;
  canvas.strokeStyle = '#0a1416';
  canvas.fillStyle = colour;
  canvas.strokeText(text, WIDTH / 2, row, WIDTH - 4);
  canvas.fillText(text, WIDTH / 2, row, WIDTH - 4);
}

/** Draws in cells, as the beaker's other layers do. */
function drawBeaker(
  canvas: CanvasRenderingContext2D,
  sand: CanvasImageSource,
  outline: readonly Point[],
): void {
  const glass = new Path2D(`M${outline.join(' ')}`);
  canvas.fillStyle = '#173034';
  canvas.fillRect(FRAME.left, FRAME.top, FRAME.width, FRAME.height);
  canvas.fillStyle = '#0a1618';
  canvas.fill(glass);
  canvas.drawImage(sand, FRAME.left, FRAME.top, FRAME.width, FRAME.height);
  canvas.lineWidth = 1.2;
  canvas.strokeStyle = '#8fc2bc';
  canvas.stroke(glass);
}

/** Runs a pour again off the screen, and returns it as a GIF that ends on its score. */
export async function clipOf(
  { kit, entry, beaker }: ShownPour,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = Object.assign(document.createElement('canvas'), SIZE).getContext('2d', {
    willReadFrequently: true,
  });
  if (!canvas) throw new Error('This browser cannot draw it.');
  canvas.scale(PIXELS_PER_CELL, PIXELS_PER_CELL);
  canvas.translate(-FRAME.left, -FRAME.top);
  const renderer = new WebGLRenderer({ alpha: true });
  renderer.setSize(SIZE.width, SIZE.height);
  const field = new Field();
  const quad = new SandQuad(field);
  const pour = startPour(kit, entry.moment);
  const gif = GIFEncoder();

  const addFrame = (ms: number): void => {
    field.paint(pour.world.cells, pour.flights, pour.world.tick);
    quad.refresh(renderer);
    renderer.render(quad, new Camera());
    drawBeaker(canvas, renderer.domElement, kit.edition.beakers[beaker].outline);
    const names = pour.log.entries().map(({ id }) => REACTIONS[id].name);
    write(canvas, names.slice(-4).join(' → ') || 'Pour Decisions', -4.5, 5, '#f6ecd2');
    if (pour.isOver) {
      const { chips, mult, score } = entry.tally;
      write(canvas, `${formatNumber(chips)} × ${formatNumber(mult)}`, 10, 6, '#f6ecd2');
      write(canvas, formatNumber(score), 22, 13, '#ffd966');
    }
    const { data } = canvas.getImageData(0, 0, SIZE.width, SIZE.height);
    const palette = quantize(data, 256);
    gif.writeFrame(applyPalette(data, palette), SIZE.width, SIZE.height, { palette, delay: ms });
  };

  try {
    addFrame(FIRST_FRAME_MS);
    while (!pour.isOver) {
      pour.finish(pour.world.tick + TICKS_PER_FRAME);
      addFrame(pour.isOver ? LAST_FRAME_MS : FRAME_MS);
      onProgress(pour.world.tick / entry.outcome.ticks);
      // The page stays responsive between frames.
      await delay(0);
    }
  } finally {
    quad.release();
    renderer.dispose();
    renderer.forceContextLoss();
  }
  gif.finish();
  return gif.bytes();
}
