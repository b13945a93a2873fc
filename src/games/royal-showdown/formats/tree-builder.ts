import { itemAt } from '../../../engine/core/arrays';
import { InputError } from '../../../engine/core/errors';
import type { Ply } from '../rules/types';
import { joinComments } from './comments';
import { bareNode, ROOT } from './tree';
import type { NodeId, TreeNode } from './tree';

const MAX_VARIATION_DEPTH = 200;

interface Line {
  at: NodeId;
  /** Until it has a move of its own, its notes wait here for one. */
  waiting: { preface: string; glyphs: number[] } | null;
}

/** Grows a tree from moves, notes and brackets, in whatever order they come. */
export class TreeBuilder {
  readonly nodes: TreeNode[];
  private line: Line = { at: ROOT, waiting: null };
  private readonly outerLines: Line[] = [];

  constructor(start: string) {
    this.nodes = [bareNode(null, start, null)];
  }

  get fen(): string {
    return this.current.fen;
  }

  get depth(): number {
    return this.outerLines.length;
  }

  addMove(fen: string, ply: Ply | null): void {
    const id = this.nodes.length;
    this.nodes.push({ ...bareNode(this.line.at, fen, ply), ...this.line.waiting });
    this.change({ children: [...this.current.children, id] });
    this.line = { at: id, waiting: null };
  }

  addComment(text: string): void {
    const { waiting } = this.line;
    if (waiting) waiting.preface = joinComments(waiting.preface, text);
    else this.change({ comment: joinComments(this.current.comment, text) });
  }

  addGlyph(code: number): void {
    const { waiting, at } = this.line;
    if (waiting) waiting.glyphs.push(code);
    else if (at !== ROOT && !this.current.glyphs.includes(code)) {
      this.change({ glyphs: [...this.current.glyphs, code] });
    }
  }

  /** Starts an alternative to the last move. */
  openVariation(): void {
    if (this.depth >= MAX_VARIATION_DEPTH) {
      throw new InputError(`Its variations are nested more than ${MAX_VARIATION_DEPTH} deep.`);
    }
    const at = this.line.waiting ? this.line.at : (this.current.parent ?? ROOT);
    this.outerLines.push(this.line);
    this.line = { at, waiting: { preface: '', glyphs: [] } };
  }

  closeVariation(): void {
    const outer = this.outerLines.pop();
    if (!outer) return;
    const { waiting } = this.line;
    this.line = outer;
    // Brackets with no move in them were only a remark.
    if (waiting) this.addComment(waiting.preface);
  }

  private get current(): TreeNode {
    return itemAt(this.nodes, this.line.at);
  }

  private change(fields: Partial<TreeNode>): void {
    this.nodes[this.line.at] = { ...this.current, ...fields };
  }
}
