import { isChess960 } from './chess960';
import { endOf, LINE_COMMENT, matchFrom, MOVE_SHAPE, RESULT } from './patterns';
import { LAYOUT, operand, writtenPosition } from './position-text';
import { tagAt } from './tags';
import type { Tags } from './tags';

/** A game as it is listed: its tags are read, and its moves are still unchecked text. */
export interface ListedGame {
  /** From 1. */
  readonly number: number;
  readonly tags: Tags;
  readonly movetext: string;
  /** Where it ends in the file, for showing progress. */
  readonly end: number;
}

type Found = Omit<ListedGame, 'number'>;

const FIRST_MOVE = `1(?:[.)] ?|[ \\t])[ \\t]{0,8}${MOVE_SHAPE}`;
const LINE_START = '(?<![^\\n])[ \\t*`"“]{0,16}';

/** Beside tagged games, a title may well mention an opening, so bare moves must begin a line and go on. */
const AMONG_TAGS = `${LINE_START}(?=${FIRST_MOVE}\\S{0,9}\\s{1,9}(?:${MOVE_SHAPE}|[{$]))`;
const NUMBERED_LINE = `${LINE_START}(?=(?:\\{[^{}]{0,4000}\\}\\s{0,9})?${FIRST_MOVE})`;
const NUMBERED_ANYWHERE = `(?<![\\w.])(?=${FIRST_MOVE})`;
const UNNUMBERED = `(?:${LINE_START}|(?<=: |moves ))(?=(?:\\d{1,4}[.… ]{1,5})?${MOVE_SHAPE}[+#!?,]{0,3}(?:\\s{1,9}(?:${MOVE_SHAPE}|\\d|\\{)|\\s{0,9}$))`;

