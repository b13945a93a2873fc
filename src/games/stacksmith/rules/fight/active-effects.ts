import { keysOf } from '../../../../engine/core/arrays';
import type { Gear, Landing, Perk, Traits } from '../content/effect';
import type { ShapeId } from '../content/shapes';
import type { Edition } from '../editions/edition';
import type { Loadout } from '../well/well';

export interface NamedPerk extends Perk {
  readonly name: string;
}

/** A smith's gear and perks, gathered for the fight to consult. */
export interface ActiveEffects {
  readonly edition: Edition;
  readonly traits: Traits;
  readonly gear: readonly Gear[];
  readonly perks: ReadonlyMap<ShapeId, readonly NamedPerk[]>;
}

// A loadout is never changed, only replaced, and it stays the same object for a whole fight.
const kits = new WeakMap<Loadout, ActiveEffects>();

function gather(edition: Edition, { cards, relics, upgrades }: Loadout): ActiveEffects {
  const gear = [...relics.map((id) => edition.relics[id]), ...upgrades.map((id) => edition.upgrades[id])];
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
  return { edition, traits, gear, perks };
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

export function landingOf(kit: ActiveEffects, shape: ShapeId): Landing {
  return perksOf(kit, shape).find(({ lands }) => lands)?.lands ?? 'rigid';
}
