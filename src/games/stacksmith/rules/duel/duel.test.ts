import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newRun, roundWith, toRound } from '../../../../../tests/support/stacksmith';
import { SIGIL_IDS } from '../content/sigils';
import { editions } from '../editions';
import { rules } from '../rules';
import { HEIGHT } from '../well/board';
import { beatsOf } from '../well/keys';
import { FLIGHT_TICKS } from './tuning';

const FLAT_I = { shape: 'I', turn: 0, x: 4, y: 10 };
const UPRIGHT_I = { shape: 'I', turn: 1, x: 9, y: 10 };
const shaft = (rows, letter = 'L') => [...Array(rows).fill(`${letter.repeat(11)}.`), 'L...........'];
const TOPPED = { rows: Array(HEIGHT).fill('.LLLLLLLLLLL'), piece: { shape: 'O', turn: 0, x: 5, y: HEIGHT } };

const boards = (duel) => duel.table.phase.boards;
const types = (duel) => duel.events.map(({ type }) => type);

function pass(duel, ticks) {
  for (let tick = 0; tick < ticks; tick++) duel.play('1', 0).play('1', 1);
  return duel;
}

function loseRound(duel, seat) {
  const round = toRound(duel).table.phase;
  duel.set({ phase: { ...round, boards: round.boards.with(seat, { ...round.boards[seat], ...TOPPED }) } });
  return duel.play('d', seat).play('1', 1 - seat);
}

describe('the draft', () => {
  it('goes one, two, one over the same six cards, each of which is taken once', () => {
    const duel = newRun({ versus: true });
    const { offers, turns } = duel.table.phase;
    const [first] = turns;
    expect(turns).toEqual([first, 1 - first, 1 - first, first]);
    expect(offers.map(({ card }) => card.type)).toEqual(['sigil', 'sigil', 'relic', 'relic', 'add', 'boost']);
    expect(duel.refusalOf({ type: 'take', offer: 0 }, 1 - first)).toMatch(/rival’s pick/);
    duel.play({ type: 'take', offer: 0 }, first);
    expect(duel.refusalOf({ type: 'take', offer: 0 }, 1 - first)).toMatch(/not on the table/);
    duel.play({ type: 'take', offer: 2 }, 1 - first).play({ type: 'take', offer: 4 }, 1 - first);
    duel.play({ type: 'skip' }, first);

    const { sides, phase } = duel.table;
    expect(phase.kind).toBe('round');
    expect(sides[first].sigils).toEqual([offers[0].card.sigil]);
    expect(sides[1 - first].loadout.relics).toEqual([offers[2].card.relic]);
    expect(sides.map(({ loadout }) => loadout.cards.length)).toEqual(first === 0 ? [7, 8] : [8, 7]);
  });

  it('deals equal bags the same pieces', () => {
    const duel = toRound(newRun({ versus: true }));
    for (let piece = 0; piece < 8; piece++) {
      duel.play('d', 0).play('d', 1);
      expect(boards(duel)[1].queue).toEqual(boards(duel)[0].queue);
    }
  });
});

describe('a clear', () => {
  it('keeps in the crucible what does not make a whole row', () => {
    const duel = roundWith({ rows: ['LLLL....LLLL', 'L...........'], piece: FLAT_I }).play('d', 0);
    expect(boards(duel)[0].crucible).toBe(12);
    expect(boards(duel)[1].bolts).toEqual([]);
  });

  it('sends junk that is announced a flight later, and lands where it was marked', () => {
    const duel = pass(roundWith({ rows: shaft(4), piece: UPRIGHT_I }), 5).play('d', 0);
    const power = Math.floor(88 / editions.newest.tuning.rowCost.first);
    expect(boards(duel)[1].bolts).toMatchObject([{ curse: 'rubble', power, arrivesAt: 5 + FLIGHT_TICKS }]);
    expect(boards(pass(duel, FLIGHT_TICKS - 1))[1].incantations).toEqual([]);
    const [{ columns, landsAt }] = boards(pass(duel, 1))[1].incantations;
    expect(boards(pass(duel, landsAt - 6 - FLIGHT_TICKS))[1].rows).toEqual([]);
    expect(boards(pass(duel, 1))[1].rows.map((row) => row.indexOf('.'))).toEqual(columns);
    expect(columns).toHaveLength(power);
  });

  it.each([
    [2, 0, 1],
    [5, 2, 0],
  ])('of 3 rows meets %i that are coming: %i stay, and %i are sent', (power, staying, sent) => {
    const columns = [0, 1, 2, 3, 4].slice(0, power);
    const incantations = [{ curse: 'rubble', power, columns, startedAt: 0, landsAt: 180, isWarded: false }];
    const duel = roundWith({ rows: shaft(4), piece: UPRIGHT_I, incantations }).play('d', 0);
    expect(boards(duel)[0].incantations.flatMap((coming) => coming.columns)).toHaveLength(staying);
    expect(boards(duel)[0].sent).toBe(sent);
    expect(types(duel)).toContain('parried');
  });

  const WEDGED = { rows: ['LLLL.LLLLLLL', 'LLL...LLL..L', 'LLLL........'], hasTurned: true };
  const HIGH = [...Array(7).fill('.LLLLLLLLLLL'), ...shaft(2)];
  const CLEARS = [
    { kind: 'of one line', board: { rows: shaft(1) }, sends: [] },
    { kind: 'of two', board: { rows: shaft(2) }, sends: ['spike', 'smoke'] },
    { kind: 'of three', board: { rows: shaft(3) }, sends: ['slagTide', 'lid'] },
    { kind: 'of junk', board: { rows: shaft(2, '#') }, sends: ['spike', 'smoke', 'mirror'] },
    { kind: 'in a combo', board: { rows: shaft(1), streak: 2 }, sends: ['cork', 'counterfeit'] },
    {
      kind: 'by a spin',
      board: { ...WEDGED, piece: { shape: 'T', turn: 2, x: 3, y: 0 } },
      sends: ['shear', 'rust'],
    },
    { kind: 'high up', board: { rows: HIGH }, sends: ['spike', 'smoke', 'cinderRain', 'leadFoot'] },
  ];
  it.each(CLEARS)('$kind sends the sigils that ask for it', ({ board, sends }) => {
    const duel = roundWith({ piece: UPRIGHT_I, ...board }, { sigils: SIGIL_IDS }).play('d', 0);
    const sent = boards(duel)[1].bolts.map(({ curse }) => curse);
    expect(sent.filter((curse) => curse !== 'rubble')).toEqual(sends);
  });

  it('has been tried above with every sigil', () => {
    expect(new Set(CLEARS.flatMap(({ sends }) => sends))).toEqual(new Set(SIGIL_IDS));
  });
});

