import { describe, it } from 'vitest';
import { rulebook } from '../../src/games/rulebook';
import { hiddenCards } from '../games/hidden-cards';
import { turnClock } from '../games/turn-clock';
import { twoBoards } from '../games/two-boards';
import { CHECKS } from './checks';

const games = [...rulebook, hiddenCards, turnClock, twoBoards];

// Each game's file in subjects/ lists the setups to try, and the values that a viewer must not see.
const subjects = await Promise.all(
  games.map(async (game) => {
    const { setups, secrets } = await import(`./subjects/${game.rules.id}.ts`);
    return setups.map((setup) => [`${game.rules.id} ${JSON.stringify(setup)}`, { game, setup, secrets }]);
  }),
);

describe.each(subjects.flat())('%s', (_name, subject) => {
  it.each(Object.entries(CHECKS))('%s', (_title, check) => {
    check(subject);
  });
});
