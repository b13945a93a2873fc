import { editions } from '../../src/games/stacksmith/rules/editions';
import { rules } from '../../src/games/stacksmith/rules/rules';
import { startingRun } from '../../src/games/stacksmith/rules/run/starting-run';
import { HEIGHT, masksOf } from '../../src/games/stacksmith/rules/well/board';
import { spawned } from '../../src/games/stacksmith/rules/well/piece';

const FAR_OFF = 100_000;

/** A run in a state that a test has made up, played through the real rules. */
class Sandbox {
  events = [];

  constructor(state) {
    this.state = state;
  }

  get table() {
    return this.state.table;
  }

  get fight() {
    return this.table.phase;
  }

  /** The stack as it looks, top row first. */
  get picture() {
    return this.fight.rows.toReversed();
  }

  get lastLock() {
    return this.events.findLast(({ type }) => type === 'locked');
  }

  set(change) {
    this.state = { ...this.state, table: { ...this.table, ...change } };
    return this;
  }

  /** The reason that a move is refused, if it is. */
  refusalOf(move, seat = this.fight.owner ?? 0, ms = 0) {
    return rules.apply(this.state, seat, move, ms).refused;
  }

  play(move, seat = this.fight.owner ?? 0, ms = 0) {
    const step = rules.apply(this.state, seat, rules.schemas.move.parse(move), ms);
    if (step.refused) throw new Error(step.refused);
    this.state = step.state;
    this.events.push(...step.events);
    return this;
  }
}

export function newRun(setup = {}, seed = 'sandbox') {
  return new Sandbox(rules.start(rules.schemas.setup.parse(setup), seed, rules.version));
}

export function bagWith(shape, augment = null) {
  return [
    ...startingRun(editions.newest).cards.filter((card) => card.shape !== shape),
    { shape, halves: 2, augment },
  ];
}

/** A fight against a tough enemy whose curse is far off. `picture` is the stack, top row first. */
export function fightWith({ picture = [], shape = 'T', piece, setup, run, curse, ...fight } = {}) {
  const sandbox = newRun(setup);
  const rows = picture.toReversed();
  return sandbox.set({
    run: { ...sandbox.table.run, cards: bagWith(shape), ...run },
    phase: {
      ...sandbox.fight,
      rows,
      health: 10_000,
      focus: [],
      piece: { ...spawned(masksOf(rows), shape, HEIGHT - (run?.scars ?? 0)), ...piece },
      incantation: { ...sandbox.fight.incantation, landsAt: FAR_OFF, ...curse },
      ...fight,
    },
  });
}

/** Wins the fight in hand with one blow, leaving `picture` on the board. */
export function winNow(sandbox, picture = []) {
  const rows = ['LLLL....LLLL', ...picture.toReversed()];
  const piece = { shape: 'I', turn: 0, x: 4, y: -2 };
  const stage = sandbox.table.run.path.length === sandbox.table.map.length ? 2 : 0;
  return sandbox.set({ phase: { ...sandbox.fight, rows, piece, stage, health: 1 } }).play('d');
}

export function topOut(sandbox) {
  const rows = Array(HEIGHT).fill('.LLLLLLLLLLL');
  return sandbox
    .set({ phase: { ...sandbox.fight, rows, piece: { shape: 'O', turn: 0, x: 5, y: HEIGHT } } })
    .play('d');
}

/** Wins every fight and skips every choice until the run's phase is of a kind. */
export function advanceTo(sandbox, kind) {
  while (sandbox.table.phase.kind !== kind) {
    const { phase, map, run } = sandbox.table;
    if (phase.kind === 'fight') winNow(sandbox);
    else if (phase.kind !== 'map') sandbox.play({ type: 'skip' });
    else {
      const lanes = map[run.path.length - 1]?.[run.path.at(-1)].next ?? [0];
      const lane = lanes.find((open) => map[run.path.length][open].kind === 'forge') ?? lanes[0];
      sandbox.play({ type: 'travel', lane });
    }
  }
  return sandbox;
}

/** Passes every pick of a versus draft. */
export function toRound(duel) {
  while (duel.table.phase.kind === 'draft') duel.play({ type: 'skip' }, duel.table.phase.turns[0]);
  return duel;
}

/** A versus round, with changes to the first seat's board and side, and to the other's board. */
export function roundWith(board, side = {}, otherBoard = {}) {
  const duel = toRound(newRun({ versus: true }));
  const { phase, sides } = duel.table;
  const boards = [board, otherBoard].map((change, seat) => ({ ...phase.boards[seat], ...change }));
  return duel.set({ phase: { ...phase, boards }, sides: sides.with(0, { ...sides[0], ...side }) });
}
