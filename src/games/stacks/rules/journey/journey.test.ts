import fc from 'fast-check';
import { range, sumBy } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { Rng } from '../../../../engine/core/rng';
import { bots } from '../../bots/bots';
import { settle } from '../cascade';
import { editions } from '../editions';
import { starsOf } from '../ending';
import { gridOf } from '../grid';
import { cascadeOf, trayToPlay } from '../moves';
import { obstacleOn } from '../obstacles';
import { rules } from '../rules';
import { stacksFrom } from '../scenario';
import { BOMB, GAP, tilesOf } from '../stack';
import { tilesClearedBy } from './tasks';

const { journey, short } = editions.newest;
const start = (fields, seed = 'journey', version = rules.version) =>
  rules.start(rules.schemas.setup.parse(fields), seed, version);
const levelNamed = (name) => ({
  mode: 'journey',
  level: journey.findIndex((level) => level.name === name) + 1,
});
const NINE = '000000000';

/** Places a stack in the middle of a board of 19. Its neighbours are B2, B3, C2, C4, D2 and D3. */
function placing(stack, board, fields = { mode: 'journey', level: 3 }, changes = {}) {
  const state = { ...start(fields), stacks: stacksFrom(board), trays: [[stack, '1', '1']], ...changes };
  return rules.apply(state, 0, { type: 'place', slot: 0, cell: 9 }, 0);
}
const boardAfter = (...plan) =>
  placing(...plan)
    .state.stacks.map((stack) => stack || '.')
    .join(' ');
const flat = (board) => board.replaceAll('| ', '');

describe('an obstacle', () => {
  it.each([
    [
      'crates beside a burst lose a box',
      `c . . | . c cc . | . ${NINE} . . . | . . . . | . . .`,
      'c . . | . . c . | . . . . . | . . . . | . . .',
    ],
    [
      'gates anywhere count it',
      `g . ggg | . . . . | . ${NINE} . . . | . . . . | . . .`,
      '. . gg | . . . . | . . . . . | . . . . | . . .',
    ],
    [
      'only its colour opens a lock',
      `22A . 33B | . . . . | . ${NINE} . . . | . . . . | . . .`,
      '22 . 33B | . . . . | . . . . . | . . . . | . . .',
    ],
    [
      'an opened stack merges',
      `22A 2 . | . . . . | . ${NINE} . . . | . . . . | . . .`,
      '222 . . | . . . . | . . . . . | . . . . | . . .',
    ],
  ])('%s', (_name, before, after) => {
    expect(boardAfter('0', before)).toBe(flat(after));
  });

  it('a bomb clears its neighbours, sets off the next, and spares locks and gates', () => {
    const { state, events } = placing('x0', '. 11 . | . x23 # . | . 0 . 22A . | . cc gg . | . . .');
    expect(events.filter(({ type }) => type === 'blast').map(({ cell }) => cell)).toEqual([9, 4]);
    expect(state.stacks.filter(Boolean)).toEqual(['22A', 'gg']);
    expect(state.journey).toEqual({ tiles: [2, 2, 1, 1, 0, 0], blasts: 2 });
  });

  it('hidden tiles turn over to a colour that no neighbour shows', () => {
    const board = `. . . | . 1 2 . | . ${NINE} . . . | . . . . | . . .`;
    const revealed = range(20).map((seed) => {
      const { streams } = start({}, String(seed));
      return placing('??0', board, undefined, { streams }).state.stacks[9];
    });
    expect(new Set(revealed)).toEqual(new Set(['00', '33']));
  });

  it('a ring turns with the last stack of the tray, and merges follow', () => {
    const board = '. . . | . . . . | . 2 . . . | . . . . | . 2 .';
    expect(boardAfter('0', board, levelNamed('Tick'))).toBe(
      flat('. . . | . . . . | . 2 0 . . | . . . . | . 2 .'),
    );
    const last = placing('0', board, levelNamed('Tick'), { trays: [['0', null, null]] });
    expect(last.events.map(({ type }) => type)).toEqual(['move', 'turn', 'gather', 'deal']);
  });
});

it('conserves tiles in every level, and does what its preview shows', () => {
  const countTiles = (stacks) => sumBy(stacks, (stack) => tilesOf(stack).replace(BOMB, '').length);
  const seen = new Set();
  const property = fc.property(fc.string(), (seed) => {
    for (const level of range(1, journey.length + 1)) {
      const rng = Rng.from(seed, 'bot');
      for (let state = start({ mode: 'journey', level }, seed); !state.ending;) {
        const move = bots.random.choose({ view: state, seat: 0, rng });
        const { state: after, events } = rules.apply(state, 0, move, 0);
        const cleared = events.map(tilesClearedBy).join('').length;
        expect(countTiles(after.stacks) + cleared).toBe(
          countTiles([...state.stacks, trayToPlay(state)[move.slot]]),
        );
        const shown = [...cascadeOf(state, move).stacks];
        for (const { type, cell, stack } of events) if (type === 'reveal') shown[cell] = stack;
        expect(after.stacks).toEqual(shown);
        for (const { type } of events) seen.add(type);
        state = after;
      }
    }
  });
  fc.assert(property, { numRuns: 2 });
  expect([...seen]).toEqual(expect.arrayContaining(['wear', 'thaw', 'blast', 'reveal', 'turn', 'paint']));
});

