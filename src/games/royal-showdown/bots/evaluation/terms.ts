/*
 * Everything that the evaluation counts. A term is a table of weights, each with a value for the middlegame
 * and one for the ending. The values are in weights.json, which scripts/chess-tuning writes.
 */

export interface Term {
  readonly name: string;
  /** Where its first weight lies among all of them. */
  readonly first: number;
  readonly rows: number;
  readonly columns: number;
  /** Whether neighbouring weights should be alike, as those for 5 and 6 free squares should. */
  readonly isSmooth: boolean;
}

const terms: Term[] = [];

function weightCount(): number {
  return terms.reduce((count, { rows, columns }) => count + rows * columns, 0);
}

function define(name: string, rows: number, columns: number, isSmooth: boolean): number {
  const first = weightCount();
  terms.push({ name, first, rows, columns, isSmooth });
  return first;
}

const single = (name: string): number => define(name, 1, 1, false);
const scale = (name: string, length: number): number => define(name, 1, length, true);
const byRank = (name: string): number => scale(name, 8);

/* These give the place of a weight for role 0, so that any role can be added to it. */
const byRole = (name: string): number => define(name, 1, 5, false) - 1;
/** The second row, which lies ON_THE_MOVE further on, is for the side whose turn it is. */
const byRoleAndTurn = (name: string): number => define(name, 2, 5, false) - 1;
export const ON_THE_MOVE = 5;
/** A table of 64 for each role but the king. */
function boardByRole(name: string): number {
  const roles = ['pawn', 'knight', 'bishop', 'rook', 'queen'];
  const [first = 0] = roles.map((role) => define(role + name, 8, 8, true));
  return first - 64;
}

/* A side's standing, in centipawns. */

export const MATERIAL = byRole('material');
export const TEMPO = single('tempo');

/** By the square, with the board turned so that the side's own king is on the left. */
export const SQUARE = boardByRole('Square');
export const KING_SQUARE = define('kingSquare', 8, 4, true);
/** By how many ranks and files away a king is. */
export const FROM_OWN_KING = boardByRole('FromOwnKing');
export const FROM_ENEMY_KING = boardByRole('FromEnemyKing');

/** By the squares that a piece reaches and could use. */
export const KNIGHT_MOBILITY = scale('knightMobility', 9);
export const BISHOP_MOBILITY = scale('bishopMobility', 14);
export const ROOK_MOBILITY = scale('rookMobility', 15);
export const QUEEN_MOBILITY = scale('queenMobility', 28);

/** Two or more of a role. */
export const PAIR = byRole('pair');
/** For each of the side's pawns above the usual, as knights like a closed board and rooks an open one. */
export const WITH_PAWNS = byRole('withPawns');
/** By its own pawns on a bishop's colour, and by those of them that cannot advance. */
export const BISHOP_PAWNS = scale('bishopPawns', 9);
export const BISHOP_STUCK_PAWNS = scale('bishopStuckPawns', 9);
/** It sees two of the four middle squares. */
export const BISHOP_LONG_DIAGONAL = single('bishopLongDiagonal');
/** In the enemy's part of the board, where no pawn can ever chase it; and guarded there by a pawn. */
export const IN_HOLE = byRole('inHole');
export const OUTPOST = byRole('outpost');
export const MINOR_BEHIND_PAWN = single('minorBehindPawn');
export const ROOK_OPEN_FILE = single('rookOpenFile');
export const ROOK_HALF_OPEN_FILE = single('rookHalfOpenFile');
export const ROOK_BEHIND_STUCK_PAWN = single('rookBehindStuckPawn');
/** By the castling rights that are left. */
export const CASTLING_RIGHTS = define('castlingRights', 1, 4, false);

export const DOUBLED = single('doubled');
export const ISOLATED = scale('isolated', 4);
export const BACKWARD = single('backward');
/** An isolated or backward pawn with no enemy pawn in front to screen it. */
export const EXPOSED = single('exposed');
export const SUPPORTED = byRank('supported');
export const ABREAST = byRank('abreast');
/** Face to face with an enemy pawn. */
export const RAMMED = byRank('rammed');
/** Its file is clear, and it has as many helpers as there are pawns to stop it. */
export const CANDIDATE = byRank('candidate');

export const PASSER = byRank('passer');
/** By its distance from the edge. */
export const PASSER_FILE = scale('passerFile', 4);
/** It has a pawn beside it or guarding it. */
export const PASSER_CONNECTED = byRank('passerConnected');
export const PASSER_BLOCKED = byRank('passerBlocked');
/** The square ahead is empty, and the enemy does not attack it. */
export const PASSER_FREE = byRank('passerFree');
/** Nor any other square on its way. */
export const PASSER_CLEAR_RUN = byRank('passerClearRun');
/** Its own side guards the square ahead. */
export const PASSER_ESCORTED = byRank('passerEscorted');
export const PASSER_OWN_ROOK_BEHIND = single('passerOwnRookBehind');
export const PASSER_ENEMY_ROOK_BEHIND = single('passerEnemyRookBehind');
/** For each king move from the square ahead. */
export const PASSER_OWN_KING = byRank('passerOwnKing');
export const PASSER_ENEMY_KING = byRank('passerEnemyKing');
/** The enemy has only pawns, and their king cannot catch it. */
export const PASSER_UNSTOPPABLE = single('passerUnstoppable');

