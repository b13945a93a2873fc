import { itemAt } from '../../../engine/core/arrays';
import type { Rng } from '../../../engine/core/rng';
import { HEIGHT, masksOf } from '../rules/board';
import type { BuildId } from '../rules/content/builds';
import type { Keys } from '../rules/keys';
import { kitOf, landingOf } from '../rules/kit';
import { formOf, spawned } from '../rules/piece';
import { gravityOf } from '../rules/pressure';
import type { Fight, Piece, Table } from '../rules/state';
import { keysFor } from './fingers';
import { bestPlacement, heightsOf } from './placing';
import type { Placement } from './placing';
import { FLAT, STYLES } from './styles';

export interface Choice {
  readonly holds: boolean;
  readonly piece: Piece;
  readonly placement: Placement;
}

/** The best straight drop of the falling piece, or of the one that a hold would bring. */
export function choosePlacement({ run }: Table, fight: Fight, build: BuildId | null): Choice {
  const kit = kitOf(run);
  const masks = masksOf(fight.rows);
  const heights = heightsOf(masks);
  const rim = HEIGHT - run.scars;
  const style = build ? STYLES[build]({ fight, scars: run.scars, heights }) : FLAT;
  const prospect = { masks, heights, rim, style };
  const { piece } = fight;
  const placement = bestPlacement(prospect, piece.shape, landingOf(kit, piece.shape));

  const other = fight.held ?? itemAt(fight.queue, 0);
  if (kit.traits.holdSockets > 0 && !fight.hasSwapped && other !== piece.shape) {
    const swapped = bestPlacement(prospect, other, landingOf(kit, other));
    if (swapped.rating > placement.rating) {
      return { holds: true, piece: spawned(masks, other, rim), placement: swapped };
    }
  }
  return { holds: false, piece, placement };
}

export function keysForChoice(table: Table, fight: Fight, choice: Choice, pace: number, rng: Rng): Keys {
  const { holds, piece, placement } = choice;
  return keysFor(
    {
      holds,
      quarters: (placement.turn - piece.turn + 4) % 4,
      columns: placement.x - piece.x,
      pace,
      room: Math.max(0, piece.y + formOf(piece).bottom - fight.rows.length),
      gravity: gravityOf(table, fight),
    },
    rng,
  );
}
