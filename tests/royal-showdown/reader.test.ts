import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clockIn, evaluationIn, proseOf, shapesIn } from '../../src/games/royal-showdown/formats/comments';
import { textOfFile } from '../../src/games/royal-showdown/formats/file-text';
import { MAX_PGN_BYTES } from '../../src/games/royal-showdown/formats/plain-text';
import { reportOn } from '../../src/games/royal-showdown/formats/report';
import { scanGames } from '../../src/games/royal-showdown/formats/scan';
import { search, searchable } from '../../src/games/royal-showdown/formats/search';
import { playedPlies } from '../../src/games/royal-showdown/formats/tree';
import { writePgn } from '../../src/games/royal-showdown/formats/write-pgn';
import { gamesIn } from './support';

const MOVES = 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O';
const NUMBERED = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O';
const TAGS = '[Event "Café Open"]\n[White "Müller"]\n[Black "O\'Neil"]\n[Result "1-0"]';
const GAME = `${TAGS}\n\n${NUMBERED} 1-0\n`;

function linesIn(text) {
  return gamesIn(text).map(
    ({ tree, problems }) =>
      problems[0] ??
      playedPlies(tree)
        .map(({ san }) => san)
        .join(' '),
  );
}

function movetextOf(text) {
  return writePgn(gamesIn(text)[0].tree).split('\n\n')[1].replaceAll('\n', ' ');
}

