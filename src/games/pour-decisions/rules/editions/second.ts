import { difference } from 'es-toolkit';
import { BEAKER_IDS, BEAKERS } from '../content/beakers';
import { BOSS_IDS, BOSSES } from '../content/bosses';
import type { BossId } from '../content/bosses';
import { CATALYST_IDS, CATALYSTS } from '../content/catalysts';
import type { CatalystId } from '../content/catalysts';
import { ENCOUNTER_IDS, ENCOUNTERS } from '../content/encounters';
import { EXPERIMENTS } from '../content/experiments';
import { FITTING_IDS, FITTINGS } from '../content/fittings';
import { MATERIALS } from '../content/materials';
import { REACTIONS } from '../content/reactions';
import { STAKES } from '../content/stakes';
import { BOSS_TARGETS } from '../content/targets';
import { TOOL_IDS, TOOLS } from '../content/tools';
import { TUNING } from '../content/tuning';
import { UNLOCKS } from '../content/unlocks';
import { UPGRADE_IDS, UPGRADES } from '../content/upgrades';
import { ENCHANTMENT_IDS, VIAL_MODIFIERS } from '../content/vials';
import { DEFAULT_RULE_VALUES } from '../scoring/rule-values';
import type { Edition } from './edition';

/** Only the first edition offers these. Most only added a number, and the Carousel's six pours made too many setups. */
const RETIRED_CATALYSTS: readonly CatalystId[] = [
  'beehive',
  'cairn',
  'canary',
  'carousel',
  'coreSample',
  'earTrumpet',
  'iceTongs',
  'keystone',
  'piggyBank',
  'protractor',
  'slowDrip',
  'snowGlobe',
  'spiceRack',
  'weathervane',
];
const RETIRED_BOSSES: readonly BossId[] = ['censor', 'clamp', 'hourglass', 'taxman'];

export const second: Edition = {
  version: 2,
  storesVersion: true,
  beakers: BEAKERS,
  bosses: BOSSES,
  catalysts: CATALYSTS,
  encounters: ENCOUNTERS,
  fittings: FITTINGS,
  materials: MATERIALS,
  reactions: REACTIONS,
  tools: TOOLS,
  upgrades: UPGRADES,
  vialModifiers: VIAL_MODIFIERS,
  pools: {
    beakers: BEAKER_IDS,
    bosses: difference(BOSS_IDS, RETIRED_BOSSES),
    catalysts: difference(CATALYST_IDS, RETIRED_CATALYSTS),
    enchantments: ENCHANTMENT_IDS,
    encounters: ENCOUNTER_IDS,
    fittings: FITTING_IDS,
    tools: TOOL_IDS,
    upgrades: UPGRADE_IDS,
  },
  experiments: EXPERIMENTS,
  bossTargets: BOSS_TARGETS,
  stakes: STAKES,
  unlocks: UNLOCKS,
  terms: DEFAULT_RULE_VALUES,
  tuning: TUNING,
};
