import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { example } from '../../src/games/example/headless';
import { hiddenCards } from '../games/hidden-cards';
import { turnClock } from '../games/turn-clock';
import { twoBoards } from '../games/two-boards';
import * as checks from './checks';
import { illegalMoves } from './subjects/example';
import { secrets } from './subjects/hidden-cards';

function faulty(game, fault, hidden = () => []) {
  return { game: { ...game, rules: { ...game.rules, ...fault } }, setup: {}, secrets: hidden };
}

const pig = example.rules;
const cards = hiddenCards.rules;
const clock = turnClock.rules;

describe('the conformance suite catches', () => {
  it('chance that is not from the seed', () => {
    let deals = 0;
    const subject = faulty(hiddenCards, { start: (setup) => cards.start(setup, String(deals++)) });
    expect(() => checks.checkSameSeedSameHash(subject)).toThrow(/to be/);
  });

  it('a rule that writes to its state', () => {
    const apply = (state, ...rest) => clock.apply(Object.assign(state, { total: state.total + 1 }), ...rest);
    expect(() => checks.checkStrayMoves(faulty(turnClock, { apply }))).toThrow(/read only/);
  });

  it('rules that allow a move out of turn', () => {
    const apply = (state, seat, ...rest) => pig.apply({ ...state, turn: seat }, seat, ...rest);
    expect(() => checks.checkTurnOrder(faulty(example, { apply }))).toThrow(/property "refused"/);
  });

  it('rules that allow an illegal move', () => {
    const apply = (state, ...rest) => pig.apply({ ...state, atRisk: state.atRisk || 1 }, ...rest);
    const subject = { ...faulty(example, { apply }), illegalMoves };
    expect(() => checks.checkIllegalMoves(subject)).toThrow(/property "refused"/);
  });

  it.each([
    ['anything', z.unknown()],
    ['unknown fields', z.looseObject({ add: z.int().optional(), flag: z.boolean().optional() })],
  ])('a schema that takes %s as a move', (_name, move) => {
    const apply = (state, seat, given, ms) => clock.apply(state, seat, given ?? { add: 1 }, ms);
    const subject = faulty(turnClock, { apply, schemas: { ...clock.schemas, move } });
    expect(() => checks.checkMalformedMoves(subject)).toThrow(/property "refused"/);
  });

  it('state that a save would lose', () => {
    const start = (setup) => ({ ...clock.start(setup), seen: new Set() });
    expect(() => checks.checkSaveAndLoad(faulty(turnClock, { start }))).toThrow(/plain JSON/);
  });

  it('a secret in a view', () => {
    const view = (state, viewer) => ({ ...cards.view(state, viewer), deck: state.deck });
    expect(() => checks.checkSecrets(faulty(hiddenCards, { view }, secrets))).toThrow(/not to contain/);
  });

  it('a secret in an event', () => {
    const subject = faulty(hiddenCards, { viewEvent: (event) => event }, secrets);
    expect(() => checks.checkSecrets(subject)).toThrow(/not to contain/);
  });

  it('a join that changes the result', () => {
    const join = (first, next) => ({ ticks: first.ticks + next.ticks, changes: first.changes });
    expect(() => checks.checkReplay(faulty(twoBoards, { join }))).toThrow(/do not lead to/);
  });

  it('play after the end', () => {
    const apply = (state, seat, ...rest) =>
      clock.apply({ ...state, winner: null, turns: seat }, seat, ...rest);
    expect(() => checks.checkBotsFinish(faulty(turnClock, { apply }))).toThrow(/refused/);
  });
});