describe('moves as people spell them', () => {
  it.each([
    ['lower case', '1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 dxc6 5. o-o'],
    ['capitals', '1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 DXC6 5. O-O'],
    ['bare numbers and tabs', '1\te4\te5\n2\tNf3\tNc6\n3\tBb5\ta6\n4\tBxc6\tdxc6\n5\t0-0'],
    ['numbers in brackets', '1) e4 e5 2) Nf3 Nc6 3) Bb5 a6 4) Bc6 dc 5) OO'],
    ['commas and semicolons', '1. e4, e5; 2. Nf3, Nc6; 3. Bb5, a6; 4. Bxc6, dxc6; 5. O-O.'],
    ['a dash between the sides', '1. e4 - e5 2. Nf3 - Nc6 3. Bb5 - a6 4. Bxc6 - dxc6 5. O-O'],
    ['typographic marks', '1. e2–e4 1… e7—e5 2. Ng1‑f3 Nc6 3. Bb5 a6 4. B×c6 d:c6 5. O‑O'],
    ['odd spaces', '1.\u00a0e4\u2009e5 2.\u202fNf3\u200b Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O'],
    ['figurines set apart', '1. ♙e4 e5 2. ♘ f3 ♞\ufe0fc6 3. ♗b5 a6 4. ♗xc6 dxc6 5. O-O'],
    ['the captured piece named', '1. Pe4 e5 2. N-f3 Nc6 3. Bb5 a6 4. BxNc6 dxBc6 5. Ke1g1'],
    ['the king onto its rook', 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1h1'],
    ['no spaces after numbers', '1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 dxc6 5.0-0 1-0'],
    ['numbers run into moves', '1.e4 e5 2Nf3 Nc6 3Bb5 a6 4Bxc6 dxc6 5.O-O'],
    ['German', '1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lxc6 dxc6 5. 0-0'],
    ['French', '1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 4. Fxc6 dxc6 5. O-O'],
    ['Spanish', '1. e4 e5 2. Cf3 Cc6 3. Ab5 a6 4. Axc6 dxc6 5. O-O'],
    ['Dutch', '1. e4 e5 2. Pf3 Pc6 3. Lb5 a6 4. Lxc6 dxc6 5. O-O'],
    ['Russian', '1. е4 е5 2. Кf3 Кс6 3. Сb5 а6 4. С:с6 d:с6 5. 0-0'],
    [
      'prose between moves',
      '1. e4 e5 White attacks e5 with 2. Nf3 Nc6 3. Bb5 and now 3... a6 4. Bxc6 dxc6 5. O-O',
    ],
  ])('%s', (_kind, text) => {
    expect(linesIn(text)).toEqual([MOVES]);
  });

  it.each(['e8=N', 'e8N', 'e8n', 'e8(N)', 'e8/N', 'e7e8n', 'e7-e8=♘', 'e8=S'])('the promotion %s', (move) => {
    expect(linesIn(`[FEN "8/4P3/8/8/8/k7/p7/6K1 w"] 1. ${move}`)).toEqual(['e8=N']);
  });

  it('does not take a promotion to a bishop for a file', () => {
    expect(linesIn('[FEN "8/P7/8/8/8/k7/p7/6K1 w"] 1. a8=B')).toEqual(['a8=B']);
  });

  it.each(['cxb6 e.p.', 'cxb6e.p.', 'cxb6 ep', 'cxb6 (e.p.)', 'cb'])('en passant as %s', (move) => {
    expect(linesIn(`1. c4 h6 2. c5 b5 3. ${move} axb6`)).toEqual(['c4 h6 c5 b5 cxb6 axb6']);
  });

  it('tells the b-pawn from the bishop by its case', () => {
    const position = '[FEN "4k3/8/8/8/2n5/1P6/8/4KB2 w"]';
    expect(linesIn(`${position} 1. bxc4 *\n${position} 1. Bxc4 *`)).toEqual(['bxc4', 'Bxc4']);
  });
});

describe('text around a game', () => {
  it.each([
    ['a letter', `Hi Sam,\n\nI opened 1. e4 as you said [see below], and won 1-0.\n\n${GAME}\nBest,\nAlex`],
    ['a signature with no result before it', `${TAGS}\n\n${NUMBERED}\n\nSent from my phone`],
    ['quoted mail', GAME.replace(/^/gm, '> ')],
    ['a code fence', `\`\`\`pgn\n${GAME}\`\`\``],
    [
      'a web page',
      `<html><body><h1>Game</h1><p>${GAME.replaceAll('"', '&quot;').replaceAll('\n', '<br>')}</p>`,
    ],
    ['curly quotes', GAME.replace(/"([^"]*)"/g, '“$1”')],
    ['doubled line ends', GAME.replaceAll('\n', '\r\n\r\n')],
    ['old Mac line ends', GAME.replaceAll('\n', '\r')],
    ['one line', GAME.replaceAll('\n', ' ')],
    ['indentation', GAME.replace(/^/gm, '    ')],
    ['an escape line', `% exported today\n${GAME}\u001a`],
    ['a heading after the tags', `${TAGS}\n\nMüller - O'Neil 1-0\n${NUMBERED}`],
  ])('%s', (_kind, text) => {
    const [game, ...others] = reportOn(text).games;
    expect(game).toMatchObject({ plies: 9, result: '1-0', tags: { Event: 'Café Open', Black: "O'Neil" } });
    expect(others).toEqual([]);
  });

  it('finds moves in the middle of a sentence', () => {
    expect(linesIn(`We played ${NUMBERED} and then went home.`)).toEqual([MOVES]);
  });

  it('separates games that have no tags or results', () => {
    expect(linesIn('Monday\n1. e4 e5\n\nTuesday\n1. d4 d5 2. c4\n1. c4 1-0 \n1. Nf3')).toEqual([
      'e4 e5',
      'd4 d5 c4',
      'c4',
      'Nf3',
    ]);
  });

  it('keeps a game that has only tags apart from the next', () => {
    expect(linesIn(`${TAGS}\n\n${GAME}`)).toEqual(['', MOVES]);
  });

  it('reads files joined end to end, each with its mark', () => {
    expect(linesIn(`\ufeff${GAME.trim()}\ufeff${GAME}`)).toEqual([MOVES, MOVES]);
  });
});

describe('encodings', () => {
  const text = GAME.replace(' 1-0\n', ' {the Spanish – “Exchange”} 1-0');
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', utf16],
    ['UTF-16, big end first', Buffer.from(utf16).swap16()],
    ['UTF-16 with no mark', utf16.subarray(2)],
    [
      'Windows-1252',
      Buffer.from(text.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'), 'latin1'),
    ],
  ])('%s', async (_name, bytes) => {
    expect(gamesIn((await textOfFile(bytes)).text)).toEqual(gamesIn(text));
  });

  it.each([
    [Buffer.from('PK\x03\x04…'), 'zip archive'],
    [Buffer.from('{\\rtf1 1. e4}'), 'rich text'],
    [Buffer.from([8, 1, 0, 0, 7, 9]), 'not a text file'],
    [new Uint8Array(MAX_PGN_BYTES + 1), 'limit of 50 MB'],
  ])('refuses what is not a PGN file (%#)', async (bytes, reason) => {
    await expect(textOfFile(bytes)).rejects.toThrow(reason);
  });
});

