import { keysOf } from '../../../../engine/core/arrays';
import type { Gear, Landing, Perk, Traits } from '../content/effect';
import type { Weights } from '../content/effect';
import type { ShapeId } from '../content/shapes';
import type { Edition } from '../editions/edition';
import type { Cell } from '../well/geometry';
import { cellsOf, formOf, settled } from '../well/piece';
import type { Loadout } from '../well/well';
import type { Piece } from '../well/well';

export interface NamedPerk extends Perk {
  readonly name: string;
}

/** A smith's gear and perks, gathered for the fight to consult. */
export interface ActiveEffects {
  readonly edition: Edition;
  readonly traits: Traits;
  readonly gear: readonly Gear[];
  readonly bag: Weights;
  /** The first row of the stack that is above the heat line. */
  readonly heatRow: number;
  readonly perks: ReadonlyMap<ShapeId, readonly NamedPerk[]>;
}

// A loadout is never changed, only replaced, and it stays the same object for a whole fight.
const kits = new WeakMap<Loadout, ActiveEffects>();

function gather(edition: Edition, { cards, relics, upgrades, scars, tier = 0 }: Loadout): ActiveEffects {
  const gear = [
    ...relics.map((id) => edition.relics[id]),
    ...upgrades.map((id) => edition.upgrades[id]),
    ...edition.tiers.slice(0, tier),
  ];
  const traits = { ...edition.traits };
  for (const item of gear) {
    for (const trait of keysOf(edition.traits)) traits[trait] += item.traits?.[trait] ?? 0;
  }
  const perks = new Map<ShapeId, NamedPerk[]>(
    cards.map(({ shape, augment }) => [
      shape,
      augment ? [edition.shapes[shape], edition.augments[augment]] : [edition.shapes[shape]],
    ]),
  );
  return { edition, traits, gear, perks, bag: cards, heatRow: traits.heatLine - scars };
}

export function activeEffectsOf(edition: Edition, loadout: Loadout): ActiveEffects {
  let kit = kits.get(loadout);
  if (kit?.edition !== edition) kits.set(loadout, (kit = gather(edition, loadout)));
  return kit;
}

export function perksOf(kit: ActiveEffects, shape: ShapeId): readonly NamedPerk[] {
  return kit.perks.get(shape) ?? [];
}

export function hasPerk(
  kit: ActiveEffects,
  shape: ShapeId,
  perk: 'keepsCombo' | 'alwaysSpins' | 'reforges',
): boolean {
  return perksOf(kit, shape).some((candidate) => candidate[perk]);
}

/** How a shape lands when its lowest block rests in a row. */
function landingOf(kit: ActiveEffects, shape: ShapeId, row: number): Landing {
  const own = perksOf(kit, shape).find(({ lands }) => lands)?.lands;
  return own ?? (kit.gear.some(({ melts }) => melts?.(shape, row >= kit.heatRow)) ? 'melts' : 'rigid');
}

/** Where the blocks of a resting piece come to lie. */
export function restingCells(kit: ActiveEffects, masks: readonly number[], piece: Piece): readonly Cell[] {
  return settled(masks, cellsOf(piece), landingOf(kit, piece.shape, piece.y + formOf(piece).bottom));
}
