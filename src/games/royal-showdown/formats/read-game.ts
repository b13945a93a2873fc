import { InputError } from '../../../engine/core/errors';
import { clip } from '../../../engine/core/limits';
import { START } from '../rules/board';
import { endingAt, scoreOf } from '../rules/endings';
import { CHESS960_REFUSAL, needsChess960Castling } from './chess960';
import { MovetextReader } from './movetext';
import { DOUBLE_FORFEIT, scoreFrom } from './patterns';
import { readPosition, writtenPosition } from './position-text';
import type { ListedGame } from './scan';
import { ENGLISH, OTHER_LANGUAGES } from './spelling';
import type { Language } from './spelling';
import { known } from './tags';
import { nodeOf, playedPlies, ROOT } from './tree';
import type { GameTree } from './tree';

const ORDINARY_CHESS =
  /^(?:standard|normal|classical|chess|standard chess|from ?position|odds(?: chess)?)?$/i;

const CASTLING = /^[O0o]\W?[O0o]/;

export const NO_GAME = 'No game found. Expected PGN, a list of moves, or a FEN or EPD position.';

export interface ReadGame {
  /** As far as it could be read; null if it has no starting position. */
  readonly tree: GameTree | null;
  /** Sentences that name the game and the move. */
  readonly problems: readonly string[];
  /** Whether its main line was read to the end. */
  readonly isWhole: boolean;
}

function startOf({ tags }: ListedGame): string {
  const variant = known(tags.Variant).trim();
  if (!ORDINARY_CHESS.test(variant))
    throw new InputError(`The variant ${clip(variant, 40)} is not supported.`);
  return known(tags.FEN) ? readPosition(known(tags.FEN)) : START;
}

/** A game is in one language throughout, so another is believed only if it reads further than English. */
function bestReading({ movetext, tags }: ListedGame, start: string): MovetextReader {
  function readIn(language: Language): MovetextReader {
    const reader = new MovetextReader(movetext, start, language, DOUBLE_FORFEIT.test(tags.Result ?? ''));
    reader.read();
    return reader;
  }
  const english = readIn(ENGLISH);
  const stumble = english.faults.find(({ isInMainLine }) => isInMainLine)?.spelling;
  const languages = OTHER_LANGUAGES.filter((letters) =>
    Array.from(stumble ?? '').some((l) => letters.includes(l)),
  );
  // A slip must not pass for a foreign letter: "Rf1" with no rook to play it is not the French king.
  const foreignLetters = new Set(
    movetext.match(/\b[ACDFGHLPSTW](?=[a-h1-8x:-]{0,3}[a-h][1-8])|=[ACDFGHLPSTW]/g),
  );
  if (foreignLetters.size === 0) return english;
  return languages
    .map(readIn)
    .reduce((best, other) => (other.tree.nodes.length > best.tree.nodes.length ? other : best), english);
}

export function finalFen(tree: GameTree): string {
  return playedPlies(tree).at(-1)?.fen ?? nodeOf(tree, ROOT).fen;
}

/** Checks every move of a listed game. */
export function readGame(game: ListedGame): ReadGame {
  const { number, tags } = game;
  try {
    const { tree: builder, faults, result: written } = bestReading(game, startOf(game));
    const cut = faults.find(({ isInMainLine }) => isInMainLine);
    if (
      cut &&
      CASTLING.test(cut.spelling) &&
      needsChess960Castling(writtenPosition(tags.FEN ?? '').castling)
    ) {
      throw new InputError(CHESS960_REFUSAL);
    }
    const claimed = written && written !== '*' ? written : scoreFrom(tags.Result ?? '');
    // The moves that were read did not lead to the result.
    if (cut && claimed !== '*') builder.addComment(`The whole game ended ${claimed}.`);
    const stated = cut ? '*' : claimed;
    const tree: GameTree = { tags, nodes: builder.nodes, result: stated };
    // Mate and stalemate settle a game, whatever its text says.
    const ending = endingAt(finalFen(tree));
    const isSettled = ending && (stated === '*' || ending.cause !== 'insufficient-material');
    return {
      tree: isSettled ? { ...tree, result: scoreOf(ending) } : tree,
      problems: faults.map(({ message }) => `Game ${number}: ${message}.`),
      isWhole: !cut,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = error.message.charAt(0).toLowerCase() + error.message.slice(1);
    return { tree: null, problems: [`Game ${number}: ${reason}`], isWhole: false };
  }
}