describe('notes', () => {
  it.each([
    ['1. e4 {a} $1 (1. d4) {b} !? e5', '1. e4 $1 $5 {a b} (1. d4) 1... e5 *'],
    ['1. e4 ({Or} 1. d4 d5 (1... f5) (1... e6)) e5', '1. e4 ({Or} 1. d4 d5 (1... f5) (1... e6)) 1... e5 *'],
    ['1. e4 e5 ± 2. Nf3 +- Nc6 ∞ 3. a3N N', '1. e4 e5 $16 2. Nf3 $18 Nc6 $13 3. a3 $146 *'],
    [
      '1. e4 f6 2. Qh5+ = g6 ({} 2... Kf7)',
      "1. e4 f6 2. Qh5+ $10 g6 {A variation was cut short on import: illegal move Kf7 at Black's move 2.} *",
    ],
    ['1. e4 (best by test) e5 () 2. d4', '1. e4 {best by test} 1... e5 2. d4 *'],
    ['1. e4 (1. Z0 e5 2. -- d5) c5', '1. e4 (1. -- e5 2. -- d5) 1... c5 *'],
    ['1. e4 {a ) ( 1-0\n[Event "x"] b} e5', '1. e4 {a ) ( 1-0 [Event "x"] b} 1... e5 *'],
    ['1. e4 ; a } brace\ne5 1-0 {resigns}', '1. e4 {a ) brace} 1... e5 {resigns} 1-0'],
    ['1. e4 (1. d4 d5 0-1) e5 ½:½', '1. e4 (1. d4 d5) 1... e5 1/2-1/2'],
  ])('%s', (text, exported) => {
    expect(movetextOf(text)).toBe(exported);
  });

  it('takes clocks, evaluations and drawings out of the words', () => {
    const comment = 'Sharp. [%clk 1:02:03.4] [%eval 0.26,31] [%csl Re5][%cal Ge2e4,Bz9z9]';
    expect([proseOf(comment), clockIn(comment), evaluationIn(comment)]).toEqual([
      'Sharp.',
      3_723_400,
      '+0.3',
    ]);
    expect(shapesIn(comment)).toEqual([
      { from: 'e5', to: 'e5', brush: 'red' },
      { from: 'e2', to: 'e4', brush: 'green' },
    ]);
  });

  it('leaves markup in a tag or a comment as it is', () => {
    const [{ tree }] = gamesIn('[White "<b>A &amp; B</b>"]\n[__proto__ "x"]\n\n1. e4 {<img src=x>} *');
    expect(Object.entries(tree.tags)).toEqual([
      ['White', '<b>A &amp; B</b>'],
      ['__proto__', 'x'],
    ]);
    expect(tree.nodes[1].comment).toBe('<img src=x>');
  });

  it('lets a mate overrule the stated result', () => {
    expect(reportOn('1. f3 e5 2. g4 Qh4 1-0').games[0].result).toBe('0-1');
  });
});

