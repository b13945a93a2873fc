import { AUGMENT_IDS, AUGMENTS } from '../content/augments';
import { BLUEPRINT_IDS, BLUEPRINTS } from '../content/blueprints';
import { BUILD_IDS, BUILDS } from '../content/builds';
import { CURSE_IDS, CURSES } from '../content/curses';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../content/difficulties';
import { BASE_TRAITS } from '../content/effect';
import { ENEMIES, ENEMY_IDS } from '../content/enemies';
import { RELIC_IDS, RELICS } from '../content/relics';
import { MUTATION_IDS, SHAPE_CARDS, STARTING_SHAPES } from '../content/shapes';
import { SIGIL_IDS, SIGILS } from '../content/sigils';
import { TUNING } from '../content/tuning';
import { UPGRADE_IDS, UPGRADES } from '../content/upgrades';
import type { Edition } from './edition';

export const second: Edition = {
  version: 2,
  augments: AUGMENTS,
  blueprints: BLUEPRINTS,
  builds: BUILDS,
  curses: CURSES,
  difficulties: DIFFICULTIES,
  enemies: ENEMIES,
  relics: RELICS,
  shapes: SHAPE_CARDS,
  sigils: SIGILS,
  upgrades: UPGRADES,
  pools: {
    augments: AUGMENT_IDS,
    blueprints: BLUEPRINT_IDS,
    builds: BUILD_IDS,
    curses: CURSE_IDS,
    difficulties: DIFFICULTY_IDS,
    enemies: ENEMY_IDS,
    mutations: MUTATION_IDS,
    relics: RELIC_IDS,
    sigils: SIGIL_IDS,
    startingShapes: STARTING_SHAPES,
    upgrades: UPGRADE_IDS,
  },
  traits: BASE_TRAITS,
  tuning: TUNING,
};
