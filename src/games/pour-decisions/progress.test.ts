import { beforeEach, expect, it, vi } from 'vitest';
import { after, cleared, roundWith } from '../../../tests/support/pour-decisions';
import { chosenSetup, highestStake, profile, recordProgress, runOn } from './progress';
import { UNLOCKS } from './rules/content/unlocks';
import { codeOfPuzzle } from './rules/puzzle/encode';
import { PUZZLES } from './workshop/puzzles';
import { editions } from './rules/editions';
import { ALL_UNLOCKS } from './rules/setup';
import { preferences } from './ui/preferences';

const stored = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
});

const lose = (id) => recordProgress(id, roundWith().table, [{ type: 'lost' }]);
const win = (id, setup) =>
  recordProgress(id, after(cleared(roundWith({ round: 24 }, setup)), { type: 'collect' }).table, [
    { type: 'won' },
  ]);

beforeEach(() => {
  profile.update(profile.defaults);
  preferences.update(preferences.defaults);
});

it('opens one unlock for each run, however often it ends', () => {
  preferences.update({ beaker: 'flask' });
  win('first');
  lose('first');
  expect(chosenSetup(editions.newest)).toMatchObject({ unlocks: 1, beaker: 'beaker' });
  lose('second');
  expect(chosenSetup(editions.newest)).toMatchObject({ unlocks: 2, beaker: 'flask' });
  for (const { id } of UNLOCKS) lose(id);
  expect(chosenSetup(editions.newest).unlocks).toBe(ALL_UNLOCKS);
});

it('opens a stake only by a win on the one before', () => {
  win('a link', { stake: 5 });
  lose('a loss');
  expect(highestStake(editions.newest)).toBe(1);
  win('earned', { stake: 1 });
  expect(highestStake(editions.newest)).toBe(2);
});

it('opens every unlock and stake at a word, and closes them again', () => {
  preferences.update({ isAllOpen: true, stake: 8 });
  expect(chosenSetup(editions.newest)).toMatchObject({ unlocks: ALL_UNLOCKS, stake: 8 });
  preferences.update({ isAllOpen: false });
  expect(chosenSetup(editions.newest)).toMatchObject({ unlocks: 0, stake: 1 });
});

it('plays a typed seed the same whatever has been unlocked', () => {
  const typed = () => runOn(chosenSetup(editions.newest), 'typed');
  const before = typed();
  lose('first');
  expect(typed()).toEqual(before);
  expect(runOn(chosenSetup(editions.newest), undefined).setup.unlocks).toBe(1);
});

it('keeps a shipped puzzle as solved, and opens no unlock for it', () => {
  const table = { ...roundWith().table, setup: { puzzle: codeOfPuzzle(PUZZLES[4]) } };
  recordProgress('failed', table, [{ type: 'finished' }]);
  expect(profile.getState().solved).toEqual([]);
  recordProgress('solved', table, [{ type: 'solved' }]);
  expect(profile.getState()).toMatchObject({ solved: [5], runs: [] });
});

it('counts nothing from a run that cannot be lost', () => {
  recordProgress('rehearsal', roundWith({}, { rehearsal: true }).table, [{ type: 'won' }]);
  expect(profile.getState()).toEqual(profile.defaults);
});
