import { isEqual } from 'es-toolkit';
import { createStore } from 'zustand/vanilla';
import { playSound } from '../../../engine/audio/mixer';
import type { Sound } from '../../../engine/audio/synth';
import type { Snapshot, Update } from '../../../engine/match/match';
import type { Performer } from '../../../engine/match/presenter';
import { tempo } from '../../../engine/match/tempo';
import { TweenClock } from '../../../engine/stage/tween-clock';
import type { BeakerId } from '../rules/content/beakers';
import type { CatalystId } from '../rules/content/catalysts';
import { MATERIALS } from '../rules/content/materials';
import type { PourDecisions } from '../rules/game';
import { unpackGrid } from '../rules/sand/grid';
import type { Reacted } from '../rules/sand/reaction-log';
import type { ActiveEffects } from '../rules/scoring/active-effects';
import { activeEffectsOf } from '../rules/scoring/active-effects';
import { PourFacts } from '../rules/scoring/pour-facts';
import type { Entry, PublicState, Step } from '../rules/state';
import { startPour } from '../rules/trial';
import { preferences } from '../ui/preferences';
import { Field } from './field';
import { helpersIn } from './helpers';
import { pacingOf } from './pacing';
import { EVENT_SOUNDS, FIZZLE, POURS, reactionSound, stepSound, TOTAL } from './sounds';

/** A tally, as far as it has been counted. */
export interface Counting {
  /** The pour that the tally is about. */
  readonly entry: Entry | undefined;
  /** The steps so far. While the sand runs, they are the reactions as they stand. */
  readonly steps: readonly Step[];
  readonly isDone: boolean;
}

/** How far the animation of a pour has got. */
export interface PourProgress {
  /** The pour being shown; null between pours. */
  readonly entry: Entry | null;
  /** The share of the vial that is still in it. */
  readonly remaining: number;
  readonly reactions: readonly Reacted[];
  /** How many steps of the tally have been shown; past the last, the total has too. */
  readonly steps: number;
  readonly counting: Counting | null;
  /** The catalysts that changed what happened in the latest pour. */
  readonly helpers: readonly CatalystId[];
  /** How many times each catalyst has jumped, so that a new count starts a new jump. */
  readonly jumps: Readonly<Partial<Record<CatalystId, number>>>;
}

export interface ShownPour {
  readonly kit: ActiveEffects;
  readonly entry: Entry;
  readonly beaker: BeakerId;
}

/** Counts that changed on every frame could not be read, and would redraw the whole notebook each time. */
const RECOUNT_MS = 120;

/** The vial empties in this many steps, each of which is a render. */
const VIAL_LEVELS = 8;

function speed(): number {
  return preferences.getState().speed * tempo();
}

function countingWhileRunning(kit: ActiveEffects, entry: Entry, reactions: readonly Reacted[]): Counting {
  const facts = new PourFacts(kit, entry.moment, entry.outcome);
  return {
    entry: { ...entry, outcome: { ...entry.outcome, reactions } },
    steps: reactions.map((reacted) => ({
      source: { kind: 'reaction', id: reacted.id },
      op: 'chips',
      amount: facts.chipsOf([reacted]),
    })),
    isDone: false,
  };
}

/** Acts out a pour by stepping the same simulation that the rules ran, and then counts its tally. */
export class PourPerformer implements Performer<PourDecisions> {
  readonly field = new Field();
  readonly store = createStore<PourProgress>(() => ({
    entry: null,
    remaining: 1,
    reactions: [],
    steps: 0,
    counting: null,
    helpers: [],
    jumps: {},
  }));
  /** The latest pour that was shown here, with the effects that it was poured under. */
  lastPour: ShownPour | null = null;
  private readonly clock = new TweenClock();
  /** The animation's current time, on the clock of `performance.now`. A late frame is made up by the next. */
  private due = 0;

  constructor(private table: PublicState) {}

  draw({ view }: Snapshot<PourDecisions>): void {
    if (view.bench.round !== this.table.bench.round) this.field.wipe();
    this.table = view;
    this.field.paint(unpackGrid(view.bench.grid), [], this.field.tick);
    this.store.setState({ entry: null, counting: null });
  }

  /** Shows what a tool would make of the beaker. A pour that is being shown paints its own. */
  showGrid(grid: string): void {
    if (!this.store.getState().entry) this.field.paint(unpackGrid(grid), [], this.field.tick);
  }

