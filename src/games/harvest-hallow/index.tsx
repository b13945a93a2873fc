import '@fontsource/fraunces/latin-700.css';
import './ui/styles/index.css';
import type { ReactElement } from 'react';
import type { GameDefinition } from '../../ui/game/definition';
import { GameShell } from '../../ui/game/GameShell';
import { career } from './career';
import { rules } from './rules';
import type { HarvestHallow } from './rules/schemas';
import { MUSIC } from './scene/sounds';
import { villageActions } from './ui/actions';
import { Thumbnail } from './ui/art/Thumbnail';
import { Help } from './ui/Help';
import { Home } from './ui/Home';
import { online, Scenery } from './ui/online';
import { Screen } from './ui/Screen';
import { matchFor, seating } from './ui/seating';
import { TUTORIAL, TUTORIAL_SEED } from './ui/tutorial';

const game: GameDefinition<HarvestHallow> = {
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
  tutorial: TUTORIAL,
  Home,
  Help,
  Scenery,
  online,
  screen: (match) => <Screen match={match} />,
  thumbnail: (view) => <Thumbnail table={view} />,
  // The tutorial's opponent is too weak to meet twice.
  again: ({ seed, setup, players }) =>
    seed === TUTORIAL_SEED ? matchFor(seating.getState()) : { setup, players },
  titleFor: ({ players }) => `A village of ${players} clans`,
  createBotWorker: () => new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }),
};

export default function HarvestHallowGame(): ReactElement {
  return <GameShell game={game} />;
}
