import { itemAt } from '../../engine/core/arrays';
import { hasWon } from '../../engine/core/career';
import type { Achievement, Career, Play } from '../../engine/core/career';
import { BUILDINGS } from './rules/content/buildings';
import { BUILDING_KINDS } from './rules/content/cards';
import type { BuildingKind } from './rules/content/cards';
import { LANDMARK_IDS } from './rules/content/places';
import { countOf } from './rules/goods';
import type { Clan, HarvestHallow } from './rules/schemas';
import { scoresOf } from './rules/scoring';
import type { Score } from './rules/scoring';
import { placesIn } from './rules/table';
import { MAX_PLAYERS, ROUNDS } from './rules/tuning';

type Village = Play<HarvestHallow>;

function clanOf({ view, seat }: Village): Clan {
  return itemAt(view.clans, seat);
}

function scoreOf({ view, seat }: Village): Score {
  return itemAt(scoresOf(view), seat);
}

function owned(play: Village, kind: BuildingKind): number {
  return clanOf(play).buildings.filter(({ id }) => BUILDINGS[id].kind === kind).length;
}

function wasLastAfterRound({ view, seat }: Village, round: number): boolean {
  const scores = view.history[round - 1] ?? [];
  return scores.length > 2 && scores.every((score, other) => other === seat || score > itemAt(scores, seat));
}

const achievements: readonly Achievement<HarvestHallow>[] = [
  {
    id: 'well-fed',
    name: 'Second Helpings',
    emblem: 'leaf',
    text: 'Feed your clan in full at every feast.',
    isEarned: (play) => clanOf(play).fullFeasts === ROUNDS,
  },
  {
    id: 'lean',
    name: 'Lean Years',
    emblem: 'hourglass',
    text: 'Win although your clan went 3 Food short.',
    isEarned: (play) => hasWon(play) && clanOf(play).hunger >= 3,
  },
  {
    id: 'no-farms',
    name: 'Foragers',
    emblem: 'shield',
    text: 'Win without building a Farm.',
    isEarned: (play) => hasWon(play) && owned(play, 'farm') === 0,
  },
  {
    id: 'every-kind',
    name: 'A Proper Village',
    emblem: 'star',
    text: 'Own a building of every kind.',
    isEarned: (play) => BUILDING_KINDS.every((kind) => owned(play, kind) > 0),
  },
  {
    id: 'trade',
    name: 'Open All Hours',
    emblem: 'gem',
    text: 'Earn 25 points from Workshops and Venues in one game.',
    isEarned: (play) => scoreOf(play).trade >= 25,
  },
  {
    id: 'wanderer',
    name: 'Wanderer',
    emblem: 'key',
    text: 'Send a worker to every landmark in one game.',
    isEarned: (play) =>
      LANDMARK_IDS.every((id) => !placesIn(play.view).includes(id) || clanOf(play).visited.includes(id)),
  },
  {
    id: 'comeback',
    name: 'Late Bloomer',
    emblem: 'flame',
    text: 'Win from last place after round 4, against two clans or more.',
    isEarned: (play) => hasWon(play) && wasLastAfterRound(play, 4),
  },
  {
    id: 'hard',
    name: 'Elder of the Hallow',
    emblem: 'crown',
    text: 'Beat three Hard bots.',
    isEarned: (play) =>
      hasWon(play) && play.players.filter(({ bot }) => bot === 'strong').length === MAX_PLAYERS - 1,
  },
];

export const career: Career<HarvestHallow> = {
  score: { name: 'points', of: (play) => scoreOf(play).total },
  modeOf: ({ setup }) => `${setup.players} clans`,
  tallyOf: (play) => ({ Buildings: clanOf(play).buildings.length, 'Full feasts': clanOf(play).fullFeasts }),
  achievements,
  contest: {
    terms: 'three clans, dealt at random, against two Normal bots',
    setupFor: () => ({ players: 3 }),
    rivals: [
      { name: 'Bramble', bot: 'greedy' },
      { name: 'Sorrel', bot: 'greedy' },
    ],
    tieBreak: { name: 'more goods left', of: (play) => 0 - countOf(clanOf(play).goods) },
  },
};
