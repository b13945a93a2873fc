import { lazy } from 'react';
import type { GameDefinition } from '../../ui/play/definition';
import { Diagram } from './art/Diagram';
import { DISPLAY_FONT } from './art/display-font';
import { Scenery } from './art/Study';
import { career } from './career';
import { chosenSetup, discoveries, recordProgress } from './progress';
import { editions } from './rules/editions';
import type { PourDecisions } from './rules/game';
import { rules } from './rules/rules';
import { isSingleBeaker } from './rules/setup';
import { music } from './scene/music';
import { PourPerformer } from './scene/performer';
import { benchActions, handActions, sandboxActions } from './ui/actions';
import { DeferredHelp, DeferredSettings } from './ui/deferred/Deferred';
import { Home } from './ui/home/Home';
import { moodOf } from './ui/mood';
import { preferences } from './ui/preferences';
import { Screen } from './ui/Screen';
import { share } from './ui/links';
import { narrate, titleOf } from './ui/words';

export const definition: GameDefinition<PourDecisions> = {
  rules,
  career,
  earnsAchievements: () => !preferences.getState().isAllOpen,
  Scenery,
  title: 'Pour Decisions',
  theme: {
    scheme: 'light',
    displayFont: DISPLAY_FONT,
    colours: {
      page: '#e6d6b0',
      surface: '#f7edd4',
      raised: '#e9d7ac',
      line: '#9a8158',
      ink: '#2b2018',
      muted: '#63513b',
      accent: '#b23a1e',
      'on-accent': '#fff7e4',
      danger: '#96200f',
    },
  },
  actions: [benchActions, handActions, sandboxActions],
  music,
  moodOf,
  tutorial: {
    newMatch: () => ({
      seed: 'first light',
      setup: { tutorial: true, unlocks: chosenSetup(editions.newest).unlocks },
    }),
    teaches: ({ setup }) => setup.tutorial,
  },
  newMatch: () => ({ setup: chosenSetup(editions.newest) }),
  Home,
  Help: DeferredHelp,
  Settings: DeferredSettings,
  pages: {
    codex: lazy(async () => ({ default: (await import('./ui/home/CodexPage')).CodexPage })),
    sandbox: lazy(() => import('./ui/workshop/SandboxPage')),
    'puzzles/:number?': lazy(() => import('./ui/workshop/PuzzlesPage')),
  },
  Screen,
  createPerformer: (match) => new PourPerformer(match.snapshot().view),
  narrate: ({ events, snapshot }) => narrate(snapshot.view, events),
  recordProgress: ({ match, view, events }) =>
    discoveries.setState(recordProgress(match.info.id, view, events), true),
  thumbnail: ({ setup, bench }) => <Diagram beaker={setup.beaker} grid={bench.grid} className="size-full" />,
  titleFor: (setup) => titleOf(editions.newest, setup),
  again: ({ setup }) => ({
    setup: isSingleBeaker(setup)
      ? setup
      : { ...setup, tutorial: false, unlocks: chosenSetup(editions.newest).unlocks },
  }),
  share,
};
