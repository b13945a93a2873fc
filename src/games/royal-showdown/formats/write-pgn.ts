import { START } from '../rules/board';
import { RESULT, scoreFrom } from './patterns';
import type { ListedGame } from './scan';
import { ROSTER, tagText } from './tags';
import { isWhites, nodeOf, numberOf, ROOT, sanOf } from './tree';
import type { GameTree, NodeId, TreeNode } from './tree';

const ENDS_WITH_RESULT = new RegExp(`(?:${RESULT}|\\b0-0)$`);
const LINE_WIDTH = 79;
const UNKNOWN_DATE = '????.??.??';

function tagLines(tree: GameTree): string[] {
  const { fen } = nodeOf(tree, ROOT);
  const tags = new Map(ROSTER.map((name) => [name, name === 'Date' ? UNKNOWN_DATE : '?']));
  for (const [name, value] of Object.entries(tree.tags)) {
    if (name !== 'FEN' && name !== 'SetUp') tags.set(name, value);
  }
  tags.set('Result', tree.result);
  if (fen !== START) tags.set('SetUp', '1').set('FEN', fen);
  return Array.from(tags, ([name, value]) => tagText(name, value));
}

/** Commands stay on one line, and no line may start with a %, which tells a reader to skip it. */
function commentWords(comment: string): string[] {
  if (!comment) return [];
  return `{${comment.replaceAll('}', ')')}}`.split(/(?<!\[%\w{1,12}) (?!%)/);
}

function moveWords(node: TreeNode, needsNumber: boolean): string[] {
  const number = isWhites(node) ? `${numberOf(node)}. ` : `${numberOf(node)}... `;
  return [
    ...commentWords(node.preface),
    `${isWhites(node) || needsNumber ? number : ''}${sanOf(node)}`,
    ...node.glyphs.map((code) => `$${code}`),
    ...commentWords(node.comment),
  ];
}

function writeLine(tree: GameTree, first: NodeId | undefined, words: string[]): void {
  let needsNumber = true;
  for (let id = first; id !== undefined; id = nodeOf(tree, id).children[0]) {
    const node = nodeOf(tree, id);
    for (const word of moveWords(node, needsNumber)) words.push(word);
    const [main, ...alternatives] = nodeOf(tree, node.parent ?? ROOT).children;
    const variations = id === main ? alternatives : [];
    for (const variation of variations) {
      const opening = words.length;
      writeLine(tree, variation, words);
      words[opening] = `(${words[opening]}`;
      words.push(`${words.pop()})`);
    }
    needsNumber = node.comment !== '' || variations.length > 0;
  }
}

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

/** A game with its moves as they were written, unchecked, so that nothing of a faulty one is lost. */
export function writeListedGame({ tags, movetext }: ListedGame): string {
  const header = Object.entries(tags).map(([name, value]) => tagText(name, value));
  const hasResult = ENDS_WITH_RESULT.test(movetext.replace(/\{[^}]*\}/g, '').trim());
  const moves = hasResult ? movetext : `${movetext.trim()}\n${scoreFrom(tags.Result ?? '')}`;
  return [...(header.length > 0 ? header : [tagText('Event', '?')]), '', moves.trim(), '', ''].join('\n');
}

/** One game in PGN's export format. */
export function writePgn(tree: GameTree): string {
  const root = nodeOf(tree, ROOT);
  const words = commentWords(root.comment);
  writeLine(tree, root.children[0], words);
  return [...tagLines(tree), '', ...wrapped([...words, tree.result]), '', ''].join('\n');
}
