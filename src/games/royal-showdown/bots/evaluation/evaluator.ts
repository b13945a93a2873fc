import { BLACK, WHITE } from '../board/pieces';
import type { Position } from '../board/position';
import { flip } from '../search/scores';
import { countActivity } from './activity';
import { chancesByRule, countChances, FULL_CHANCES } from './chances';
import { EvaluationContext } from './context';
import { huntScore, isHunting } from './hunt';
import { countKingAttack, worthOfAttack } from './king-attack';
import { countMaterial, FULL_PHASE, phaseOf } from './material';
import { countPassersIn } from './passers';
import { Structures } from './structures';
import { endingOf, middlegameOf } from './tally';
import type { Pair, Tally } from './tally';
import { CASTLING_RIGHTS, TEMPO } from './terms';
import { countThreats } from './threats';

const USUAL_STRUCTURE_BITS = 13;

/** FULL_PHASE times the blend of the two values. */
function tapered(middlegame: number, ending: number, phase: number): number {
  return Math.imul(middlegame, phase) + Math.imul(ending, FULL_PHASE - phase);
}

function taperedPair(pair: Pair, phase: number): number {
  return tapered(middlegameOf(pair), endingOf(pair), phase);
}

function worthOf({ standing, attack }: EvaluationContext, phase: number): number {
  const pressure = tapered(
    worthOfAttack(middlegameOf(attack.total)),
    worthOfAttack(endingOf(attack.total)),
    phase,
  );
  return taperedPair(standing.total, phase) + pressure;
}

function countPressure(us: EvaluationContext, them: EvaluationContext, { turn, state }: Position): void {
  const isOnTheMove = us.side === turn;
  countMaterial(us);
  if (isOnTheMove) us.standing.add(TEMPO);
  us.standing.add(CASTLING_RIGHTS + ((state.castling >> (2 * us.side)) & 3));
  countKingAttack(us, them, isOnTheMove);
  countThreats(us, them, isOnTheMove);
  if (us.low.passers !== 0) countPassersIn(us.low, us, them, isOnTheMove);
  if (us.high.passers !== 0) countPassersIn(us.high, us, them, isOnTheMove);
}

/** Judges a position without looking ahead: each side's standing and attack, and the leader's chances. */
export class Evaluator<Sum extends Tally = Tally> {
  readonly white: EvaluationContext<Sum>;
  readonly black: EvaluationContext<Sum>;
  readonly chances: Sum;
  /** The leader's chances by rule, at the last evaluation. */
  ruling = FULL_CHANCES;
  private readonly structures: Structures;

  constructor(newTally: () => Sum, structureBits = USUAL_STRUCTURE_BITS) {
    this.white = new EvaluationContext(WHITE, newTally(), newTally());
    this.black = new EvaluationContext(BLACK, newTally(), newTally());
    this.chances = newTally();
    this.structures = new Structures(structureBits);
  }

  /** In centipawns, for the side to move. */
  evaluate(position: Position): number {
    const { board, turn } = position;
    if (isHunting(board, turn)) return huntScore(board, turn);
    if (isHunting(board, turn ^ 1)) return flip(huntScore(board, turn ^ 1));

    const { white, black } = this;
    this.survey(position);
    const phase = phaseOf(board);
    const lead = ((worthOf(white, phase) - worthOf(black, phase)) / FULL_PHASE) | 0;
    const chances = lead > 0 ? this.chancesOf(white, black, phase) : this.chancesOf(black, white, phase);
    const forWhite = (Math.imul(lead, chances) / FULL_CHANCES) | 0;
    return turn === WHITE ? forWhite : flip(forWhite);
  }

  /** Makes the next evaluation count every term afresh. */
  forget(): void {
    this.structures.clear();
  }

  private survey(position: Position): void {
    const { white, black } = this;
    white.read(position.board);
    black.read(position.board);
    this.structures.startFrom(position.state.pawnKey, white, black);
    countActivity(white, black);
    countActivity(black, white);
    countPressure(white, black, position);
    countPressure(black, white, position);
  }

  private chancesOf(leader: EvaluationContext, other: EvaluationContext, phase: number): number {
    this.ruling = chancesByRule(leader, other);
    if (this.ruling < FULL_CHANCES) return this.ruling;
    countChances(leader, other, this.chances);
    return Math.max(0, FULL_CHANCES + ((taperedPair(this.chances.total, phase) / FULL_PHASE) | 0));
  }
}
