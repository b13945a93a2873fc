import { itemAt } from '../../../engine/core/arrays';
import type { Rng } from '../../../engine/core/rng';
import type { BuildId } from '../rules/content/builds';
import type { Edition } from '../rules/editions/edition';
import { activeEffectsOf, landingOf } from '../rules/fight/active-effects';
import { HEIGHT, masksOf } from '../rules/well/board';
import type { Keys } from '../rules/well/keys';
import { formOf, spawned } from '../rules/well/piece';
import type { Loadout, Piece, Well } from '../rules/well/well';
import { keysFor } from './key-presses';
import type { Tempo } from './key-presses';
import { bestPlacement, heightsOf } from './placing';
import type { Placement } from './placing';
import { FLAT, STYLES } from './styles';

export interface Choice {
  readonly holds: boolean;
  readonly piece: Piece;
  readonly placement: Placement;
}

export type Placer = (
  edition: Edition,
  loadout: Loadout,
  well: Well,
  build: BuildId | null,
  rng: Rng,
) => Choice;

/** The best straight drop of the falling piece, or of the one that a hold would bring. */
export function choosePlacement(
  edition: Edition,
  loadout: Loadout,
  well: Well,
  build: BuildId | null,
): Choice {
  const kit = activeEffectsOf(edition, loadout);
  const masks = masksOf(well.rows);
  const heights = heightsOf(masks);
  const rim = HEIGHT - loadout.scars;
  const style = build ? STYLES[build]({ well, scars: loadout.scars, heights }) : FLAT;
  const prospect = { masks, heights, rim, style };
  const { piece } = well;
  const placement = bestPlacement(prospect, piece.shape, landingOf(kit, piece.shape));

  const other = well.held ?? itemAt(well.queue, 0);
  if (kit.traits.holdSockets > 0 && !well.hasSwapped && other !== piece.shape) {
    const swapped = bestPlacement(prospect, other, landingOf(kit, other));
    if (swapped.rating > placement.rating) {
      return { holds: true, piece: spawned(masks, other, rim), placement: swapped };
    }
  }
  return { holds: false, piece, placement };
}

export function keysForChoice(well: Well, { holds, piece, placement }: Choice, tempo: Tempo, rng: Rng): Keys {
  return keysFor(
    {
      ...tempo,
      holds,
      quarters: (placement.turn - piece.turn + 4) % 4,
      columns: placement.x - piece.x,
      room: Math.max(0, piece.y + formOf(piece).bottom - well.rows.length),
    },
    rng,
  );
}
