import { range } from 'es-toolkit';
import { expect } from 'vitest';
import { isRefusal, viewEvents } from '../../src/engine/core/contract';
import { canonicalJson, hashOf } from '../../src/engine/core/hash';
import { recordText, replay, resume } from '../../src/engine/core/record';
import { parseRecordFile, readRecord } from '../../src/engine/core/record-reader';
import { Rng } from '../../src/engine/core/rng';
import { playOut } from '../../src/engine/core/simulation';
import { recordFor, startTimeline } from '../support/records';

const SEED = 'a-secret-seed-of-some-length';
const MAX_STEPS = 400;

function deepFreeze(value) {
  if (value === null || typeof value !== 'object' || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

/** The opening of a match in which the bots take turns, time passes, and deadlines sometimes fall. */
function playSteps({ game: { rules, bots }, setup }) {
  const rng = Rng.from(SEED, 'conformance');
  const timeline = startTimeline(rules, setup, SEED);
  const steps = [];
  while (steps.length < MAX_STEPS && rules.waitingOn(timeline.state).length > 0) {
    const before = deepFreeze(timeline.state);
    const seat = rng.pick(rules.waitingOn(before));
    const bot = rng.chance(0.5) ? bots.greedy : bots.random;
    const chosen = {
      seat,
      ms: rng.between(0, 400),
      move: bot.choose({ view: rules.view(before, seat), seat, rng }),
    };
    const deadline = rules.deadline?.(before);
    const entry = deadline && chosen.ms >= deadline.ms ? deadline : chosen;
    const step = timeline.play(entry.seat, entry.move, entry.ms);
    expect(step).not.toHaveProperty('refused');
    steps.push({ ...entry, before, ...step, log: [...timeline.log] });
  }
  return { timeline, steps };
}

const played = new WeakMap();

function playedOnce(subject) {
  if (!played.has(subject)) played.set(subject, playSteps(subject));
  return played.get(subject);
}

function reopened(rules, record) {
  return readRecord(rules, parseRecordFile(recordText(record)));
}

export function checkSameSeedSameHash(subject) {
  expect(hashOf(playSteps(subject).timeline.state)).toBe(hashOf(playedOnce(subject).timeline.state));
}

export function checkReplay(subject) {
  const { rules } = subject.game;
  const record = reopened(rules, recordFor(playedOnce(subject).timeline));
  expect(hashOf(replay(rules, record).state)).toBe(record.hash);
}

export function checkSaveAndLoad(subject) {
  const { rules } = subject.game;
  let timeline = startTimeline(rules, subject.setup, SEED);
  for (const { seat, move, ms, state, events } of playedOnce(subject).steps) {
    timeline = resume(rules, reopened(rules, recordFor(timeline)));
    expect(timeline.play(seat, move, ms).events).toEqual(events);
    expect(hashOf(timeline.state)).toBe(hashOf(state));
  }
}

/** Spoilt copies of a legal move. They do not come from the game's schema, as that is what is tested. */
function malformedCopies(move) {
  const wrongKinds = [null, undefined, 7, true, [], [move], { not: 'a move' }];
  if (typeof move === 'string') return [...wrongKinds, `${move}§`];
  const wrongFields = Object.keys(move).map((field) => ({ ...move, [field]: { not: 'a value' } }));
  return [...wrongKinds, ...wrongFields, { ...move, notAField: 1 }];
}

export function checkMalformedMoves(subject) {
  const timeline = startTimeline(subject.game.rules, subject.setup, SEED);
  for (const { seat, move, ms } of playedOnce(subject).steps) {
    const before = timeline.state;
    for (const copy of malformedCopies(move)) expect(timeline.play(seat, copy, ms)).toHaveProperty('refused');
    expect(timeline.state).toBe(before);
    timeline.play(seat, move, ms);
  }
}

/** Each move that was played is tried from every seat that was not awaited. */
export function checkTurnOrder(subject) {
  const { rules } = subject.game;
  const { timeline, steps } = playedOnce(subject);
  const seats = rules.seats(timeline.origin.setup);
  for (const { before, move } of steps.filter((step) => !subject.mayInterrupt?.(step.move, step.before))) {
    const idle = range(seats).filter((seat) => !rules.waitingOn(before).includes(seat));
    for (const seat of idle) expect(rules.apply(before, seat, move, 0)).toHaveProperty('refused');
  }
  for (const seat of [-1, 0.5, seats]) expect(timeline.play(seat, steps[0].move)).toHaveProperty('refused');
}

export function checkIllegalMoves(subject) {
  const { rules } = subject.game;
  const tries = playedOnce(subject).steps.flatMap(({ before, seat }) =>
    subject.illegalMoves(before, seat).map((move) => ({ before, seat, move })),
  );
  expect(tries).not.toEqual([]);
  for (const { before, seat, move } of tries) {
    expect(rules.apply(before, seat, rules.schemas.move.parse(move), 0)).toHaveProperty('refused');
  }
}

/** Moves from other moments and other seats may or may not be legal. */
export function checkStrayMoves(subject) {
  const { rules } = subject.game;
  const { timeline, steps } = playedOnce(subject);
  const rng = Rng.from(SEED, 'stray');
  const seats = rules.seats(timeline.origin.setup);
  for (const { before } of steps) {
    // The state is frozen, so a rule that wrote to it would throw.
    const outcome = rules.apply(before, rng.between(0, seats - 1), rng.pick(steps).move, 0);
    if (isRefusal(outcome)) expect(outcome.refused).toMatch(/\w/);
    else expect(rules.schemas.state.safeParse(outcome.state).error).toBeUndefined();
  }
}

export function checkBotsFinish(subject) {
  const { rules, bots } = subject.game;
  for (const bot of [bots.random, bots.greedy]) {
    const timeline = startTimeline(rules, subject.setup, SEED);
    const seats = range(rules.seats(timeline.origin.setup));
    playOut(
      timeline,
      seats.map(() => bot),
    );
    const { result, scores } = rules.standing(timeline.state);
    expect(result?.reason).toMatch(/\w/);
    expect(scores).toHaveLength(seats.length);
    expect(rules.deadline?.(timeline.state) ?? null).toBeNull();
    for (const { seat, move } of playedOnce(subject).steps.slice(0, 20)) {
      expect(timeline.play(seat, move)).toHaveProperty('refused');
    }
  }
}

export function checkSecrets(subject) {
  const { rules } = subject.game;
  const { timeline, steps } = playedOnce(subject);
  for (const viewer of ['spectator', ...range(rules.seats(timeline.origin.setup))]) {
    for (const { state, events } of steps) {
      const view = rules.view(state, viewer);
      const told = canonicalJson([view, viewEvents(rules, events, viewer)]);
      expect(told).not.toContain(SEED);
      for (const secret of subject.secrets(state, viewer)) expect(told).not.toContain(canonicalJson(secret));
      expect(rules.view(rules.imagine(view, 'imagined'), viewer)).toEqual(view);
    }
  }
}

function checkUndo(subject) {
  const { rules } = subject.game;
  const { timeline, steps } = playedOnce(subject);
  for (const { seat, before, state, log } of steps.slice(0, 40)) {
    const saved = resume(rules, { ...timeline.origin, moves: log, state });
    const allowed = saved.undoable(seat);
    expect(saved.undo(seat, allowed + 1)).toHaveProperty('refused');
    if (allowed === 0) continue;
    expect(hashOf(saved.undo(seat).state)).toBe(hashOf(before));
    expect(hashOf(replay(rules, recordFor(saved)).state)).toBe(hashOf(before));
  }
}

export const CHECKS = {
  'the same seed gives the same hash': checkSameSeedSameHash,
  'the log, with its runs joined, replays to the hash': checkReplay,
  'saving and loading at any move changes nothing': checkSaveAndLoad,
  'malformed moves are refused': checkMalformedMoves,
  'moves out of turn are refused': checkTurnOrder,
  'illegal moves are refused': checkIllegalMoves,
  'any well-formed move gives a reason or a valid state, and changes nothing in place': checkStrayMoves,
  'bots finish, and then nothing more can be played': checkBotsFinish,
  'views and events hold no secrets': checkSecrets,
  'an undo restores the hash and replays': checkUndo,
};
