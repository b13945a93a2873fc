import type { Augment, AugmentId } from '../content/augments';
import type { Blueprint, BlueprintId } from '../content/blueprints';
import type { Build, BuildId } from '../content/builds';
import type { Curse, CurseId } from '../content/curses';
import type { Difficulty, DifficultyId } from '../content/difficulties';
import type { Traits } from '../content/effect';
import type { Enemy, EnemyId } from '../content/enemies';
import type { Relic, RelicId } from '../content/relics';
import type { Shape, ShapeId } from '../content/shapes';
import type { Sigil, SigilId } from '../content/sigils';
import type { Tuning } from '../content/tuning';
import type { Upgrade, UpgradeId } from '../content/upgrades';

/** Everything that the rules, bots and screens of one rules version draw on. */
export interface Edition {
  readonly version: number;
  readonly augments: Readonly<Record<AugmentId, Augment>>;
  readonly blueprints: Readonly<Record<BlueprintId, Blueprint>>;
  readonly builds: Readonly<Record<BuildId, Build>>;
  readonly curses: Readonly<Record<CurseId, Curse>>;
  readonly difficulties: Readonly<Record<DifficultyId, Difficulty>>;
  readonly enemies: Readonly<Record<EnemyId, Enemy>>;
  readonly relics: Readonly<Record<RelicId, Relic>>;
  readonly shapes: Readonly<Record<ShapeId, Shape>>;
  readonly sigils: Readonly<Record<SigilId, Sigil>>;
  readonly upgrades: Readonly<Record<UpgradeId, Upgrade>>;
  /** The ids that can come up, in the order that random draws count on. */
  readonly pools: {
    readonly augments: readonly AugmentId[];
    readonly blueprints: readonly BlueprintId[];
    readonly builds: readonly BuildId[];
    readonly curses: readonly CurseId[];
    readonly difficulties: readonly DifficultyId[];
    readonly enemies: readonly EnemyId[];
    readonly mutations: readonly ShapeId[];
    readonly relics: readonly RelicId[];
    readonly sigils: readonly SigilId[];
    readonly startingShapes: readonly ShapeId[];
    readonly upgrades: readonly UpgradeId[];
  };
  readonly traits: Readonly<Traits>;
  readonly tuning: Tuning;
}
