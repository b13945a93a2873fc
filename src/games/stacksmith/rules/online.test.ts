import { describe, expect, it } from 'vitest';
import { newRun, toRound, winNow } from '../../../../tests/support/stacksmith';
import { predict } from '../../../engine/core/real-time';
import { Rng } from '../../../engine/core/rng';
import { bots } from '../bots/bots';
import { FORESIGHT } from './random-source';
import { rules } from './rules';

const READY = { type: 'ready', isReady: true };
const take = (offer) => ({ type: 'take', offer });
const fighting = () => newRun({ online: true }).play(READY, 0).play(READY, 1);
const awaited = (run) => rules.waitingOn(run.state);

describe('a vote', () => {
  it('is shown, can be changed, and decides nothing until both have voted', () => {
    const run = winNow(fighting());
    const { offers } = run.table.phase;
    run.play(take(0), 1).play(take(2), 1);
    expect(run.table).toMatchObject({ crew: { votes: [null, take(2)] }, run: { relics: [] } });
    expect(awaited(run)).toEqual([0]);
    run.play(take(2), 0);
    expect(run.table).toMatchObject({
      crew: { votes: [null, null], tiebreaker: 0 },
      run: { relics: [offers[2].relic] },
    });
  });

  it('that is split goes to each smith in turn', () => {
    const run = winNow(fighting());
    const [{ relic }] = run.table.phase.offers;
    run.play(take(0), 0).play(take(1), 1);
    expect(run.table.run.relics).toEqual([relic]);
    const { cards } = run.table.run;
    run.play({ type: 'skip' }, 1).play(take(0), 0);
    expect(run.table.run.cards).toEqual(cards);
    expect(run.events.filter(({ type }) => type === 'overruled').map(({ by }) => by)).toEqual([0, 1]);
  });

  it('can be left to the partner, but not by both', () => {
    const run = winNow(fighting()).play({ type: 'defer' }, 0);
    expect(run.refusalOf({ type: 'defer' }, 1)).toMatch(/left to you/);
    expect(run.play(take(1), 1).table.run.relics).toHaveLength(1);
  });

  it('is refused at once for something that cannot be done', () => {
    expect(winNow(fighting()).refusalOf(take(9), 0)).toMatch(/no such reward/);
    expect(fighting().refusalOf({ type: 'defer' }, 0)).toMatch(/cannot be done here/);
  });
});

describe('a pause', () => {
  it('lasts until both are ready, and still counts keys that were on their way', () => {
    const run = newRun({ online: true });
    expect(awaited(run)).toEqual([0, 1]);
    run.play(READY, 0).play(READY, 1);
    expect(rules.realTime.isPaused(run.table)).toBe(false);
    run.play(rules.realTime.absence(run.table, 1), 1).play('5d', 0);
    expect([rules.realTime.isPaused(run.table), run.table.stats.pieces]).toEqual([true, 1]);
  });

  it('lets the other go on alone after the grace period, and come back later', () => {
    const run = fighting().play({ type: 'ready', isReady: false }, 0);
    expect(run.refusalOf({ type: 'alone' }, 1, 10_000)).toMatch(/20 s more/);
    run.play({ type: 'alone' }, 1, 30_000).play('dd', 1);
    expect([run.table.stats.pieces, awaited(run)]).toEqual([2, [1]]);

    // The piece must not change hands under the one who is playing.
    expect(run.play(READY, 0).play('d', 1).fight.owner).toBe(1);
    expect(run.play(READY, 1).play('d', 1).fight.owner).toBe(0);
  });

  it('between fights leaves the choices to the one who went on', () => {
    const run = winNow(fighting()).play(take(0), 0).play({ type: 'alone' }, 0, 60_000);
    expect(run.refusalOf(take(0), 1)).toMatch(/gone on alone/);
    expect(run.play(take(0), 0).table.run.relics).toHaveLength(1);
    expect(awaited(run.play(READY, 1))).toEqual([0, 1]);
  });
});

describe('a client that knows only the view', () => {
  const withoutLots = (view) => JSON.stringify(view, (key, value) => (key === 'lots' ? undefined : value));

  it.each([
    ['a relay', () => newRun({ online: true, difficulty: 'master' })],
    ['versus', () => toRound(newRun({ versus: true, pace: 2 }))],
  ])('plays %s as the server does, for as many locks as its foresight', (_, start) => {
    const match = start();
    const { kind } = match.table.phase;
    const rng = Rng.from('foresight', 'bot');
    let guess = match.table;
    let locks = [0, 0];
    let wrongLots = 0;
    while (match.table.phase.kind === kind) {
      expect(withoutLots(guess)).toBe(withoutLots(match.table));
      if ((kind === 'fight' ? locks[0] + locks[1] : Math.max(...locks)) >= FORESIGHT) {
        wrongLots += Number(JSON.stringify(guess) !== JSON.stringify(match.table));
        guess = match.table;
        locks = [0, 0];
      }
      const seat = rng.pick(awaited(match));
      const move = bots.greedy.choose({ view: match.table, seat, rng });
      match.play(move, seat);
      const predicted = predict(rules, guess, { seat, move });
      guess = predicted.view;
      locks[seat] += predicted.events.filter(({ type }) => type === 'locked').length;
    }
    expect(wrongLots).toBeGreaterThan(0);
    expect(match.events.map(({ type }) => type)).toContain('cursed');
  });
});
