import { difference } from 'es-toolkit';
import { AUGMENT_IDS, AUGMENTS } from '../content/augments';
import { BARGAIN_IDS, BARGAINS } from '../content/bargains';
import { BIOME_IDS, BIOMES } from '../content/biomes';
import { BLUEPRINT_IDS, BLUEPRINTS } from '../content/blueprints';
import { BUILD_IDS, BUILDS } from '../content/builds';
import { CURSE_IDS, CURSES } from '../content/curses';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../content/difficulties';
import { BASE_TRAITS } from '../content/effect';
import { ENEMIES, ENEMY_IDS } from '../content/enemies';
import { ENEMY_RULES } from '../content/enemy-rules';
import { RELIC_IDS, RELICS, type RelicId } from '../content/relics';
import { MUTATION_IDS, SHAPE_CARDS, STARTING_SHAPES } from '../content/shapes';
import { SIGIL_IDS, SIGILS } from '../content/sigils';
import { SMITH_CARDS, SMITH_IDS } from '../content/smiths';
import { TIERS } from '../content/tiers';
import { TUNING } from '../content/tuning';
import { UPGRADE_IDS, UPGRADES } from '../content/upgrades';
import type { Edition } from './edition';

/** Only the first edition offers these, which only added a number. */
const RETIRED_RELICS: readonly RelicId[] = ['ratchet', 'assayScales'];

export const second: Edition = {
  version: 2,
  augments: AUGMENTS,
  bargains: BARGAINS,
  biomes: BIOMES,
  blueprints: BLUEPRINTS,
  builds: BUILDS,
  curses: CURSES,
  difficulties: DIFFICULTIES,
  enemies: ENEMIES,
  enemyRules: ENEMY_RULES,
  relics: RELICS,
  shapes: SHAPE_CARDS,
  sigils: SIGILS,
  smiths: SMITH_CARDS,
  tiers: TIERS,
  upgrades: UPGRADES,
  pools: {
    augments: AUGMENT_IDS,
    bargains: BARGAIN_IDS,
    biomes: BIOME_IDS,
    blueprints: BLUEPRINT_IDS,
    builds: BUILD_IDS,
    curses: CURSE_IDS,
    difficulties: DIFFICULTY_IDS,
    enemies: ENEMY_IDS,
    mutations: MUTATION_IDS,
    relics: difference(RELIC_IDS, RETIRED_RELICS),
    sigils: SIGIL_IDS,
    smiths: SMITH_IDS,
    startingShapes: STARTING_SHAPES,
    upgrades: UPGRADE_IDS,
  },
  traits: BASE_TRAITS,
  tuning: TUNING,
};
