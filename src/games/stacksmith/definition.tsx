import '@fontsource/grenze/latin-700.css';
import { omit } from 'es-toolkit';
import { lazy } from 'react';
import type { GameDefinition } from '../../ui/play/definition';
import { Thumbnail } from './art/Thumbnail';
import { career } from './career';
import { lockedBlueprints, stepUp } from './progress';
import { editions } from './rules/editions';
import type { Stacksmith } from './rules/game';
import { rules } from './rules/rules';
import { music } from './scene/music';
import { recordEarnings } from './ui/follow';
import { chosenSetup } from './ui/home/chosen-setup';

import { Home } from './ui/home/Home';
import { quickActions } from './ui/input/actions';
import { moodOf } from './ui/mood';
import { titleOf } from './ui/words';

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
  actions: [soloActions, quickActions, ...relayActions],
  music,
  moodOf,
  tutorial: {
    newMatch: () => ({
      setup: { tutorial: true, difficulty: 'apprentice', locked: lockedBlueprints(editions.newest) },
    }),
    teaches: ({ setup }) => setup.tutorial,
  },
  newMatch: () => ({
    setup: { ...omit(chosenSetup(editions.newest), ['partner']), locked: lockedBlueprints(editions.newest) },
  }),
  Home,
  Help: lazy(async () => ({ default: (await import('./ui/home/Help')).Help })),
  Settings: lazy(async () => ({ default: (await import('./ui/home/Settings')).Settings })),
  Scenery,
  online,
  pages: { library: lazy(async () => ({ default: (await import('./ui/home/LibraryPage')).LibraryPage })) },
  Screen,
  recordProgress: recordEarnings,
  thumbnail: (view) => <Thumbnail view={view} />,
  titleFor: (setup) => titleOf(editions.newest, setup),
  again({ setup: { online: _online, ...setup }, players }, { result }) {
    if (setup.versus || setup.mode || setup.short) return { setup, players };
    const harder = result?.shares?.[0] === 1 && stepUp(editions.newest, setup);
    return {
      setup: { ...setup, ...harder, tutorial: false, locked: lockedBlueprints(editions.newest) },
      players,
    };
  },
  isMilestone: (event) => rules.realTime.isMilestone(event),
  createBotWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
};
