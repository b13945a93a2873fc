import { mean, range } from 'es-toolkit';
import { beforeEach, describe, expect, it } from 'vitest';
import { mergeProgress } from '../../src/engine/career/merge';
import { Rng } from '../../src/engine/core/rng';
import { Analyst } from '../../src/games/royal-showdown/bots/analyst';
import { playedPlies } from '../../src/games/royal-showdown/formats/tree';
import { markAided, progress, recordProgress } from '../../src/games/royal-showdown/progress';
import { judge } from '../../src/games/royal-showdown/review/judgement';
import { isAsGood } from '../../src/games/royal-showdown/review/verdicts';
import { warningAbout } from '../../src/games/royal-showdown/review/warning';
import { tryMove } from '../../src/games/royal-showdown/rules/referee';
import {
  addMistakes,
  deck,
  dueCards,
  recordTry,
  scheduleOf,
  weaknessesOf,
} from '../../src/games/royal-showdown/training/deck';
import { mistakesIn } from '../../src/games/royal-showdown/training/mistakes';
import {
  CLUB,
  clubHistory,
  nextOpposition,
  ratingAfter,
} from '../../src/games/royal-showdown/training/rating';
import { shownRating } from '../../src/games/royal-showdown/ui/training/rating-text';
import { gamesIn, matchAfter } from './support';

const DAY = 86_400_000;
const analyst = new Analyst({ hint: 5000, review: 5000, secondLook: 10_000 });
const assess = (fen, san) => analyst.assess({ start: fen, plies: [] }, tryMove(fen, san));

function mistakesOf(pgn, side) {
  const [{ tree }] = gamesIn(pgn);
  const judgements = playedPlies(tree).map(({ san }, index) =>
    judge(tree.nodes[index], assess(tree.nodes[index].fen, san)),
  );
  return mistakesIn(tree, judgements, side);
}

beforeEach(() => {
  deck.update(deck.defaults);
  progress.update(progress.defaults);
});

describe('the deck', () => {
  const GAME = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 *';

  it('leaves out a position that the best move loses too', () => {
    const game = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3#';
    expect(Object.values(mistakesOf(game, 'w')).map(({ played }) => played)).toEqual(['Nxf7']);
  });

  it('takes one side’s blunders and missed wins, with their themes', () => {
    const mate = { themes: ['mate', 'mateIn1'], phase: 'opening' };
    expect(Object.values(mistakesOf(GAME, 'b'))).toMatchObject([
      { ...mate, played: 'Nf6', lastMove: 'd1h5' },
    ]);
    expect(Object.values(mistakesOf(GAME, 'w'))).toMatchObject([{ ...mate, played: 'Qf3', best: 'h5f7' }]);
  });

  it('brings a card back ever later when it is found, and soon when it is not', () => {
    const mistakes = mistakesOf(GAME, 'b');
    expect([addMistakes(mistakes, 'A game', DAY), addMistakes(mistakes, 'Again', DAY)]).toEqual([1, 0]);
    let now = DAY;
    const gaps = ['found', 'found', 'found', 'forgot'].map((recall) => {
      const [{ id }] = dueCards(deck.getState(), now);
      recordTry(id, recall, now);
      expect(dueCards(deck.getState(), now)).toEqual([]);
      const gap = scheduleOf(deck.getState())[0].dueAt - now;
      now += gap;
      return gap;
    });
    expect(gaps.slice(0, 3)).toEqual(gaps.slice(0, 3).toSorted((a, b) => a - b));
    expect(gaps[2]).toBeGreaterThan(20 * DAY);
    expect(gaps[3]).toBeLessThan(gaps[1]);
  });

  it('merges two devices’ cards and tries into one schedule', () => {
    addMistakes(mistakesOf(GAME, 'b'), 'A game', DAY);
    const [{ id }] = scheduleOf(deck.getState());
    recordTry(id, 'found', DAY);
    const here = deck.getState();
    deck.update({ tries: [[5 * DAY, id, 'found']] });
    addMistakes(mistakesOf(GAME, 'w'), 'A game', DAY);
    const there = deck.getState();
    recordTry(id, 'found', DAY);
    expect(scheduleOf(mergeProgress(here, there))).toEqual(scheduleOf(deck.getState()));
    expect(weaknessesOf(mergeProgress(there, here), ({ phase }) => [phase])).toMatchObject([
      { theme: 'opening', mistakes: 2 },
    ]);
  });

  it('accepts a move that is as good as the best, and no worse one', () => {
    const fen = '4k3/8/8/3r4/8/2N1N3/PP6/4K3 w - - 0 30';
    expect(['Ncxd5', 'Nexd5', 'a3'].map((san) => isAsGood(assess(fen, san)))).toEqual([true, true, false]);
  });
});

it('has the coach warn of a hung piece or a mate, and not of a trade', () => {
  const fen = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3';
  const warning = (san, at = fen) => warningAbout(at, assess(at, san));
  expect(warning('Nf6')).toBe('It allows Qxf7#, checkmate.');
  expect(warning('Qg5')).toMatch(/Qx/);
  expect(warning('g6')).toBeNull();
  expect(warning('Bxc6', 'r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4')).toBeNull();
});

describe('the club rating', () => {
  function finish(id, change = () => {}) {
    const timeline = matchAfter('f3 e5 g4 Qh4#');
    const players = [{ name: 'Clover', bot: 'level-2' }, { name: 'You' }];
    const moves = [...timeline.log];
    const match = {
      info: { id, setup: timeline.origin.setup, players },
      seats: [1],
      record: () => ({ moves }),
    };
    change(moves);
    recordProgress({ match, view: timeline.state });
    return progress.getState().ratedGames;
  }

  it('counts an unaided game once', () => {
    finish('one');
    expect(finish('one')).toEqual([[expect.any(Number), 'one', 550, 1]]);
    expect(ratingAfter(CLUB, progress.getState().ratedGames).rating).toBeGreaterThan(CLUB.start.rating);
  });

  it('is shown from the first win or draw, and counts the losses before it', () => {
    const games = [0, 0, 0.5, 0].map((score, at) => [at, `game ${at}`, 100, score]);
    expect(clubHistory(games.slice(0, 2))).toEqual([]);
    expect(clubHistory(games)).toEqual([ratingAfter(CLUB, games.slice(0, 3)), ratingAfter(CLUB, games)]);
    expect(clubHistory(games).map(shownRating)).toEqual([100, 100]);
  });

  it('leaves out a game with a hint, a coach or an undo', () => {
    markAided('hinted');
    finish('hinted');
    expect(finish('undone', (moves) => moves.push({ seat: 1, undo: 2 }))).toEqual([]);
  });

  it.each([250, 800, 1400, 2000, 2500])(
    'matches a player of %i within 20 games, if results follow Elo’s curve',
    (strength) => {
      const scores = range(60).flatMap((player) => {
        const rng = Rng.from(`${strength} ${player}`, 'results');
        const results = [];
        for (const game of range(30)) {
          const opposition = nextOpposition(results);
          results.push([
            game,
            `${game}`,
            opposition,
            Number(rng.chance(1 / (1 + 10 ** ((opposition - strength) / 400)))),
          ]);
        }
        return results.slice(20).map(([, , , score]) => score);
      });
      expect(Math.abs(mean(scores) - 0.5)).toBeLessThan(0.1);
    },
  );
});
