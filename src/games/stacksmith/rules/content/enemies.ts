import { keysOf } from '../../../../engine/core/arrays';
import type { Edition } from '../editions/edition';
import type { BuildId } from './builds';
import type { CurseId } from './curses';

export type Rank = 'caster' | 'elite' | 'boss';

export interface Enemy {
  readonly name: string;
  readonly rank: Rank;
  readonly taunt: string;
  /** In percent of what is usual at its place on the map. */
  readonly health: number;
  /** The build that its rewards favour. */
  readonly spoils: BuildId;
  /** A deck for each phase, cast in a shuffled order until it is spent. */
  readonly decks: readonly (readonly CurseId[])[];
}

const TABLE = {
  imp: {
    name: 'Cinder Imp',
    rank: 'caster',
    health: 100,
    spoils: 'heavy',
    taunt: 'Nice stack. Shame if it caught fire.',
    decks: [['slagTide', 'cinderRain', 'rubble', 'spike']],
  },
  toad: {
    name: 'Slag Toad',
    rank: 'caster',
    health: 105,
    spoils: 'well',
    taunt: 'The tide comes in. It always comes in.',
    decks: [['slagTide', 'slagTide', 'rubble', 'leadFoot']],
  },
  moth: {
    name: 'Rust Moth',
    rank: 'caster',
    health: 90,
    spoils: 'chain',
    taunt: 'Such lovely iron. Just a nibble.',
    decks: [['rust', 'rubble', 'slagTide', 'smoke']],
  },
  witch: {
    name: 'Soot Witch',
    rank: 'caster',
    health: 100,
    spoils: 'heat',
    taunt: 'What you cannot see, you cannot plan for.',
    decks: [['smoke', 'cinderRain', 'rubble', 'slagTide']],
  },
  fox: {
    name: 'Coiner Fox',
    rank: 'caster',
    health: 95,
    spoils: 'spin',
    taunt: 'Every piece genuine. You have my word.',
    decks: [['counterfeit', 'mirror', 'rubble', 'slagTide']],
  },
  golem: {
    name: 'Kiln Golem',
    rank: 'caster',
    health: 100,
    spoils: 'heavy',
    taunt: 'LID. GOES. ON.',
    decks: [['lid', 'slagTide', 'ironSkin', 'rubble']],
  },
  owl: {
    name: 'Clockwork Owl',
    rank: 'caster',
    health: 95,
    spoils: 'chain',
    taunt: 'You are precisely one column out.',
    decks: [['shear', 'leadFoot', 'rubble', 'slagTide']],
  },
  kettle: {
    name: 'Kettle Djinn',
    rank: 'caster',
    health: 100,
    spoils: 'well',
    taunt: 'You wished for a long piece? How sad.',
    decks: [['cork', 'spike', 'slagTide', 'rubble']],
  },

  armour: {
    name: 'The Empty Armour',
    rank: 'elite',
    health: 115,
    spoils: 'well',
    taunt: 'No one wears me. No one ever will.',
    decks: [['ironSkin', 'lid', 'rubble', 'slagTide', 'spike']],
  },
  basilisk: {
    name: 'Crucible Basilisk',
    rank: 'elite',
    health: 115,
    spoils: 'heat',
    taunt: 'Hold ssstill. It only ssstings once.',
    decks: [['rust', 'slagTide', 'rubble', 'counterfeit', 'cinderRain']],
  },

  king: {
    name: 'The Furnace King',
    rank: 'boss',
    health: 100,
    spoils: 'heat',
    taunt: 'All metal comes back to me in the end.',
    decks: [
      ['slagTide', 'cinderRain', 'rubble'],
      ['slagTide', 'lid', 'leadFoot', 'rubble'],
      ['slagTide', 'rubble', 'spike', 'ironSkin', 'rubble'],
    ],
  },
  queen: {
    name: 'The Quench Queen',
    rank: 'boss',
    health: 100,
    spoils: 'spin',
    taunt: 'Everything that glows, I cool.',
    decks: [
      ['slagTide', 'mirror', 'rubble', 'cork'],
      ['rubble', 'shear', 'smoke', 'slagTide'],
      ['slagTide', 'rust', 'counterfeit', 'rubble'],
    ],
  },
} satisfies Record<string, Enemy>;

export type EnemyId = keyof typeof TABLE;
export const ENEMIES: Readonly<Record<EnemyId, Enemy>> = TABLE;
export const ENEMY_IDS = keysOf(ENEMIES);

export function enemiesOfRank(edition: Edition, rank: Rank): EnemyId[] {
  return edition.pools.enemies.filter((id) => edition.enemies[id].rank === rank);
}
