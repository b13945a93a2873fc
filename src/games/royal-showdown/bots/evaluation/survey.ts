import type { Board } from '../board/board';
import type { AttackMap } from './attack-map';
import type { PawnFiles } from './pawn-files';
import type { Tally } from './tally';

/** What the parts of the evaluation share while they look over one position. */
export interface Survey {
  board: Board;
  readonly tally: Tally;
  readonly attacks: AttackMap;
  readonly pawns: PawnFiles;
}
