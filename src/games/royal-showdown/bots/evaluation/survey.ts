import { Board } from '../board/board';
import type { Side } from '../board/pieces';
import type { AttackMap } from './attack-map';
import { PawnFiles } from './pawn-files';
import type { Tally } from './tally';

/** A position as one side sees it. The parts of the evaluation share it, and fill in its attacks. */
export class Survey {
  board = new Board();
  readonly pawns: PawnFiles;
  /** By square, the roles that attack it for this side and guard it for the other. */
  readonly attacks: Uint8Array;
  readonly guards: Uint8Array;

  constructor(
    readonly side: Side,
    readonly tally: Tally,
    readonly map: AttackMap,
    enemyMap: AttackMap,
  ) {
    this.pawns = new PawnFiles(side);
    this.attacks = map.roles;
    this.guards = enemyMap.roles;
  }
}
