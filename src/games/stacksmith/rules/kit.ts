import { keysOf } from '../../../engine/core/arrays';
import { AUGMENTS } from './content/augments';
import { BASE_TRAITS } from './content/effect';
import type { Gear, Landing, Perk, Traits } from './content/effect';
import { RELICS } from './content/relics';
import { SHAPES } from './content/shapes';
import type { ShapeId } from './content/shapes';
import { UPGRADES } from './content/upgrades';
import type { Loadout } from './well';

export interface NamedPerk extends Perk {
  readonly name: string;
}

/** A smith's gear and perks, gathered for the fight to consult. */
export interface Kit {
  readonly traits: Traits;
  readonly gear: readonly Gear[];
  readonly perks: ReadonlyMap<ShapeId, readonly NamedPerk[]>;
}

// A loadout is never changed, only replaced, and it stays the same object for a whole fight.
const kits = new WeakMap<Loadout, Kit>();

function gather({ cards, relics, upgrades }: Loadout): Kit {
  const gear = [...relics.map((id) => RELICS[id]), ...upgrades.map((id) => UPGRADES[id])];
  const traits = { ...BASE_TRAITS };
  for (const item of gear) {
    for (const trait of keysOf(BASE_TRAITS)) traits[trait] += item.traits?.[trait] ?? 0;
  }
  const perks = new Map<ShapeId, NamedPerk[]>(
    cards.map(({ shape, augment }) => [
      shape,
      augment ? [SHAPES[shape], AUGMENTS[augment]] : [SHAPES[shape]],
    ]),
  );
  return { traits, gear, perks };
}

export function kitOf(loadout: Loadout): Kit {
  let kit = kits.get(loadout);
  if (!kit) kits.set(loadout, (kit = gather(loadout)));
  return kit;
}

export function perksOf(kit: Kit, shape: ShapeId): readonly NamedPerk[] {
  return kit.perks.get(shape) ?? [];
}

export function hasPerk(kit: Kit, shape: ShapeId, perk: 'keepsCombo' | 'alwaysSpins' | 'reforges'): boolean {
  return perksOf(kit, shape).some((candidate) => candidate[perk]);
}

export function landingOf(kit: Kit, shape: ShapeId): Landing {
  return perksOf(kit, shape).find(({ lands }) => lands)?.lands ?? 'rigid';
}
