import { range } from 'es-toolkit';
import { Color, Vector3 } from 'three';
import { Particles } from '../../../engine/stage/particles';
import { HEX_COLOUR } from '../art/ingots';
import type { Harm } from '../rules/content/curses';
import type { LockEvent } from '../rules/game';
import { WIDTH } from '../rules/well/board';
import type { Cell } from '../rules/well/geometry';
import type { Tiles } from './tiles';

const SPARKS = ['#fff3c4', '#ffc247', '#ff7a2e'].map((colour) => new Color(colour));
const HEXES = [HEX_COLOUR, '#8a3ff0'].map((colour) => new Color(colour));
const MS = { flash: 200, streak: 180, melt: 300, settle: 130, rise: 160 };
const LONGEST_STREAK = 7;

interface Timed {
  readonly start: number;
  readonly ms: number;
}

interface Overlay extends Timed {
  /** `left` runs from 1 down to 0. */
  lay(tiles: Tiles, left: number): void;
}

interface Slide extends Timed {
  /** How far from its new place a row starts. */
  offsetOf(y: number): number;
}

function leftOf({ start, ms }: Timed, now: number): number {
  return Math.min(1, Math.max(0, 1 - (now - start) / ms));
}

/** Short visual effects. They follow the rules' events, and play never waits for them. */
export class Effects {
  readonly particles = new Particles();
  private overlays: Overlay[] = [];
  private slide: Slide | null = null;

  /** `floor` is the number of scars, on which the stack stands. */
  showLock({ cells, dropped, cleared, blow }: LockEvent, floor: number): void {
    const lifted = cells.map(([x, y]): Cell => [x, y + floor]);
    if (dropped) this.streak(lifted, dropped);
    if (cleared.length === 0) return this.flash(lifted);

    this.overlay(MS.melt, (tiles, left) => {
      for (const { y } of cleared) {
        for (const x of range(WIDTH)) {
          tiles.lay('glow', x, y + floor + (1 - left) / 2, { opacity: left, height: left, heat: left });
        }
      }
    });
    const offsetOf = (row: number): number => cleared.filter(({ y }, index) => y - index <= row).length;
    this.slide = { start: performance.now(), ms: MS.settle, offsetOf };
    const speed = 5 + Math.min(blow.damage / 14, 9);
    for (const { y } of cleared) {
      for (const x of range(WIDTH)) this.spray([x, y + floor], SPARKS, 4, speed);
    }
  }

  showHarm({ rise = [], add = [], remove = [] }: Harm, floor: number): void {
    if (rise.length > 0) {
      this.slide = { start: performance.now(), ms: MS.rise, offsetOf: () => -rise.length };
      for (const x of range(WIDTH)) this.spray([x, floor], HEXES, 3, 6);
    }
    const struck = [...add, ...remove].map(([x, y]): Cell => [x, y + floor]);
    for (const cell of struck) this.spray(cell, HEXES, 10, 5);
    this.flash(struck);
  }

  showSweep(cells: readonly Cell[], floor: number): void {
    const lifted = cells.map(([x, y]): Cell => [x, y + floor]);
    if (lifted.length > 0) this.flash(lifted);
    for (const cell of lifted) this.spray(cell, SPARKS, 5, 9);
  }

  showVent(floor: number): void {
    for (const x of range(WIDTH)) this.spray([x, floor + 2], SPARKS, 14, 12);
  }

  /** How far a row of the stack is drawn from where it is. */
  offsetOf(y: number, now: number): number {
    return this.slide ? this.slide.offsetOf(y) * leftOf(this.slide, now) ** 2 : 0;
  }

  /** Returns whether another frame is needed. */
  lay(tiles: Tiles, now: number): boolean {
    this.overlays = this.overlays.filter((overlay) => leftOf(overlay, now) > 0);
    for (const overlay of this.overlays) overlay.lay(tiles, leftOf(overlay, now));
    if (this.slide && leftOf(this.slide, now) === 0) this.slide = null;
    const areSparksAlive = this.particles.advance(now);
    return areSparksAlive || this.overlays.length > 0 || this.slide !== null;
  }

  private overlay(ms: number, lay: Overlay['lay']): void {
    this.overlays.push({ start: performance.now(), ms, lay });
  }

  private flash(cells: readonly Cell[]): void {
    this.overlay(MS.flash, (tiles, left) => {
      for (const [x, y] of cells) tiles.lay('glow', x, y, { opacity: left * 0.6 });
    });
  }

  private streak(cells: readonly Cell[], dropped: number): void {
    const tops = cells.filter(([x, y]) => !cells.some((other) => other[0] === x && other[1] > y));
    const height = Math.min(dropped, LONGEST_STREAK);
    this.overlay(MS.streak, (tiles, left) => {
      for (const [x, y] of tops)
        tiles.lay('streak', x, y + 1, { opacity: left * 0.4, height: height * left });
    });
    for (const cell of tops) this.spray(cell, SPARKS, 2, 3);
  }

  private spray([x, y]: Cell, colours: readonly Color[], count: number, speed: number): void {
    const from = new Vector3(x + 0.5, y + 0.5, 20);
    this.particles.spray({ from, colours, count, speed, size: 0.11, life: 0.55, lift: 3, gravity: 20 });
  }
}
