import { AIR, GLASS, MATERIAL_MASK, STAMP_MASK, VIGOUR_MASK } from './cell';
import { FIXED, GAS, LIQUID } from './chemistry';
import { fly, land, throwUpwards } from './flights';
import type { Flight } from './flights';
import { HEIGHT, WORDS_PER_ROW } from './grid';
import { grainOf } from './jet';
import type { Aim, Jet } from './jet';
import { drift, fall, isAdrift, slide } from './motion';
import type { ReactionLog } from './reaction-log';
import { NO_PARTNER, Reactor, SPENT } from './reactor';
import type { World } from './world';

export const MAX_TICKS = 240;
/** Reactions stop here, which leaves time for what they loosened to come to rest. */
const LAST_REACTING_TICK = 190;
const GRAINS_PER_TICK = 6;
const REVERSAL_TICK = 70;

/** One vial emptied into a world, a tick at a time. The rules run it to its end, and the scene shows each step. */
export class Pour {
  readonly flights: Flight[] = [];
  protected readonly lastReactingTick: number = LAST_REACTING_TICK;
  /** Whatever is still in the air then lands where it is. */
  protected readonly lastTick: number = MAX_TICKS;
  protected isStill = false;
  private readonly reactor: Reactor;
  private poured = 0;

  constructor(
    readonly world: World,
    private readonly jet: Jet,
    private readonly aim: Aim,
  ) {
    this.reactor = new Reactor(world, this.flights);
  }

  get log(): ReactionLog {
    return this.reactor.log;
  }

  /** How much is still in the vial, from 1 down to 0. */
  get remaining(): number {
    return 1 - this.poured / this.jet.quantity;
  }

  get isOver(): boolean {
    return this.isStill || this.world.tick >= this.lastTick;
  }

  /** Runs to the end, or stops at a tick. */
  finish(lastTick = MAX_TICKS): this {
    while (!this.isOver && this.world.tick < lastTick) this.step();
    return this;
  }

  step(): void {
    const { world } = this;
    world.nextTick();
    const isReversalDue = this.jet.reversesGravity && world.tick <= REVERSAL_TICK;
    if (isReversalDue && world.tick === REVERSAL_TICK) throwUpwards(world, this.flights);
    const hasStirred = this.sweep(world.tick % 2 === 0);
    const hasFlown = this.advanceFlights();
    this.isStill = !hasStirred && !hasFlown && !isReversalDue;
  }

  /** Visits the awake cells from the bottom up. Returns whether there were any. */
  protected sweep(isRightward: boolean): boolean {
    const { awake, occupied } = this.world;
    let isAnyAwake = false;
    for (let row = HEIGHT; row > 0; row--) {
      for (let part = 0; part < WORDS_PER_ROW; part++) {
        const word = row * WORDS_PER_ROW + (isRightward ? part : WORDS_PER_ROW - 1 - part);
        // The word is read afresh after each cell, which may have woken the next.
        for (let ahead = -1, bits; (bits = (awake[word] ?? 0) & (occupied[word] ?? 0) & ahead) !== 0;) {
          const bit = 31 - Math.clz32(isRightward ? bits & -bits : bits);
          ahead = isRightward ? -2 << bit : ~(-1 << bit);
          awake[word] = (awake[word] ?? 0) & ~(1 << bit);
          this.visit(word * 32 + bit);
          isAnyAwake = true;
        }
      }
    }
    return isAnyAwake;
  }

  protected visit(index: number): void {
    const { world, reactor } = this;
    let cell = world.cells[index] ?? AIR;
    const material = cell & MATERIAL_MASK;
    if (material <= GLASS) return;
    if ((cell & STAMP_MASK) === world.stamp) return world.keepAwake(index);

    const { chemistry } = world;
    const motion = chemistry.motion[material];
    let outcome = NO_PARTNER;
    if (world.tick <= this.lastReactingTick) {
      if (cell & VIGOUR_MASK) cell = reactor.spread(index, cell);
      const partners = chemistry.partners[material] ?? 0;
      // Asked here, as most cells have no partner beside them and need not go into the reactor at all.
      const mayReact = motion === GAS ? partners !== 0 : (world.beside(index) & partners) !== 0;
      if (mayReact) outcome = reactor.react(index, cell, partners, motion === GAS);
    }
    if (outcome === SPENT || (motion === FIXED && !isAdrift(world, index))) return;
    if (motion === GAS) drift(world, index, cell, outcome !== NO_PARTNER);
    else if (!fall(world, index, cell) && motion === LIQUID) slide(world, index, cell);
  }

  /** Returns whether anything was in the air. */
  private advanceFlights(): boolean {
    const { world, flights, jet } = this;
    const due = Math.min(jet.quantity, this.poured + GRAINS_PER_TICK);
    while (this.poured < due) flights.push(grainOf(world, jet, this.aim, this.poured++));
    const isAnyFlying = flights.length > 0;
    let flying = 0;
    for (const flight of flights) {
      if (fly(world, flight, jet.wind) === AIR && world.tick < this.lastTick) flights[flying++] = flight;
      else land(world, flight);
    }
    flights.length = flying;
    return isAnyFlying;
  }
}
