import { isEqual, range } from 'es-toolkit';
import * as z from 'zod';
import { createStore } from 'zustand/vanilla';
import { Emitter } from '../../../engine/core/emitter';
import { storedValue } from '../../../engine/storage/stored-value';
import { MATERIAL_IDS, type MaterialId } from '../rules/content/materials';
import type { ReactionId } from '../rules/content/reactions';
import { editions } from '../rules/editions';
import { isBeakerGrid } from '../rules/puzzle/puzzle';
import { sampleOf } from '../rules/sample';
import { Field } from '../scene/field';
import { Sandbox, type Layout, type Spot, type Spout } from './sandbox';
import type { StampId } from './stamps';

const MS_PER_TICK = 20;
/** A slow frame is made up by at most this many ticks. */
const MAX_CATCH_UP = 4;
const UNDO_STEPS = 60;
const WIND_REACH = 3;
const SAVE_TICKS = 150;

export const BRUSH_RADII = [0, 2, 4, 7] as const;

/** What a press on the beaker does. */
export type Brush =
  | { readonly kind: 'paint' | 'tap' | 'drain' | 'erase' | 'wind' }
  | { readonly kind: 'stamp'; readonly id: StampId };

interface EditorState {
  readonly brush: Brush;
  /** What is painted, and what a new tap runs with. */
  readonly material: MaterialId;
  readonly radius: number;
  readonly isPaused: boolean;
  readonly undoable: number;
  readonly spouts: readonly Spout[];
  /** The reactions of this visit, the latest first. */
  readonly reactions: readonly ReactionId[];
}

const stored = storedValue(
  'pour-decisions:sandbox',
  z.object({
    grid: z
      .string()
      .refine(isBeakerGrid)
      .default(() => sampleOf(editions.newest, 'beaker')),
    spouts: z
      .array(z.object({ x: z.int(), y: z.int(), material: z.enum(MATERIAL_IDS) }))
      .readonly()
      .default([]),
  }),
);

/** Runs the sandbox on screen: its clock, its strokes and its undo history. It is kept between visits. */
export class Editor {
  readonly field = new Field();
  readonly reacted = new Emitter<ReactionId>();
  readonly store = createStore<EditorState>(() => ({
    brush: { kind: 'paint' },
    material: 'sand',
    radius: 2,
    isPaused: false,
    undoable: 0,
    spouts: stored.getState().spouts,
    reactions: [],
  }));
  private sandbox = new Sandbox(stored.getState());
  private history: Layout[] = [];
  /** Where the pointer is, while it is down. */
  private held: Spot | null = null;
  private isChanged = true;

  get layout(): Layout {
    return this.sandbox.layout;
  }

  /** Runs until `signal` aborts. */
  run(signal: AbortSignal): void {
    let due = performance.now();
    const frame = (now: number): void => {
      if (signal.aborted) return;
      due = Math.max(due, now - MAX_CATCH_UP * MS_PER_TICK);
      for (; due < now; due += MS_PER_TICK) if (this.isMoving()) this.step();
      if (this.isChanged) this.draw();
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    addEventListener('pagehide', () => this.save(), { signal });
    signal.addEventListener('abort', () => this.save());
  }

  step(): void {
    const { sandbox, held } = this;
    if (held && this.store.getState().brush.kind === 'paint') this.apply(held);
    sandbox.step();
    this.isChanged = true;
    for (const { id } of sandbox.log.entries()) {
      if (this.store.getState().reactions.includes(id)) continue;
      this.store.setState(({ reactions }) => ({ reactions: [id, ...reactions] }));
      this.reacted.emit(id);
    }
    if (sandbox.world.tick % SAVE_TICKS === 0) this.save();
  }

  press(spot: Spot): void {
    const { brush, material } = this.store.getState();
    this.edit(() => {
      if (brush.kind === 'stamp') this.sandbox.stamp(brush.id, spot);
      else if (brush.kind === 'tap') this.sandbox.addSpout({ ...spot, material });
      else if (brush.kind === 'drain') this.sandbox.addSpout({ ...spot, material: 'air' });
      else this.apply(spot);
    });
    this.held = spot;
  }

  /** Every cell on the way is painted, so that a quick stroke has no gaps. */
  drag(to: Spot): void {
    const from = this.held;
    if (!from) return;
    const stroke = { x: to.x - from.x, y: to.y - from.y };
    const length = Math.max(Math.abs(stroke.x), Math.abs(stroke.y));
    for (const step of range(1, length + 1)) {
      const along = (start: number, span: number): number => Math.round(start + (span * step) / length);
      this.apply({ x: along(from.x, stroke.x), y: along(from.y, stroke.y) }, stroke);
    }
    this.held = to;
  }

  release(): void {
    this.held = null;
    this.save();
  }

  shake(): void {
    this.edit(() => this.sandbox.shake());
  }

  replace(layout: Layout): void {
    this.edit(() => this.load(layout));
  }

  undo(): void {
    const earlier = this.history.pop();
    if (earlier) this.load(earlier);
    this.store.setState({ undoable: this.history.length });
  }

  private isMoving(): boolean {
    const { sandbox } = this;
    const hasWork = !sandbox.isOver || this.held !== null || sandbox.spouts.length > 0;
    return hasWork && !this.store.getState().isPaused;
  }

  private apply(spot: Spot, stroke = { x: 0, y: -1 }): void {
    const { brush, material, radius, isPaused } = this.store.getState();
    if (brush.kind === 'paint') this.sandbox.paint(spot, radius, material, isPaused);
    if (brush.kind === 'erase') this.sandbox.paint(spot, radius, 'air');
    if (brush.kind === 'wind') this.sandbox.blow(spot, radius + WIND_REACH, stroke);
    this.sandbox.wake();
    this.isChanged = true;
  }

  private edit(change: () => void): void {
    this.history = [...this.history, this.layout].slice(-UNDO_STEPS);
    change();
    this.sandbox.wake();
    this.isChanged = true;
    this.store.setState({ undoable: this.history.length });
  }

  private load(layout: Layout): void {
    this.sandbox = new Sandbox(layout);
    this.field.wipe();
    this.isChanged = true;
    this.save();
  }

  private draw(): void {
    const { world, flights, spouts } = this.sandbox;
    this.field.paint(world.cells, flights, world.tick);
    if (!isEqual(spouts, this.store.getState().spouts)) this.store.setState({ spouts });
    this.isChanged = false;
  }

  private save(): void {
    stored.update(this.layout);
  }
}
