import { itemAt } from '../../../engine/core/arrays';
import { clip } from '../../../engine/core/limits';
import { moveNumberOf, turnOf } from '../rules/board';
import type { Score } from '../rules/endings';
import { refereeAt } from '../rules/referee';
import { SIDE_NAMES } from '../rules/words';
import { DOUBLE_FORFEIT, MOVE_SHAPE, scoreFrom } from './patterns';
import { readMove } from './spelling';
import type { Language, Reading } from './spelling';
import { commentOf, glyphOf, tokensOf } from './tokens';
import type { Token } from './tokens';
import { TreeBuilder } from './tree-builder';

const LOOKS_LIKE_A_MOVE = new RegExp(`^${MOVE_SHAPE}`);
/** Short, with a digit after a letter: a slip such as "Nf9", and not a word of prose. */
const LOOKS_LIKE_A_SLIP = /^\p{L}[\p{L}@-]{0,3}\d\S{0,3}$/u;
const MAX_QUOTED_LENGTH = 20;

export interface Fault {
  readonly message: string;
  /** The move at fault, as it was written. */
  readonly spelling: string;
  /** If not, the game itself is whole and only a variation is cut short. */
  readonly isInMainLine: boolean;
}

function complaint(reading: Reading, spelling: string, fen: string): string {
  const quoted = clip(spelling, MAX_QUOTED_LENGTH);
  const place = `at ${SIDE_NAMES[turnOf(fen)]}'s move ${moveNumberOf(fen)}`;
  switch (reading.kind) {
    case 'ambiguous':
      return `ambiguous move ${quoted} ${place} (${reading.options.map(({ san }) => san).join(' or ')})`;
    case 'unfinished':
      return `ambiguous move ${quoted} ${place} (it does not say what the pawn becomes)`;
    case 'unreadable':
      return `unreadable move "${quoted}" ${place}`;
    default:
      return `illegal move ${quoted} ${place}`;
  }
}

/** It stays in the game as a comment, so that an export does not pass for the whole. */
function cutNote(message: string, isInMainLine: boolean): string {
  return `${isInMainLine ? 'Cut short' : 'A variation was cut short'} on import: ${message}.`;
}

/** Plays one game's movetext into a tree. A bad move ends its own line and no other. */
export class MovetextReader {
  readonly tree: TreeBuilder;
  readonly faults: Fault[] = [];
  result: Score | null = null;
  private readonly tokens: readonly Token[];
  private next = 0;

  constructor(
    private readonly movetext: string,
    start: string,
    private readonly language: Language,
    /** Whether the game's Result tag says 0-0. */
    private readonly isDoubleForfeit: boolean,
  ) {
    this.tree = new TreeBuilder(start);
    this.tokens = tokensOf(movetext);
  }

  read(): void {
    while (this.next < this.tokens.length) this.take(itemAt(this.tokens, this.next++));
    if (this.tree.depth > 0) this.failGame('a variation is never closed');
  }

  private take(token: Token): void {
    const { tree } = this;
    switch (token.kind) {
      case 'word':
        return this.takeWord(token);
      case 'pass':
        return this.takePass(token);
      case 'comment':
        return tree.addComment(commentOf(token));
      case 'glyph': {
        const code = glyphOf(token);
        return code === undefined ? undefined : tree.addGlyph(code);
      }
      case 'open':
        return tree.openVariation();
      case 'close':
        return tree.closeVariation();
      case 'unclosed':
        return this.failGame('a comment is never closed');
      case 'result':
        if (tree.depth === 0) this.result = scoreFrom(token.text);
        return undefined;
      default:
        return undefined;
    }
  }

  private takeWord(token: Token): void {
    const { fen } = this.tree;
    const reading = readMove(fen, token.text, this.language);
    if (this.isForfeitResult(token, reading)) return undefined;
    if (reading.kind === 'legal') return this.tree.addMove(reading.ply.fen, reading.ply);
    if (reading.kind === 'unreadable' && this.takeProse(token)) return undefined;
    return this.failLine(complaint(reading, token.text, fen), token.text);
  }

  /** A last "0-0" is the result of a game that both sides forfeited, if the tag says so or nobody can castle. */
  private isForfeitResult({ text }: Token, reading: Reading): boolean {
    if (!DOUBLE_FORFEIT.test(text) || this.tree.depth > 0) return false;
    const isLast = this.tokens.slice(this.next).every(({ kind }) => kind === 'comment');
    const isNumbered = this.tokens[this.next - 2]?.kind === 'number';
    return isLast && !isNumbered && (this.isDoubleForfeit || reading.kind !== 'legal');
  }

  private takePass({ text }: Token): void {
    const referee = refereeAt(this.tree.fen);
    if (!referee.isCheck()) {
      referee.move(null);
      this.tree.addMove(referee.fen(), null);
    } else if (this.tokens.slice(this.next, this.next + 2).some(({ kind }) => kind === 'word')) {
      // Databases end some games with a pass, even in check. That matters only if play goes on.
      this.failLine(complaint({ kind: 'illegal' }, text, this.tree.fen), text);
    }
  }

  /**
   * Words outside braces are kept as a comment if the game resumes after them at the right move number,
   * or if no move follows. Otherwise they stand where a move should, and skipping them would shift the rest.
   */
  private takeProse(first: Token): boolean {
    const before = this.tokens[this.next - 2];
    if (LOOKS_LIKE_A_SLIP.test(first.text) || (before?.kind === 'number' && this.isDue(before))) return false;

    let end = this.next;
    let hasSkippedAMove = LOOKS_LIKE_A_MOVE.test(this.tokens[end]?.text ?? '');
    for (let depth = 0; end < this.tokens.length; end++) {
      const token = itemAt(this.tokens, end);
      if (token.kind === 'open') depth++;
      if (token.kind === 'close' && depth-- === 0) break;
      if (depth > 0) continue;
      if (token.kind === 'result' || token.kind === 'unclosed') break;
      if (token.kind !== 'number' || !LOOKS_LIKE_A_MOVE.test(this.tokens[end + 1]?.text ?? '')) continue;
      hasSkippedAMove = !this.isDue(token);
      if (!hasSkippedAMove) break;
    }
    if (hasSkippedAMove) return false;

    const stop = this.tokens[end];
    // With nothing after it, this is the letter or page around the game and not a note on it.
    if (stop)
      this.tree.addComment(
        this.movetext
          .slice(first.index, stop.index)
          .replace(/[\s{}]+/g, ' ')
          .trim(),
      );
    this.next = end;
    return true;
  }

  /** Whether a move number names the move that comes next. */
  private isDue({ text }: Token): boolean {
    const { fen } = this.tree;
    return parseInt(text, 10) === moveNumberOf(fen) && /\.\.|…/.test(text) === (turnOf(fen) === 'b');
  }

  /** The index of the bracket that closes the current line, or the end. */
  private endOfLine(): number {
    let index = this.next;
    for (let depth = 0; index < this.tokens.length; index++) {
      const { kind } = itemAt(this.tokens, index);
      if (kind === 'open') depth++;
      if (kind === 'close' && depth-- === 0 && this.tree.depth > 0) break;
    }
    return index;
  }

  private failLine(message: string, spelling: string): void {
    const isInMainLine = this.tree.depth === 0;
    this.faults.push({
      message: isInMainLine ? message : `${message}, in a variation`,
      spelling,
      isInMainLine,
    });
    this.tree.addComment(cutNote(message, isInMainLine));
    this.next = this.endOfLine();
  }

  private failGame(message: string): void {
    this.faults.push({ message, spelling: '', isInMainLine: true });
    this.tree.addComment(cutNote(message, true));
  }
}
