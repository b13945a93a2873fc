import { readdirSync } from 'node:fs';
import { describe, it } from 'vitest';
import { hiddenCards } from '../games/hidden-cards';
import { turnClock } from '../games/turn-clock';
import { twoBoards } from '../games/two-boards';
import { CHECKS } from './checks';

const folders = readdirSync('src/games', { withFileTypes: true }).filter((entry) => entry.isDirectory());
const modules = await Promise.all(folders.map(({ name }) => import(`../../src/games/${name}/headless.ts`)));
const games = [...modules.flatMap(Object.values), hiddenCards, turnClock, twoBoards];

// Each game's file in subjects/ gives the setups to try, what a viewer must not see, and moves that must be refused.
const subjects = await Promise.all(
  games.map(async (game) => {
    const { setups, ...facts } = await import(`./subjects/${game.rules.id}.ts`);
    return setups.map((setup) => [`${game.rules.id} ${JSON.stringify(setup)}`, { game, setup, ...facts }]);
  }),
);

describe.each(subjects.flat())('%s', (_name, subject) => {
  it.each(Object.entries(CHECKS))('%s', (_title, check) => {
    check(subject);
  });
});
