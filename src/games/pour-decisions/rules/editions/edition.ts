import type { Beaker, BeakerId } from '../content/beakers';
import type { Boss, BossId } from '../content/bosses';
import type { CatalystId } from '../content/catalysts';
import type { Catalyst } from '../content/catalysts/catalyst';
import type { Described } from '../content/effect';
import type { Encounter, EncounterId } from '../content/encounters';
import type { Experiment } from '../content/experiments';
import type { Fitting, FittingId } from '../content/fittings';
import type { Material, MaterialId } from '../content/materials';
import type { Reaction, ReactionId } from '../content/reactions';
import type { Tool, ToolId } from '../content/tools';
import type { Tuning } from '../content/tuning';
import type { Unlock } from '../content/unlocks';
import type { UpgradeId } from '../content/upgrades';
import type { EnchantmentId, VialModifierId } from '../content/vials';
import type { RuleValues } from '../scoring/rule-values';

/** Everything that the rules, bots and screens of one rules version draw on. */
export interface Edition {
  readonly version: number;
  /** Whether its tables have the field `version`. */
  readonly storesVersion: boolean;
  readonly beakers: Readonly<Record<BeakerId, Beaker>>;
  readonly bosses: Readonly<Record<BossId, Boss>>;
  readonly catalysts: Readonly<Record<CatalystId, Catalyst>>;
  readonly encounters: Readonly<Record<EncounterId, Encounter>>;
  readonly fittings: Readonly<Record<FittingId, Fitting>>;
  readonly materials: Readonly<Record<MaterialId, Material>>;
  readonly reactions: Readonly<Record<ReactionId, Reaction>>;
  readonly tools: Readonly<Record<ToolId, Tool>>;
  readonly upgrades: Readonly<Record<UpgradeId, Described>>;
  readonly vialModifiers: Readonly<Record<VialModifierId, Described>>;
  /** The ids that can come up, in the order that random draws count on. */
  readonly pools: {
    readonly beakers: readonly BeakerId[];
    readonly bosses: readonly BossId[];
    readonly catalysts: readonly CatalystId[];
    readonly enchantments: readonly EnchantmentId[];
    readonly encounters: readonly EncounterId[];
    readonly fittings: readonly FittingId[];
    readonly tools: readonly ToolId[];
    readonly upgrades: readonly UpgradeId[];
  };
  readonly experiments: readonly Experiment[];
  readonly bossTargets: readonly number[];
  readonly stakes: readonly Described[];
  readonly unlocks: readonly Unlock[];
  readonly terms: Readonly<RuleValues>;
  readonly tuning: Tuning;
}