describe('two boards', () => {
  it('cannot part by a whole flight', () => {
    const duel = roundWith({}).play('500', 0);
    expect(boards(duel)[0].tick).toBe(FLIGHT_TICKS - 1);
    expect(rules.waitingOn(duel.state)).toEqual([1]);
    expect(duel.refusalOf('1', 0)).toMatch(/waiting for the other/);
  });

  it('reach the same state in whatever order their moves arrive', () => {
    const stretch = fc.array(fc.constantFrom('Ll', 'Rr', 'c', '20Ll', '40c'), {
      minLength: 15,
      maxLength: 25,
    });
    const clearing = { rows: shaft(4), piece: UPRIGHT_I };

    function playInOrder(scripts, wishes) {
      const duel = roundWith(clearing, { sigils: ['lid'] }, clearing);
      const left = scripts.map(beatsOf);
      for (let turn = 0; ; turn++) {
        const able = rules.waitingOn(duel.state).filter((seat) => left[seat].length > 0);
        if (able.length === 0) return duel;
        const seat = able[wishes[turn % wishes.length] % able.length];
        duel.play(left[seat].shift(), seat);
      }
    }

    fc.assert(
      fc.property(stretch, stretch, fc.array(fc.nat(1), { minLength: 1 }), (first, second, wishes) => {
        const scripts = [`d${first.join('')}x400`, `30d${second.join('')}x400`];
        const [early, ...others] = [[0], [1], wishes].map((order) => playInOrder(scripts, order));
        expect(types(early)).toContain('cursed');
        for (const other of others) expect(other.state).toEqual(early.state);
      }),
      { numRuns: 10 },
    );
  });

  it('give the round to the one that lasts more ticks, though it is heard to top out first', () => {
    const duel = roundWith({ ...TOPPED, tick: 20 }, {}, TOPPED).play('d', 0);
    expect(rules.waitingOn(duel.state)).toEqual([1]);
    expect(duel.play('5d', 1).table.results).toMatchObject([{ winner: 0, ticks: 5 }]);
  });

  it('that top out on one tick give it to the one that sent more', () => {
    const duel = roundWith(TOPPED, {}, { ...TOPPED, sent: 1 });
    expect(duel.play('d', 0).play('d', 1).table.results[0].winner).toBe(1);
  });
});

describe('a match', () => {
  it('is the best of three, and the loser of a round picks first', () => {
    const duel = loseRound(newRun({ versus: true }), 1);
    expect(duel.table.phase.turns[0]).toBe(1);
    expect(loseRound(duel, 0).table.phase.turns[0]).toBe(0);
    expect(rules.standing(duel.state)).toMatchObject({ scores: [1, 1], result: null });
    expect(rules.standing(loseRound(duel, 0).state)).toMatchObject({
      scores: [1, 2],
      result: { shares: [0, 1] },
    });
  });

  it('can be claimed online, once the other has been awaited for the grace period', () => {
    const duel = toRound(newRun({ versus: true, online: true })).play({ type: 'ready', isReady: true }, 0);
    expect(duel.refusalOf({ type: 'alone' }, 0, 29_000)).toMatch(/1 s more/);
    expect(duel.refusalOf({ type: 'alone' }, 1, 30_000)).toMatch(/waiting for you/);
    expect(rules.standing(duel.play({ type: 'alone' }, 0, 30_000).state).result.shares).toEqual([1, 0]);
    expect(roundWith({}).play('99', 0).refusalOf({ type: 'alone' }, 0, 99_000)).toMatch(/only for online/);
  });
});
