import '@fontsource/grenze/latin-700.css';
import type { GameDefinition } from '../../ui/play/definition';
import { Thumbnail } from './art/Thumbnail';
import { career } from './career';
import { lockedBlueprints } from './progress';
import { editions } from './rules/editions';
import type { Stacksmith } from './rules/game';
import { rules } from './rules/rules';
import { seatsOf } from './rules/setup';
import { music } from './scene/music';
import { recordBlueprints } from './ui/follow';
import { Help } from './ui/home/Help';
import { Home } from './ui/home/Home';
import { LibraryPage } from './ui/home/LibraryPage';
import { Settings } from './ui/home/Settings';
import { chosenDifficulty } from './ui/home/use-difficulty';
import { relayActions, soloActions } from './ui/input/actions';
import { online, Scenery } from './ui/online/lobby';
import { Screen } from './ui/Screen';

export const definition: GameDefinition<Stacksmith> = {
  rules,
  career,
  title: 'Stacksmith',
  theme: {
    scheme: 'dark',
    displayFont: 'Grenze, Georgia, serif',
    colours: {
      page: '#170f14',
      surface: '#281b20',
      raised: '#412d2f',
      line: '#86653f',
      ink: '#fdf1dc',
      muted: '#d2bca6',
      accent: '#f4bd4f',
      'on-accent': '#2a1705',
      danger: '#ff9d8a',
    },
  },
  actions: [soloActions, ...relayActions],
  music,
  tutorial: {
    newMatch: () => ({
      setup: { tutorial: true, difficulty: 'apprentice', locked: lockedBlueprints(editions.newest) },
    }),
    teaches: ({ setup }) => setup.tutorial,
  },
  newMatch: () => ({ setup: { difficulty: chosenDifficulty(), locked: lockedBlueprints(editions.newest) } }),
  Home,
  Help,
  Settings,
  Scenery,
  online,
  pages: { library: LibraryPage },
  Screen,
  recordProgress: recordBlueprints,
  thumbnail: (view) => <Thumbnail view={view} />,
  titleFor: (setup) =>
    setup.versus
      ? 'Versus'
      : `${editions.newest.difficulties[setup.difficulty].name} ${seatsOf(setup) > 1 ? 'relay' : 'run'}`,
  again: ({ setup: { online: _online, ...setup }, players }) => ({
    setup: setup.versus ? setup : { ...setup, tutorial: false, locked: lockedBlueprints(editions.newest) },
    players,
  }),
  createBotWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
  isMilestone: (event) => rules.realTime.isMilestone(event),
};
