import type { Augment, AugmentId } from '../content/augments';
import type { Bargain, BargainId } from '../content/bargains';
import type { Biome, BiomeId } from '../content/biomes';
import type { Blueprint, BlueprintId } from '../content/blueprints';
import type { Build, BuildId } from '../content/builds';
import type { Curse, CurseId } from '../content/curses';
import type { Difficulty, DifficultyId } from '../content/difficulties';
import type { Traits } from '../content/effect';
import type { Enemy, EnemyId } from '../content/enemies';
import type { EnemyRule, EnemyRuleId } from '../content/enemy-rules';
import type { Relic } from '../content/relic';
import type { RelicId } from '../content/relics';
import type { Shape, ShapeId } from '../content/shapes';
import type { Sigil, SigilId } from '../content/sigils';
import type { Smith, SmithId } from '../content/smiths';
import type { Tier } from '../content/tiers';
import type { Tuning } from '../content/tuning';
import type { Upgrade, UpgradeId } from '../content/upgrades';

/** Everything that the rules, bots and screens of one rules version draw on. */
export interface Edition {
  readonly version: number;
  readonly augments: Readonly<Record<AugmentId, Augment>>;
  readonly bargains: Readonly<Record<BargainId, Bargain>>;
  readonly biomes: Readonly<Record<BiomeId, Biome>>;
  readonly blueprints: Readonly<Record<BlueprintId, Blueprint>>;
  readonly builds: Readonly<Record<BuildId, Build>>;
  readonly curses: Readonly<Record<CurseId, Curse>>;
  readonly difficulties: Readonly<Record<DifficultyId, Difficulty>>;
  readonly enemies: Readonly<Record<EnemyId, Enemy>>;
  readonly enemyRules: Readonly<Record<EnemyRuleId, EnemyRule>>;
  readonly relics: Readonly<Record<RelicId, Relic>>;
  readonly shapes: Readonly<Record<ShapeId, Shape>>;
  readonly sigils: Readonly<Record<SigilId, Sigil>>;
  readonly smiths: Readonly<Record<SmithId, Smith>>;
  readonly tiers: readonly Tier[];
  readonly upgrades: Readonly<Record<UpgradeId, Upgrade>>;
  /** The ids that can come up, in the order that random draws count on. */
  readonly pools: {
    readonly augments: readonly AugmentId[];
    readonly bargains: readonly BargainId[];
    readonly biomes: readonly BiomeId[];
    readonly blueprints: readonly BlueprintId[];
    readonly builds: readonly BuildId[];
    readonly curses: readonly CurseId[];
    readonly difficulties: readonly DifficultyId[];
    readonly enemies: readonly EnemyId[];
    readonly mutations: readonly ShapeId[];
    readonly relics: readonly RelicId[];
    readonly sigils: readonly SigilId[];
    readonly smiths: readonly SmithId[];
    readonly startingShapes: readonly ShapeId[];
    readonly upgrades: readonly UpgradeId[];
  };
  readonly traits: Readonly<Traits>;
  readonly tuning: Tuning;
}