describe('a burst', () => {
  const twoBursts = `. . . | . 111111111 . . | . ${NINE} . . . | . . . . | . . .`;
  const pointsIn = (fields, version) => placing('10', twoBursts, fields, { version }).state.scores[0];

  it('is multiplied by the bursts before it, outside Classic', () => {
    expect(pointsIn({ mode: 'challenge' }, 2)).toBe(100 + 200);
  });

  it('keeps its flat bonus in Classic, and in the first edition', () => {
    expect([pointsIn({ startLevel: 10 }, 2), pointsIn({ mode: 'challenge' }, 1)]).toEqual([205, 205]);
  });

  it('is multiplied by a chain of three', () => {
    const board = `. . . | . 1 2 . | . ${NINE} . . . | . . . . | . . .`;
    expect(placing('021', board, { mode: 'challenge' }).state.scores[0]).toBe(200);
  });
});

describe('a level', () => {
  const fields = levelNamed('The Long Field');
  const [three, two, limit] = journey[fields.level - 1].terms;
  const withStack = (placements, score) => {
    const state = start(fields);
    const cell = state.stacks.indexOf('');
    const late = { ...state, scores: [score], tally: { ...state.tally, placements: placements - 1 } };
    return rules.apply(late, 0, { type: 'place', slot: 0, cell }, 0).state;
  };

  it('gives stars by the stacks placed', () => {
    expect([three, three + 1, two, limit].map((placed) => starsOf(withStack(placed, 9000)))).toEqual([
      3, 2, 2, 1,
    ]);
  });

  it('is lost at its limit', () => {
    expect([limit - 1, limit].map((placed) => withStack(placed, 0).ending)).toEqual([null, 'out-of-stacks']);
  });

  it('is refused outside the Journey, and in the first edition', () => {
    expect(() => start({ level: 3 })).toThrow('Only the Journey');
    expect(() => start({ short: true, mode: 'hotseat' })).toThrow('no other mode');
    expect(() => start(fields, 'seed', 1)).toThrow('no Journey');
  });
});

describe('the levels', () => {
  it('differ from their neighbours, and have terms in order', () => {
    const looks = journey.map(({ board, tasks }) => JSON.stringify([board, tasks]));
    expect(new Set(looks).size).toBe(120);
    expect(
      journey.filter(({ terms: [three, two, limit] }) => three >= two || two >= (limit ?? Infinity)),
    ).toEqual([]);
  });

  it('start at rest, with every task still to do and whole rings', () => {
    for (const [index, { rings = [] }] of journey.entries()) {
      for (const seed of 'abcde') {
        const state = start({ mode: 'journey', level: index + 1 }, seed);
        expect(rules.schemas.state.parse(state)).toEqual(state);
        expect(settle(state, 0, 10).events).toEqual([]);
        expect(
          rings.flatMap((ring) => gridOf(state.stacks.length).rings[ring]).map((cell) => state.stacks[cell]),
        ).not.toContain(GAP);
      }
    }
  });

  it('bring each obstacle first on the level that teaches it, and alone', () => {
    const known = new Set();
    for (const [index, { teaches }] of journey.entries()) {
      const present = new Set(
        start({ mode: 'journey', level: index + 1 }).stacks.flatMap((stack) => obstacleOn(stack) ?? []),
      );
      const isNew = [...present].some((obstacle) => !known.has(obstacle));
      expect(isNew ? [...present] : [teaches]).toEqual([teaches]);
      for (const obstacle of present) known.add(obstacle);
    }
    expect(known.size).toBe(7);
  });
});

describe('the short game', () => {
  it('deals the same stacks however they are played', () => {
    const dealt = (bot) => {
      const rng = Rng.from('short', 'bot');
      let state = start({ short: true });
      while (state.moves < 9)
        state = rules.apply(state, 0, bots[bot].choose({ view: state, seat: 0, rng }), 0).state;
      return state.trays;
    };
    expect(dealt('random')).toEqual(dealt('greedy'));
  });

  it('has room, obstacles and points on any seed', () => {
    for (const seed of range(30).map(String)) {
      let state = start({ short: true }, seed);
      expect(state.stacks.filter((stack) => stack === '').length).toBeGreaterThanOrEqual(15);
      expect(state.stacks.filter(obstacleOn).length).toBeGreaterThanOrEqual(3);
      while (!state.ending)
        state = rules.apply(state, 0, bots.greedy.choose({ view: state, seat: 0 }), 0).state;
      expect([state.moves, state.scores[0] > 1000]).toEqual([short.stacks, true]);
    }
  });
});
