import { BLACK, WHITE } from '../board/pieces';
import type { Side } from '../board/pieces';
import type { Position } from '../board/position';
import { flip } from '../search/scores';
import { countActivity, markPawnsAndKing } from './activity';
import { AttackMap } from './attack-map';
import { FULL_CHANCES, huntScore, isHunting, winningChances } from './endings';
import { countKingAttack } from './king-attack';
import { FULL_PHASE, phaseOf } from './material';
import { countPawnStructure } from './pawn-structure';
import { Survey } from './survey';
import { endingOf, middlegameOf } from './tally';
import type { Pair, Tally } from './tally';
import { TEMPO } from './terms';
import { countRunners, countThreats } from './threats';

const REMEMBERED_STRUCTURES = 1 << 13;
const NO_KEY = -1;

/** Judges a position without looking ahead. */
export class Evaluator {
  private readonly white: Survey;
  private readonly black: Survey;
  /** The key of the pawns that the surveys last read. The next position often has the same. */
  private surveyedKey = NO_KEY;
  /** A key and then its sum, for each remembered structure of pawns and kings. */
  private readonly structures = new Int32Array(2 * REMEMBERED_STRUCTURES);

  constructor(private readonly tally: Tally) {
    const [whiteMap, blackMap] = [new AttackMap(), new AttackMap()];
    this.white = new Survey(WHITE, tally, whiteMap, blackMap);
    this.black = new Survey(BLACK, tally, blackMap, whiteMap);
  }

  /** In centipawns, for the side to move. */
  evaluate(position: Position): number {
    const { board, turn } = position;
    if (isHunting(board, turn)) return huntScore(board, turn);
    if (isHunting(board, turn ^ 1)) return -huntScore(board, turn ^ 1);

    const sum = this.sumTerms(position);
    const phase = phaseOf(board);
    const tapered = Math.imul(middlegameOf(sum), phase) + Math.imul(endingOf(sum), FULL_PHASE - phase);
    const chances = winningChances(board, tapered > 0 ? WHITE : BLACK);
    const forWhite = (Math.imul(tapered, chances) / (FULL_PHASE * FULL_CHANCES)) | 0;
    return turn === WHITE ? forWhite : flip(forWhite);
  }

  /** Makes the next evaluation count every term afresh. */
  forget(): void {
    this.structures.fill(NO_KEY);
    this.surveyedKey = NO_KEY;
  }

  /** White's terms less Black's. */
  private sumTerms(position: Position): Pair {
    const { white, black, tally } = this;
    this.startFromStructure(position);
    markPawnsAndKing(white);
    markPawnsAndKing(black);
    countActivity(white);
    tally.changeSides();
    countActivity(black);
    // Both maps of attacks are whole from here on.
    countPressure(black, position.turn);
    tally.changeSides();
    countPressure(white, position.turn);
    return tally.total;
  }

  private startFromStructure({ board, state: { pawnKey } }: Position): void {
    const { white, black, tally, structures } = this;
    white.board = board;
    black.board = board;
    if (pawnKey !== this.surveyedKey) {
      white.pawns.read(board);
      black.pawns.read(board);
      this.surveyedKey = pawnKey;
    }

    const slot = 2 * (pawnKey & (REMEMBERED_STRUCTURES - 1));
    if (structures[slot] === pawnKey) {
      tally.total = structures[slot + 1] ?? 0;
      return;
    }
    tally.total = 0;
    countPawnStructure(white);
    tally.changeSides();
    countPawnStructure(black);
    tally.changeSides();
    structures[slot] = pawnKey;
    structures[slot + 1] = tally.total;
  }
}

function countPressure(survey: Survey, turn: Side): void {
  if (survey.side === turn) survey.tally.add(TEMPO);
  countKingAttack(survey);
  countThreats(survey);
  countRunners(survey, turn);
}
