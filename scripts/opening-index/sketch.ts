/* chess.js is too slow to search with at every build, so routes are sketched on bare text and only then checked. */

const EMPTY = '.';
const FILES = 'abcdefgh';
const CASTLING_ROOKS: Readonly<Record<string, string>> = {
  e1g1: 'h1f1',
  e1c1: 'a1d1',
  e8g8: 'h8f8',
  e8c8: 'a8d8',
};

/** Openings differ most on the middle files, so a comparison that starts there ends soonest. */
const BUSIEST_FIRST = Array.from({ length: 64 }, (_, index) => index).sort(
  (a, b) => Math.abs((a % 8) - 3.5) - Math.abs((b % 8) - 3.5),
);

/** 64 letters from a8 to h1, then the side to move. */
export type Sketch = string;

export function sketchOf(fen: string): Sketch {
  const [layout = '', turn = ''] = fen.split(' ');
  return layout.replaceAll('/', '').replace(/\d/g, (count) => EMPTY.repeat(Number(count))) + turn;
}

function indexOf(square: string): number {
  return (8 - Number(square.charAt(1))) * 8 + FILES.indexOf(square.charAt(0));
}

function nameOf(index: number): string {
  return `${FILES.charAt(index % 8)}${8 - Math.floor(index / 8)}`;
}

function put(sketch: Sketch, index: number, letter: string): Sketch {
  return sketch.slice(0, index) + letter + sketch.slice(index + 1);
}

function shift(sketch: Sketch, move: string): Sketch {
  const from = indexOf(move);
  return put(put(sketch, indexOf(move.slice(2)), sketch.charAt(from)), from, EMPTY);
}

/** Plays a move such as "g1f3" without asking whether it is legal. */
export function sketchAfter(sketch: Sketch, move: string): Sketch {
  const rookMove = sketch.charAt(indexOf(move)).toLowerCase() === 'k' ? CASTLING_ROOKS[move] : undefined;
  const moved = shift(rookMove ? shift(sketch, rookMove) : sketch, move);
  return put(moved, 64, sketch.endsWith('w') ? 'b' : 'w');
}

function isPathClear(sketch: Sketch, from: number, to: number): boolean {
  const step = Math.sign((to % 8) - (from % 8)) + 8 * Math.sign(Math.floor(to / 8) - Math.floor(from / 8));
  for (let index = from + step; index !== to; index += step) if (sketch[index] !== EMPTY) return false;
  return true;
}

function hasGait(sketch: Sketch, from: number, to: number): boolean {
  const piece = sketch.charAt(from);
  const across = Math.abs((to % 8) - (from % 8));
  const down = Math.floor(to / 8) - Math.floor(from / 8);
  const along = Math.abs(down);
  switch (piece.toLowerCase()) {
    case 'p':
      if (down > 0 !== (piece === 'p') || along === 0) return false;
      return sketch.charAt(to) === EMPTY ? across === 0 && along <= 2 : across === 1 && along === 1;
    case 'n':
      return across * along === 2;
    case 'b':
      return across === along;
    case 'r':
      return across * along === 0;
    case 'q':
      return across === along || across * along === 0;
    default:
      return Math.max(across, along) === 1 || nameOf(from) + nameOf(to) in CASTLING_ROOKS;
  }
}

/** Moves of misplaced pieces: to where the goal has them, or onto an enemy that the goal has not. */
function movesTowards(sketch: Sketch, goal: Sketch): string[] {
  const isOwn = (index: number): boolean =>
    (sketch.endsWith('w') ? /[A-Z]/ : /[a-z]/).test(sketch.charAt(index));
  const differing: number[] = [];
  for (let index = 0; index < 64; index++) if (sketch[index] !== goal[index]) differing.push(index);
  return differing.filter(isOwn).flatMap((from) =>
    differing
      .filter((to) => !isOwn(to) && (goal[to] === sketch[from] || sketch[to] !== EMPTY))
      .filter(
        (to) =>
          hasGait(sketch, from, to) && (/n/i.test(sketch.charAt(from)) || isPathClear(sketch, from, to)),
      )
      .map((to) => nameOf(from) + nameOf(to)),
  );
}

/** Whether a move by each side could join two sketches. Each changes two squares, or four in castling. */
function isNear(first: Sketch, second: Sketch): boolean {
  let differences = 0;
  for (const index of BUSIEST_FIRST) {
    if (first.charCodeAt(index) !== second.charCodeAt(index) && ++differences > 6) return false;
  }
  return first.endsWith(second.charAt(64));
}

/** A move by each side that might lead from one sketch to the other. */
export function bridge(sketch: Sketch, goal: Sketch): [string, string] | null {
  if (!isNear(sketch, goal)) return null;
  for (const move of movesTowards(sketch, goal)) {
    const between = sketchAfter(sketch, move);
    const reply = movesTowards(between, goal).find((candidate) => sketchAfter(between, candidate) === goal);
    if (reply) return [move, reply];
  }
  return null;
}
