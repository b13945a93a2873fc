import type { Standing } from '../../engine/core/contract';
import type { MatchInfo } from '../../engine/match/match';
import type { NewMatch } from '../../engine/match/new-record';
import type { GameDefinition } from '../../ui/play/definition';
import type { Theme } from '../../ui/theme';
import { BACKGROUND } from './art/palette';
import { Thumbnail } from './art/Thumbnail';
import { career } from './career';
import { nextLevel, recordProgress } from './progress';
import { editions } from './rules/editions';
import { modeName } from './rules/ending';
import { journeyLevelOf, scenarioOf } from './rules/editions/queries';
import { rules } from './rules/rules';
import type { Setup } from './rules/setup';
import type { Stacks } from './rules/state';
import { StacksPerformer } from './scene/performer';
import { music } from './scene/music';
import { stacksActions } from './ui/actions';
import { EditPage } from './ui/home/EditPage';
import { Help } from './ui/home/Help';
import { Home } from './ui/home/Home';
import { LookSettings } from './ui/home/LookSettings';
import { PuzzlesPage } from './ui/home/PuzzlesPage';
import { MapPage } from './ui/journey/MapPage';
import { Screen } from './ui/Screen';
import { moodOf } from './ui/mood';
import { levelsPageFor } from './ui/pages';
import css from './ui/styles.module.css';
import { narrate } from './ui/words';

const theme: Theme = {
  scheme: 'dark',
  colours: {
    page: BACKGROUND,
    surface: '#272847',
    raised: '#3a3c68',
    line: '#6568a0',
    ink: '#ffffff',
    muted: '#bfc1e6',
    accent: '#ffc312',
    'on-accent': '#241a00',
    danger: '#ffa3ab',
  },
};

function titleFor(setup: Setup): string {
  return (
    (scenarioOf(editions.newest, setup) ?? journeyLevelOf(editions.newest, setup))?.name ?? modeName(setup)
  );
}

function nextJourneyLevel(): NewMatch {
  return { setup: { mode: 'journey', level: nextLevel() } };
}

function again({ setup, seed, players }: MatchInfo<Stacks>, { result }: Standing): NewMatch {
  if (setup.mode === 'daily') return { setup, seed: seed ?? undefined };
  const isRematch = setup.mode === 'hotseat' && result !== null;
  return { players, setup: isRematch ? { ...setup, opener: 1 - setup.opener } : setup };
}

export const definition: GameDefinition<Stacks> = {
  rules,
  career,
  title: 'Stacks',
  theme,
  actions: [stacksActions],
  music,
  moodOf,
  tutorial: {
    newMatch: () => ({ setup: { mode: 'tutorial' } }),
    teaches: ({ setup }) => setup.mode === 'tutorial',
    next: nextJourneyLevel,
  },
  newMatch: nextJourneyLevel,
  Home,
  Help,
  Scenery: () => <div className={`${css.table} size-full`} />,
  Settings: LookSettings,
  pages: {
    puzzles: PuzzlesPage,
    edit: EditPage,
    'journey/:world?': MapPage,
  },
  levelsPageFor,
  Screen,
  createPerformer: (match) => new StacksPerformer(match),
  narrate: ({ events, snapshot }, { info }) => narrate(events, snapshot.view, info.players),
  recordProgress,
  thumbnail: ({ stacks }) => <Thumbnail stacks={stacks} />,
  titleFor,
  again,
  createBotWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
};
