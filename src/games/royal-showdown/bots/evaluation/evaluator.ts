import { Board } from '../board/board';
import { BLACK, WHITE } from '../board/pieces';
import type { Position } from '../board/position';
import { countActivity, markPawnsAndKing } from './activity';
import { AttackMap } from './attack-map';
import { FULL_CHANCES, huntScore, isHunting, winningChances } from './endings';
import { countKingAttack } from './king-attack';
import { FULL_PHASE, phaseOf } from './material';
import { PawnFiles } from './pawn-files';
import { countPawnStructure } from './pawn-structure';
import type { Survey } from './survey';
import { endingOf, middlegameOf } from './tally';
import type { Pair, Tally } from './tally';
import { TEMPO } from './terms';
import { countRunners, countThreats } from './threats';

const REMEMBERED_STRUCTURES = 1 << 13;

/** Judges a position without looking ahead. */
export class Evaluator {
  private readonly survey: Survey;
  /** A key and then its sum, for each remembered structure of pawns and kings. */
  private readonly structures = new Int32Array(2 * REMEMBERED_STRUCTURES);

  constructor(tally: Tally) {
    this.survey = { board: new Board(), tally, attacks: new AttackMap(), pawns: new PawnFiles() };
  }

  /** In centipawns, for the side to move. */
  evaluate(position: Position): number {
    const { board, turn } = position;
    if (isHunting(board, turn)) return huntScore(board, turn);
    if (isHunting(board, turn ^ 1)) return -huntScore(board, turn ^ 1);

    const sum = this.sumTerms(position);
    const phase = phaseOf(board);
    const tapered = middlegameOf(sum) * phase + endingOf(sum) * (FULL_PHASE - phase);
    const chances = winningChances(board, tapered > 0 ? WHITE : BLACK);
    return (((turn === WHITE ? tapered : -tapered) * chances) / (FULL_PHASE * FULL_CHANCES)) | 0;
  }

  /** Makes the next evaluation count every term afresh. */
  forget(): void {
    this.structures.fill(0);
  }

  /** White's terms less Black's. */
  private sumTerms({ board, turn, state }: Position): Pair {
    const { survey } = this;
    const { tally } = survey;
    survey.board = board;
    for (let side = WHITE; side <= BLACK; side++) {
      survey.pawns.read(board, side);
      markPawnsAndKing(survey, side);
    }
    this.startFromStructure(state.pawnKey);
    for (let side = WHITE; side <= BLACK; side++) {
      countActivity(survey, side);
      tally.changeSides();
    }
    for (let side = WHITE; side <= BLACK; side++) {
      if (side === turn) tally.add(TEMPO);
      countKingAttack(survey, side);
      countThreats(survey, side);
      countRunners(survey, side, turn);
      tally.changeSides();
    }
    return tally.total;
  }

  private startFromStructure(key: number): void {
    const { survey, structures } = this;
    const { tally } = survey;
    const slot = 2 * (key & (REMEMBERED_STRUCTURES - 1));
    if (structures[slot] === key) {
      tally.total = structures[slot + 1] ?? 0;
      return;
    }
    tally.total = 0;
    for (let side = WHITE; side <= BLACK; side++) {
      countPawnStructure(survey, side);
      tally.changeSides();
    }
    structures[slot] = key;
    structures[slot + 1] = tally.total;
  }
}
