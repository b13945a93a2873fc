import type { Standing } from '../../engine/core/contract';
import type { MatchInfo } from '../../engine/core/match';
import type { NewMatch } from '../../engine/host/new-record';
import type { GameDefinition } from '../../ui/play/definition';
import type { Theme } from '../../ui/theme';
import { stacksActions } from './actions';
import { BACKGROUND } from './art/palette';
import { career } from './career';
import { recordProgress } from './progress';
import { editions } from './rules/editions';
import { MODE_NAMES } from './rules/ending';
import { rules } from './rules/rules';
import { scenarioOf } from './rules/scenario';
import { isEdited } from './rules/setup';
import type { Setup } from './rules/setup';
import type { Stacks } from './rules/state';
import { TablePerformer } from './scene/table-performer';
import { music } from './sound';
import { EditPage } from './ui/EditPage';
import { Help } from './ui/Help';
import { Home } from './ui/Home';
import { LookSettings } from './ui/LookSettings';
import { PuzzlesPage } from './ui/PuzzlesPage';
import { Screen } from './ui/Screen';
import { Thumbnail } from './ui/Thumbnail';
import { narrate } from './words';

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
    scenarioOf(editions.newest, setup)?.name ?? (isEdited(setup) ? 'Edited Classic' : MODE_NAMES[setup.mode])
  );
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
  tutorial: {
    newMatch: () => ({ setup: { mode: 'tutorial' } }),
    teaches: ({ setup }) => setup.mode === 'tutorial',
    next: () => ({ setup: {} }),
  },
  newMatch: () => ({ setup: {} }),
  Home,
  Help,
  Scenery: () => <div className="stacks-table size-full" />,
  Settings: LookSettings,
  pages: { puzzles: PuzzlesPage, edit: EditPage },
  Screen,
  createPerformer: (match) => new TablePerformer(match),
  narrate: ({ events, snapshot }, { info }) => narrate(events, snapshot.view, info.players),
  recordProgress,
  thumbnail: ({ stacks }) => <Thumbnail stacks={stacks} />,
  titleFor,
  again,
  createBotWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
};
