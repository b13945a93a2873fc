import { Color } from 'three';
import { playSound } from '../../../engine/audio/mixer';
import { itemAt } from '../../../engine/core/arrays';
import type { Hit } from '../rules/cascade';
import { moved } from '../rules/journey/rings';
import type { RingMove } from '../rules/journey/rings';
import { obstacleOn } from '../rules/obstacles';
import type { Obstacle } from '../rules/obstacles';
import type { Stack } from '../rules/stack';
import { bounce, chargeUp, jolt, scatter, spreadWave, tileColour } from './motions';
import type { Scene } from './motions';
import { SOUNDS } from './sounds';

const WHITE = new Color('white');
const FIRE = ['#fff2b0', '#ffb02e', '#ff5a1f'].map((colour) => new Color(colour));
const TURN_MS = 520;

/** What flies off an obstacle that gives way, and how it sounds. */
const DEBRIS: Readonly<Record<Obstacle, { colour: string; sound: keyof typeof SOUNDS }>> = {
  crate: { colour: '#c98d4b', sound: 'smash' },
  stone: { colour: '#72778c', sound: 'smash' },
  gate: { colour: '#f3d98b', sound: 'latch' },
  lock: { colour: '#8a8fa6', sound: 'latch' },
  ice: { colour: '#bfeeff', sound: 'shatter' },
  hidden: { colour: '#d9dcec', sound: 'sparkle' },
  bomb: { colour: '#2b2836', sound: 'smash' },
};

/** Shows a cell's obstacle giving way, which leaves `stack` there. */
export async function giveWay(scene: Scene, cell: number, stack: Stack): Promise<void> {
  const piece = itemAt(scene.table.cells, cell);
  const obstacle = obstacleOn(piece.stack);
  piece.stack = stack;
  if (!obstacle) return;
  const { colour, sound } = DEBRIS[obstacle];
  // A gate that only counts down is not worth a wait, as every burst moves them all.
  if (obstacle === 'gate' && stack !== '') return void bounce(scene, piece);
  playSound(SOUNDS[sound]);
  scatter(scene, scene.layout.cellAt(cell, 0.8), [new Color(colour), WHITE], 18);
  await bounce(scene, piece);
}

export async function explode(scene: Scene, cell: number, hits: readonly Hit[]): Promise<void> {
  const { table, layout } = scene;
  const bomb = itemAt(table.cells, cell);
  await chargeUp(scene, bomb);
  Object.assign(bomb, { charge: 0, stack: '' });
  playSound(SOUNDS.boom);
  scatter(scene, layout.cellAt(cell, 0.6), FIRE, 70);
  void spreadWave(scene, layout.cellAt(cell, 0.6), '5');
  void jolt(scene, 0.25);
  for (const { cell: hit, stack, tiles } of hits) {
    if (tiles === '') void giveWay(scene, hit, stack);
    itemAt(table.cells, hit).stack = stack;
    scatter(
      scene,
      layout.cellAt(hit, 0.6),
      Array.from(tiles, (tile) => tileColour(scene, tile)),
      tiles.length * 3,
    );
  }
}

export async function turnRings({ table, layout, clock }: Scene, moves: readonly RingMove[]): Promise<void> {
  playSound(SOUNDS.ratchet);
  table.cells = moved(table.cells, moves);
  const trips = moves.map(([from, to]) => ({
    piece: itemAt(table.cells, to),
    back: layout.cellAt(from).sub(layout.cellAt(to)),
  }));
  const show = (progress: number): void => {
    for (const { piece, back } of trips) piece.offset.copy(back).multiplyScalar(1 - progress);
  };
  show(0);
  await clock.run({ ms: TURN_MS, onUpdate: show });
}