/** By the rank of the rearmost pawn on a file at the king; 0 if there is none. */
export const SHELTER_AHEAD = byRank('shelterAhead');
export const SHELTER_BESIDE = byRank('shelterBeside');
export const STORM = byRank('storm');
/** The same, where the enemy pawn has run into one of the shelter. */
export const STORM_HALTED = byRank('stormHalted');

/** By the role under attack. */
export const PAWN_THREAT = byRoleAndTurn('pawnThreat');
export const MINOR_THREAT = byRoleAndTurn('minorThreat');
export const ROOK_THREAT = byRoleAndTurn('rookThreat');
export const KING_THREAT = byRoleAndTurn('kingThreat');
export const HANGING = byRoleAndTurn('hanging');
/** Attacked twice and guarded once, by a piece. */
export const OUTNUMBERED = byRoleAndTurn('outnumbered');
/** For each piece that a safe step of a pawn would attack. */
export const PUSH_THREAT = single('pushThreat');
/** An enemy man is pinned to its king. */
export const PIN = byRole('pin');
/** One of the side's own men could uncover a check. */
export const DISCOVERY = single('discovery');
/** For each square that both sides attack and the enemy does not hold firmly. */
export const CONTESTED = single('contested');
/** For each safe square behind the side's pawns on the middle files. */
export const SPACE = single('space');

/* A side's attack on the enemy king. Its sum is squared, as threats that come together are worth more. */

export const ATTACK_BASE = single('attackBase');
export const ATTACK_WITHOUT_QUEEN = single('attackWithoutQueen');
export const ATTACK_UNOPPOSED_QUEEN = single('attackUnopposedQueen');
export const ATTACK_ON_THE_MOVE = single('attackOnTheMove');
/** For each piece that attacks the squares around the king, and for each such square. */
export const ATTACKER = byRole('attacker');
export const ATTACK_ON_RING = byRole('attackOnRing');
/** For each of those squares that is attacked, and that only the king or the queen guards. */
export const ATTACK_WEAK_SQUARE = single('attackWeakSquare');
/** For each of them that a knight, a bishop or a pawn guards. */
export const ATTACK_GUARDED_SQUARE = single('attackGuardedSquare');
/** For each square that is attacked on the king's wing, in its half; and for each that is defended. */
export const ATTACK_ON_WING = single('attackOnWing');
export const ATTACK_WING_DEFENDED = single('attackWingDefended');
export const ATTACK_SAFE_CHECK = byRole('attackSafeCheck');
export const ATTACK_UNSAFE_CHECK = byRole('attackUnsafeCheck');
/** For each square from which a queen would give check. */
export const ATTACK_OPEN_LINES = single('attackOpenLines');
/** By the squares that the king can step to. */
export const ATTACK_FLIGHTS = scale('attackFlights', 9);
export const ATTACK_PIN = single('attackPin');
export const ATTACK_SHELTER = byRank('attackShelter');
export const ATTACK_STORM = byRank('attackStorm');
export const ATTACK_KING_FILE = scale('attackKingFile', 4);
export const ATTACK_KING_RANK = byRank('attackKingRank');

/* The leader's chances of making its lead count, in parts of FULL_CHANCES more or less than usual. */

export const CHANCES_BY_PAWNS = scale('chancesByPawns', 9);
export const CHANCES_BY_PASSERS = scale('chancesByPassers', 4);
export const CHANCES_ON_BOTH_WINGS = single('chancesOnBothWings');
/** These go by the leader's extra pawns, from none to three. */
export const CHANCES_OPPOSITE_BISHOPS = scale('chancesOppositeBishops', 4);
export const CHANCES_OPPOSITE_BISHOPS_AND_MORE = scale('chancesOppositeBishopsAndMore', 4);
export const CHANCES_PAWN_ENDING = scale('chancesPawnEnding', 4);
export const CHANCES_MINOR_ENDING = scale('chancesMinorEnding', 4);
export const CHANCES_ROOK_ENDING = scale('chancesRookEnding', 4);
/** The leader has one pawn and no extra piece, so the other side may give a piece for it. */
export const CHANCES_LAST_PAWN = single('chancesLastPawn');

export const TERMS: readonly Term[] = terms;
export const WEIGHT_COUNT = weightCount();
