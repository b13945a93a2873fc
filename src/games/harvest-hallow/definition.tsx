import '@fontsource/fraunces/latin-700.css';
import type { GameDefinition } from '../../ui/play/definition';
import { Thumbnail } from './art/Thumbnail';
import { career } from './career';
import { recordProgress } from './progress';
import { SCENARIOS } from './rules/content/variants';
import { rules } from './rules/rules';
import type { HarvestHallow, Setup } from './rules/schemas';
import { VillagePerformer } from './scene/performer';
import { MUSIC } from './scene/sounds';
import { villageActions } from './ui/actions';

import { Help } from './ui/home/Help';
import { Home } from './ui/home/Home';
import { matchFor, playersFor, seating } from './ui/home/seating';
import { moodOf } from './ui/mood';
import { narrate } from './ui/narration';
import { online, Scenery } from './ui/online';
import { Screen } from './ui/Screen';
import { TUTORIAL, TUTORIAL_SEED } from './ui/tutorial';

function titleFor({ players, festival, short, scenario = 0 }: Setup): string {
  if (short) return 'Short game';
  return SCENARIOS[scenario - 1]?.name ?? `A ${festival ? 'festival' : 'village'} of ${players} clans`;
}

export const definition: GameDefinition<HarvestHallow> = {
  rules,
  career,
  title: 'Harvest-Hallow',
  theme: {
    scheme: 'light',
    colours: {
      page: '#f5f5dc',
      surface: '#fffff0',
      raised: '#ecdfae',
      line: '#a9a48b',
      ink: '#2f4f4f',
      muted: '#505d6b',
      accent: '#4a7c59',
      'on-accent': '#ffffff',
      danger: '#ab2f22',
    },
    displayFont: 'Fraunces, Georgia, serif',
  },
  actions: [villageActions],
  music: MUSIC,
  moodOf,
  tutorial: {
    newMatch: () => TUTORIAL,
    teaches: ({ seed, players }) => seed === TUTORIAL_SEED && players.filter(({ bot }) => !bot).length === 1,
  },
  newMatch: () => matchFor(seating.getState()),
  playersFor,
  Home,
  Help,
  Scenery,
  online,
  Screen,
  createPerformer: (match) => new VillagePerformer(match),
  narrate: ({ events, snapshot }) => events.map((happening) => narrate(snapshot.view, happening)).join(' '),
  recordProgress,
  thumbnail: (view) => <Thumbnail table={view} />,
  // A rematch after the tutorial uses a stronger opponent.
  again: ({ seed, setup, players }) =>
    seed === TUTORIAL_SEED ? matchFor(seating.getState()) : { setup, players },
  titleFor,
  createBotWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
};