const BETWEEN_TAGS = new RegExp(`(?:\\s+|${LINE_COMMENT}){0,99}`, 'y');
const OPENS_A_GAME = '(?<![^\\n])1\\. ?(?:[a-h][34]|N[acfh]3)\\b';
const LANDMARK = new RegExp(`[{()[]|${LINE_COMMENT}|(?<restart>${OPENS_A_GAME})|(?<result>${RESULT})`, 'g');
const BRACE = /[{}]/g;
const TAG_LINE = /\n[ \t]*\[\w+ "/;
const LINE_END = /\n|$/g;
/** On later lines, a comment is this game's only if no moves follow it. */
const CLOSING_COMMENT = /(?:[ \t]*(?:\{[^{}]*\}|; .*)){0,9}(?:(?:\s*\{[^{}]*\}){1,9}(?=\s*(?:\[|$)))?/y;
const MOVES_FOLLOW = new RegExp(`\\s*(?:moves |\\d{1,4}[.…][.… ]{0,5}${MOVE_SHAPE})`, 'y');
const NEXT_POSITION = new RegExp(`\\n[^\\n{]{0,20}${LAYOUT}`, 'g');
const ANY_MOVE = new RegExp(MOVE_SHAPE);

/** A comment that is never closed ends at the next game's tags, and so costs only its own game. */
function endOfComment(text: string, open: number): number {
  for (let from = open + 1; from < text.length;) {
    const brace = matchFrom(BRACE, text, from);
    if (brace?.[0] === '}') return endOf(brace);
    const nextGame = text.slice(from, brace?.index).search(TAG_LINE);
    if (nextGame >= 0) return from + nextGame;
    from = brace ? endOf(brace) : text.length;
  }
  return text.length;
}

/** Moves run to their result, or else to where the next game starts. */
function endOfMoves(text: string, start: number): number {
  let depth = 0;
  let hasMoves = false;
  let from = start;
  for (let mark = matchFrom(LANDMARK, text, from); mark; mark = matchFrom(LANDMARK, text, from)) {
    hasMoves ||= ANY_MOVE.test(text.slice(from, mark.index));
    from = mark[0] === '{' ? endOfComment(text, mark.index) : endOf(mark);
    if (mark[0] === '[' && tagAt(text, mark.index)) return mark.index;
    if (mark[0] === '(') depth++;
    if (mark[0] === ')') depth = Math.max(0, depth - 1);
    if (depth > 0) continue;
    if (mark.groups?.restart && hasMoves) return mark.index;
    if (mark.groups?.restart) hasMoves = true;
    // A score before any move may be part of a heading, as in "Smith - Jones 1-0".
    if (mark.groups?.result && (hasMoves || !matchFrom(MOVES_FOLLOW, text, from))) {
      return from + (matchFrom(CLOSING_COMMENT, text, from)?.[0].length ?? 0);
    }
  }
  return text.length;
}

function gameFrom(text: string, start: number, tags: Tags): Found {
  const end = endOfMoves(text, start);
  return { tags, movetext: text.slice(start, end), end };
}

function taggedGame(text: string, start: number): Found | null {
  const tags = new Map<string, string>();
  let end = start;
  for (;;) {
    const gap = matchFrom(BETWEEN_TAGS, text, end)?.[0] ?? '';
    const tag = text[end + gap.length] === '[' ? tagAt(text, end + gap.length) : null;
    // A game may have tags and no moves, and then the next one's tags follow at once.
    if (!tag || (tags.has(tag.name) && (tag.name === 'Event' || /\n\s*\n/.test(gap)))) break;
    tags.set(tag.name, tag.value);
    end = tag.end;
  }
  return tags.size > 0 ? gameFrom(text, end, Object.fromEntries(tags)) : null;
}

function positionGame(text: string, start: number): Found {
  const lineEnd = matchFrom(LINE_END, text, start)?.index ?? text.length;
  const line = text.slice(start, lineEnd);
  const { fen, rest, hasTurn, castling } = writtenPosition(line);
  const name = operand(rest, 'id');
  const tags = {
    ...(name && { Event: name }),
    SetUp: '1',
    FEN: hasTurn && !isChess960(castling) ? fen : line.trim(),
  };
  if (matchFrom(MOVES_FOLLOW, rest, 0)) return { tags, movetext: rest.replace(/^moves /, ''), end: lineEnd };
  if (!matchFrom(MOVES_FOLLOW, text, lineEnd)) return { tags, movetext: '', end: lineEnd };
  return gameFrom(text.slice(0, matchFrom(NEXT_POSITION, text, lineEnd)?.index), lineEnd, tags);
}

function* gamesStartingAt(text: string, bareMoves: string): Generator<Found> {
  const starts = new RegExp(`(?<tag>\\[)|(?<position>${LAYOUT})|${bareMoves}`, 'g');
  let from = 0;
  for (let start = matchFrom(starts, text, 0); start; start = matchFrom(starts, text, from)) {
    let game: Found | null;
    if (start.groups?.tag) game = taggedGame(text, start.index);
    else if (start.groups?.position) game = positionGame(text, start.index);
    else game = gameFrom(text, endOf(start), {});
    if (game) yield game;
    from = Math.max(game?.end ?? 0, start.index + 1);
  }
}

function hasTags(text: string): boolean {
  for (let index = text.indexOf('['); index >= 0; index = text.indexOf('[', index + 1)) {
    if (tagAt(text, index)) return true;
  }
  return false;
}

/**
 * Finds the games and positions in text that has been through `plainText`, in one pass that plays no move.
 * Whatever lies between them is passed over.
 */
export function* scanGames(text: string): Generator<ListedGame> {
  // Each looser way to spot moves without tags is tried only if the stricter found nothing.
  const ways = hasTags(text) ? [AMONG_TAGS] : [NUMBERED_LINE, NUMBERED_ANYWHERE, UNNUMBERED];
  let number = 0;
  for (const bareMoves of ways) {
    for (const game of gamesStartingAt(text, bareMoves)) yield { number: ++number, ...game };
    if (number > 0) return;
  }
}