  async perform({ events }: Update<PourDecisions>): Promise<void> {
    this.clock.resume();
    for (const event of events) {
      if (event.type === 'poured') await this.act(event.entry);
      const sound = EVENT_SOUNDS[event.type];
      if (sound) playSound(sound);
    }
  }

  skip(): void {
    this.clock.skip();
  }

  /** Shows a pour into the beaker as it was last drawn. */
  private async act(entry: Entry): Promise<void> {
    const { msPerTick, stepMs, totalMs } = pacingOf(entry, this.table.bench.target);
    this.lastPour = { kit: activeEffectsOf(this.table), entry, beaker: this.table.setup.beaker };
    this.due = performance.now();
    this.store.setState({ entry, remaining: 1, steps: 0, helpers: [], jumps: {} });
    await this.runSand(entry, msPerTick);
    // With no chips there is nothing to count up, unless a catalyst pays.
    const isCounted = entry.tally.score > 0 || entry.tally.steps.some(({ op }) => op === 'money');
    for (const [index, step] of isCounted ? entry.tally.steps.entries() : []) {
      this.countTo(entry, index + 1);
      if (step.source.kind === 'catalyst') this.jump(step.source.id);
      if (step.source.kind !== 'base') this.play(stepSound(step, index));
      await this.pass(stepMs[index] ?? 0);
    }
    this.countTo(entry, entry.tally.steps.length + 1);
    playSound(entry.tally.score > 0 ? TOTAL : FIZZLE);
    await this.pass(totalMs);
  }

  private countTo(entry: Entry, count: number): void {
    const { steps } = entry.tally;
    // The reactions are all listed before they are counted.
    const listed = steps.slice(0, Math.max(count, entry.outcome.reactions.length));
    this.store.setState({ steps: count, counting: { entry, steps: listed, isDone: count > steps.length } });
  }

  private async runSand(entry: Entry, msPerTick: number): Promise<void> {
    const { moment, outcome } = entry;
    const kit = activeEffectsOf(this.table);
    const list = (reactions: readonly Reacted[]): void =>
      this.store.setState({ reactions, counting: countingWhileRunning(kit, entry, reactions) });
    list([]);
    const pour = startPour(kit, moment);
    this.play(POURS[MATERIALS[moment.vial.material].motion]);
    this.credit(kit, moment, []);
    let countedAt = 0;
    while (!pour.isOver && !this.clock.isSkipping) {
      await this.clock.hold(1);
      while (!pour.isOver && this.due < performance.now()) {
        pour.step();
        this.due += msPerTick / speed();
      }
      const reactions = pour.log.entries();
      const known = this.store.getState().reactions;
      const fresh = reactions.filter(({ id }) => !known.some((old) => old.id === id));
      for (const { id } of fresh) this.play(reactionSound(id));
      if (fresh.length > 0) this.credit(kit, moment, reactions);
      this.field.paint(pour.world.cells, pour.flights, pour.world.tick);
      const remaining = Math.ceil(pour.remaining * VIAL_LEVELS) / VIAL_LEVELS;
      if (remaining !== this.store.getState().remaining) this.store.setState({ remaining });
      if (fresh.length > 0 || (this.due - countedAt >= RECOUNT_MS && !isEqual(reactions, known))) {
        countedAt = this.due;
        list(reactions);
      }
    }
    this.credit(kit, moment, outcome.reactions);
    this.store.setState({ remaining: 0 });
    list(outcome.reactions);
  }

  /** Makes each catalyst jump once, as soon as it has had a hand in the pour. */
  private credit(kit: ActiveEffects, moment: Entry['moment'], reactions: readonly Reacted[]): void {
    const helpers = helpersIn(kit, moment, reactions);
    for (const id of helpers) if (!this.store.getState().helpers.includes(id)) this.jump(id);
    this.store.setState({ helpers });
  }

  private jump(id: CatalystId): void {
    this.store.setState(({ jumps }) => ({ jumps: { ...jumps, [id]: (jumps[id] ?? 0) + 1 } }));
  }

  private play(sound: Sound): void {
    if (!this.clock.isSkipping) playSound(sound);
  }

  private async pass(ms: number): Promise<void> {
    this.due += ms / speed();
    const wait = this.due - performance.now();
    if (wait > 0) await this.clock.hold(wait);
  }
}
