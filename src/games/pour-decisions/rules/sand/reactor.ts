import { itemAt } from '../../../../engine/core/arrays';
import {
  AIR,
  CAUSE_MASK,
  CAUSE_SHIFT,
  causeOf,
  LAID_BIT,
  MATERIAL_MASK,
  SHOCK,
  VIGOUR_MASK,
  VIGOUR_SHIFT,
} from './cell';
import { FIXED, GAS, UNCHANGED } from './chemistry';
import type { Formula } from './chemistry';
import { UNIT } from './flights';
import type { Flight } from './flights';
import { columnOf, HEIGHT, indexOf, rowOf, STRIDE, WIDTH } from './grid';
import { ReactionLog } from './reaction-log';
import type { World } from './world';

/** The four sides, and then the four corners, which only a gas reaches. */
const AROUND = Int32Array.of(STRIDE, -1, 1, -STRIDE, STRIDE - 1, STRIDE + 1, -STRIDE - 1, -STRIDE + 1);
/** The first cell of an explosive, and then one in sixteen, goes off with a bang. The rest only burn. */
const BANG_MASK = 15 << 20;

export const NO_PARTNER = 0;
const WAITING = 1;
export const SPENT = 2;

/** Applies reactions and explosions. Nothing else changes a cell's material. */
export class Reactor {
  readonly log = new ReactionLog();

  constructor(
    private readonly world: World,
    private readonly flights: Flight[],
  ) {}

  /** Tries a cell against one of its neighbours. Answers `NO_PARTNER`, `WAITING` or `SPENT`. */
  react(index: number, cell: number, partners: number, isGas: boolean): number {
    const { world } = this;
    const reach = isGas ? 8 : 4;
    let near = world.beside(index);
    for (let side = 4; side < reach; side++) near |= 1 << world.materialAt(index + (AROUND[side] ?? 0));
    if ((near & partners) === 0) return NO_PARTNER;

    const noise = world.noise(index);
    let other = index;
    for (let turn = noise >> 26; other === index; turn++) {
      const candidate = index + (AROUND[turn & (reach - 1)] ?? 0);
      if ((partners >> world.materialAt(candidate)) & 1) other = candidate;
    }
    const formula = this.formulaFor(cell & MATERIAL_MASK, world.materialAt(other));
    world.keepAwake(index);
    if ((noise & 255) >= formula.odds) return WAITING;

    const isFirst = !this.log.hasBegun(formula.cause);
    // Where the product creeps, one cell of the actor accounts for several that react.
    if (cell & LAID_BIT) this.log.countLaid(cell & MATERIAL_MASK, 1 + formula.vigour);
    this.convert(other, formula, causeOf(cell));
    if (formula.leaves !== UNCHANGED)
      world.put(index, world.fresh(formula.leaves, formula.cause, noise >> 8));
    if (formula.force > 0 && (isFirst || (noise & BANG_MASK) === 0)) this.explode(other, formula);
    return world.cells[index] === cell ? WAITING : SPENT;
  }

  /** Lets a fresh product creep into more of its target, or climb as a stalk. Returns what is left of it. */
  spread(index: number, cell: number): number {
    const { world } = this;
    const noise = world.noise(~index);
    world.keepAwake(index);
    if (noise & 1) return cell;
    const formula = itemAt(world.chemistry.formulas, causeOf(cell) - 1);
    const vigour = ((cell & VIGOUR_MASK) >> VIGOUR_SHIFT) - 1;
    if (formula.climbs) {
      this.climb(index - STRIDE + (((noise >> 1) & 1) - ((noise >> 2) & 1)), formula, vigour);
      if ((noise & 0x70) === 0) this.climb(index + (noise & 8 ? 1 : -1), formula, vigour >> 1);
    } else {
      for (let side = 0; side < 4; side++) {
        const other = index + (AROUND[side] ?? 0);
        if ((formula.targets >> world.materialAt(other)) & 1) this.transform(other, formula, vigour);
      }
    }
    world.cells[index] = cell & ~VIGOUR_MASK;
    return cell & ~VIGOUR_MASK;
  }

  private formulaFor(actor: number, target: number): Formula {
    const { formulas, pairs } = this.world.chemistry;
    return itemAt(formulas, (pairs[actor * 32 + target] ?? 0) - 1);
  }

  private convert(index: number, formula: Formula, fedBy: number): void {
    const target = this.world.cells[index] ?? AIR;
    this.transform(index, formula, formula.vigour);
    this.log.link(formula.cause, fedBy);
    this.log.link(formula.cause, causeOf(target));
  }

  private transform(index: number, formula: Formula, vigour: number): void {
    const isDregs = (this.world.noise(index) & 0x3000) === 0;
    const product = isDregs ? formula.dregs : formula.makes;
    this.produce(index, formula, product, product === formula.makes ? vigour : 0);
  }

  private produce(index: number, { cause }: Formula, product: number, vigour: number): void {
    const { world, log } = this;
    const { motion } = world.chemistry;
    const was = world.materialAt(index);
    if ((world.cells[index] ?? AIR) & LAID_BIT) log.countLaid(was, 1);
    if (was !== AIR && motion[was] === FIXED && (product === AIR || motion[product] !== FIXED)) {
      world.breaches[index] = cause;
      log.broken++;
    }
    world.put(index, world.fresh(product, cause, world.noise(index)) | (vigour << VIGOUR_SHIFT));
    log.count(cause, index);
  }

  private climb(index: number, formula: Formula, vigour: number): void {
    const material = this.world.materialAt(index);
    const isTarget = ((formula.targets >> material) & 1) === 1;
    if (material === AIR || isTarget || this.world.chemistry.motion[material] === GAS) {
      this.produce(index, formula, formula.makes, vigour);
    }
  }

  private explode(centre: number, { force, cause }: Formula): void {
    const { world } = this;
    const [centreX, centreY] = [columnOf(centre), rowOf(centre)];
    for (let y = Math.max(0, centreY - force); y <= Math.min(HEIGHT - 1, centreY + force); y++) {
      for (let x = Math.max(0, centreX - force); x <= Math.min(WIDTH - 1, centreX + force); x++) {
        const [dx, dy] = [x - centreX, y - centreY];
        if (dx * dx + dy * dy <= force * force) this.shock(indexOf(x, y), dx, cause);
      }
    }
    this.hurl(centre, world.fresh(world.chemistry.sparks, cause, world.noise(centre)), 0);
  }

  private shock(index: number, side: number, cause: number): void {
    const { world } = this;
    const { partners, motion } = world.chemistry;
    const cell = world.cells[index] ?? AIR;
    const material = cell & MATERIAL_MASK;
    if (((partners[SHOCK] ?? 0) >> material) & 1) {
      this.convert(index, this.formulaFor(SHOCK, material), cause);
    } else if (motion[material] !== FIXED && motion[material] !== GAS && (world.noise(index) & 3) === 0) {
      world.put(index, AIR);
      this.hurl(index, (cell & ~(CAUSE_MASK | VIGOUR_MASK)) | (cause << CAUSE_SHIFT), side);
      this.log.thrown++;
    }
  }

  private hurl(index: number, cell: number, side: number): void {
    const noise = this.world.noise(index + STRIDE * HEIGHT);
    const strength = this.world.chemistry.laws.throw;
    this.flights.push({
      x: columnOf(index) * UNIT + UNIT / 2,
      y: rowOf(index) * UNIT + UNIT / 2,
      speedX: ((((noise & 127) - 64 + side * 14) * strength) / 100) | 0,
      speedY: ((-(380 + ((noise >> 8) & 511)) * strength) / 100) | 0,
      cell,
    });
  }
}
