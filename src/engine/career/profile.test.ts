import { beforeEach, expect, it } from 'vitest';
import { turnClock } from '../../../tests/games/turn-clock';
import { recordFor, startTimeline } from '../../../tests/support/records';
import { LocalMatch } from '../match/local-match';
import { dayOf } from './days';
import { awardsOf, profile, rankedAttempt, resultsOf } from './profile';
import { currentStreak, daysPlayed, longestStreak } from './streaks';
import { trackCareer } from './tracking';

const career = {
  score: { name: 'turns', of: ({ view }) => view.turns },
  modeOf: () => 'Plain',
  tallyOf: () => ({}),
  achievements: [{ id: 'ten', isEarned: ({ view }) => view.total >= 10 }],
};

beforeEach(() => profile.update(profile.defaults));

/** Counts to 21 in threes, which the first seat wins. */
async function playOut(seats) {
  const local = new LocalMatch(turnClock.rules, recordFor(startTimeline(turnClock.rules)), {});
  const match = {
    info: local.info,
    seats,
    snapshot: () => local.snapshot(),
    subscribe: (listener) => local.subscribe(listener),
  };
  const earned = [];
  trackCareer('game', career, match, ({ id }) => earned.push(id));
  for (let turn = 0; turn < 7; turn++) await local.submit(turn % 2, { add: 3 });
  return { local, earned };
}

it('awards an achievement once, and counts a game that is taken back and finished again once', async () => {
  const { local, earned } = await playOut([0]);
  expect(resultsOf(profile.getState())).toMatchObject([{ game: 'game', share: 1, score: 7 }]);
  await local.undo(0);
  await local.submit(0, { add: 2 });
  await local.submit(1, { add: 1 });
  expect(resultsOf(profile.getState())).toMatchObject([{ share: 0, score: 8 }]);
  expect([earned, [...awardsOf(profile.getState(), 'game').keys()]]).toEqual([['ten'], ['ten']]);
});

it('gives a shared screen no wins or achievements, and a spectator nothing', async () => {
  await playOut([]);
  expect(profile.getState()).toEqual(profile.defaults);
  await playOut([0, 1]);
  expect(profile.getState()).toMatchObject({ results: [{ share: null }], awards: [] });
});

it('ranks the earlier of two devices’ attempts at a daily, and every game on an issued seed', () => {
  const attempt = (match, period, at) => ({ match, game: 'game', period, at });
  const attempts = [
    attempt('late', '2027-01-01', 9),
    attempt('early', '2027-01-01', 1),
    attempt('a', 'all-time', 2),
    attempt('b', 'all-time', 3),
  ];
  expect(['late', 'early', 'a', 'b', 'other'].filter((match) => rankedAttempt({ attempts }, match))).toEqual([
    'early',
    'a',
    'b',
  ]);
});

it('counts a streak in finished UTC days, across a month’s end, and until a whole day is missed', () => {
  expect(dayOf(Date.parse('2027-03-01T23:30:00-05:00'))).toBe('2027-03-02');
  const periods = ['2027-02-20', '2027-02-27', '2027-02-28', '2027-03-01', '2027-03-02'];
  const attempts = periods.map((period) => ({ match: period, game: 'game', period }));
  const days = daysPlayed({ attempts, results: attempts.slice(0, -1) }, 'game');
  expect(['2027-03-01', '2027-03-02', '2027-03-03'].map((today) => currentStreak(days, today))).toEqual([
    3, 3, 0,
  ]);
  expect(longestStreak(days)).toBe(3);
});