describe('faults', () => {
  it.each([
    ['1. e4 e5 2. Ke3', "Game 2: illegal move Ke3 at White's move 2."],
    ['1. e4 e5 2. Nf3 Nf9 3. Bb5', 'Game 2: unreadable move "Nf9" at Black\'s move 2.'],
    ['1. e4 oops 2. Nf3 e5', 'Game 2: unreadable move "oops" at Black\'s move 1.'],
    ['1. e4 e5 2. Re2', "Game 2: illegal move Re2 at White's move 2."],
    ['1. d4 d5 2. Nf3 e6 3. Nd2', "Game 2: ambiguous move Nd2 at White's move 3 (Nfd2 or Nbd2)."],
    ['[FEN "8/4P3/8/8/8/k7/8/6K1 w"] 1. e8', 'what the pawn becomes'],
    ['1. e4 {never closed e5', 'Game 2: a comment is never closed.'],
    ['1. e4 (1. d4 e5 *', 'Game 2: a variation is never closed.'],
    ['[Variant "Chess960"] 1. e4', 'Game 2: the variant Chess960 is not supported.'],
    [`1. e4 ${'(1. d4 '.repeat(201)}${')'.repeat(201)}`, 'nested more than 200 deep'],
  ])('%s costs only its own game', (bad, message) => {
    const { games, errors } = reportOn(`${GAME}\n[Event "Bad"]\n${bad}\n\n${GAME}`);
    expect(games.map(({ plies }) => plies)).toEqual([9, 9]);
    expect(errors).toEqual([expect.stringContaining(message)]);
  });

  it('reads variations 200 deep', () => {
    expect(reportOn(`1. e4 ${'(1. d4 '.repeat(200)}${')'.repeat(200)}`)).toEqual({
      games: [expect.anything()],
    });
  });

  it('cuts a bad variation short and goes on with the game', () => {
    const { games, errors } = reportOn('1. e4 e5 (1... c5 2. Ke3 (2. a3) d6) 2. Nf3');
    expect(games[0].plies).toBe(3);
    expect(errors).toEqual(["Game 1: illegal move Ke3 at White's move 2, in a variation."]);
  });

  it('answers any jumble with games or a reason', () => {
    const pieces = fc.constantFrom(
      ...`${NUMBERED} ( ) { } [ ] " ; $1 -- * 1-0 \n [FEN [Event K7/8/ 8/8/8/ k7 w %`.split(' '),
    );
    fc.assert(
      fc.property(
        fc.array(fc.oneof(pieces, fc.string({ unit: 'binary' })), { maxLength: 40, size: 'max' }),
        (parts) => {
          const { games, error } = reportOn(parts.join(' '));
          expect(error ?? games[0].fen).toMatch(/\w/);
        },
      ),
      { numRuns: 1000 },
    );
  });
});

describe('positions', () => {
  const FEN = '4k3/pp6/8/8/8/8/PP6/4K2R b K - 3 20';
  it.each([
    `FEN: "${FEN}"`,
    `https://example.org/analysis/${FEN.replaceAll(' ', '_')}`,
    FEN.replace('-', '–').replaceAll(' ', '\u00a0 '),
    FEN.replace(' K ', ' H '),
    '4k3/pp6/8/8/8/8/PP6/4K2R b Kq e3 hmvc 3; fmvn 20; id "x";',
  ])('%s', (text) => {
    expect(reportOn(text).games).toMatchObject([{ fen: FEN, plies: 0 }]);
  });

  it('reads a list of them, and moves that follow one', () => {
    expect(linesIn(`${FEN}\n${FEN}\n20... a5 21. O-O\nposition fen ${FEN} moves b7b5`)).toEqual([
      '',
      'a5 O-O',
      'b5',
    ]);
  });

  it.each([
    ['4k3/8/8/8/8/8/4K3 w', '7 ranks'],
    ['4k3/8/8/8/8/7/8/4K3 w', 'rank 3 has 7 squares'],
    ['4k3/8/8/8/8/7X/8/4K3 w', '"X" is not a piece'],
    ['4k3/8/8/8/8/8/8/4K3 x - - 0 1', 'side to move'],
    ['4k3/8/8/8/8/8/8/3KK3 w', 'more than one king'],
    ['8/8/8/8/8/8/8/3kK3 w', 'not to move is in check'],
    ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w', 'more than eight pawns'],
    ['4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w', 'more pieces than its pawns'],
    ['4k3/8/8/8/8/3n1n2/8/4K3 w', 'those checks at once'],
  ])('refuses %s', (text, reason) => {
    expect(reportOn(text).error).toContain(reason);
  });
});

it('searches tags by any words, without case or accents', () => {
  const games = Array.from(scanGames(`${GAME}\n[White "Muller"] [Event "Rapid"] *`), searchable);
  const numbers = (query) => search(games, query).map(({ number }) => number);
  expect(['MULLER', 'cafe, müller', 'rapid neil', ''].map(numbers)).toEqual([[1, 2], [1], [], [1, 2]]);
});
