import { describe, expect, it } from 'vitest';
import {
  after,
  cleared,
  holding,
  roundWith,
  rules,
  tallyFor,
} from '../../../../../../tests/support/pour-decisions';
import { clockwork } from './clockwork';

const layer = (material) => ({ materials: [material], setups: [] });
const ONE_SETUP = { moment: { laid: [layer('oil')] }, used: ['oil'] };
const TWO_SETUPS = { moment: { laid: [layer('oil'), layer('tar')] }, used: ['oil', 'tar'] };

/** The catalysts' lines for a pour in which oil burns: Slow Burn gives +15 mult, Matchbook +600 chips, and Vitriol nothing. */
function linesOf(rack, facts = {}) {
  const { steps } = tallyFor({ reactions: 'burn', run: holding(...rack.split(' ')), ...facts });
  return steps
    .filter(({ source }) => source.kind === 'catalyst')
    .map(({ source, op, amount }) => `${source.id} ${op} ${amount}`);
}

/** For each: a rack, what it scores there, and an order of the same rack in which it scores nothing. */
const CASES = {
  echo: ['matchbook slowBurn echo', ['chips 600'], 'echo matchbook slowBurn'],
  tuningFork: ['slowBurn tuningFork matchbook', ['mult 15'], 'slowBurn matchbook tuningFork'],
  metronome: ['slowBurn vitriol matchbook metronome', ['mult 4'], 'vitriol metronome slowBurn matchbook'],
  understudy: ['vitriol understudy slowBurn', ['times 1.35'], 'slowBurn understudy vitriol'],
  goBetween: ['slowBurn goBetween matchbook', ['times 1.3'], 'goBetween slowBurn matchbook'],
  retort: ['matchbook retort', ['mult 50'], 'retort matchbook'],
  flywheel: ['flywheel slowBurn', ['mult 0.5'], 'slowBurn flywheel'],
  carbonPaper: ['carbonPaper slowBurn', ['mult 15'], 'slowBurn carbonPaper', TWO_SETUPS],
  guildHall: ['slowBurn guildHall matchbook vitriol', ['times 2'], 'slowBurn guildHall vitriol matchbook'],
  baton: ['vitriol slowBurn matchbook baton', ['times 1.3'], 'slowBurn matchbook vitriol baton'],
  lastWord: [
    'matchbook slowBurn lastWord',
    ['chips 600', 'mult 15'],
    'lastWord matchbook slowBurn',
    { moment: { poursLeft: 0 } },
  ],
  doppelganger: ['slowBurn doppelganger', ['mult 15'], 'doppelganger slowBurn'],
  cuckoo: ['matchbook cuckoo slowBurn', ['mult 15', 'mult 15'], 'cuckoo slowBurn matchbook'],
  encore: ['slowBurn encore', ['mult 15', 'mult 15'], 'encore slowBurn', TWO_SETUPS],
  hallOfMirrors: [
    'matchbook hallOfMirrors slowBurn vitriol',
    ['chips 600', 'mult 15'],
    'matchbook slowBurn vitriol hallOfMirrors',
  ],
};

it.each(Object.entries(CASES))('%s scores by its place in the rack', (id, [rack, lines, idleRack, facts]) => {
  const own = (order) => linesOf(order, facts).filter((line) => line.startsWith(id));
  expect(own(rack)).toEqual(lines.map((line) => `${id} ${line}`));
  expect(own(idleRack)).toEqual([]);
});

it('has a case for every Clockwork catalyst', () => {
  const testedBelow = ['emptyJar', 'ragAndBone', 'gilder', 'leech', 'incubator'];
  expect([...Object.keys(CASES), ...testedBelow].sort()).toEqual(Object.keys(clockwork).sort());
});

it('counts empty slots, and commons that score', () => {
  expect(linesOf('emptyJar vitriol')).toEqual(['emptyJar times 2.2']);
  expect(linesOf('ragAndBone slowBurn vitriol')).toEqual(['slowBurn mult 15', 'ragAndBone times 1.15']);
});

it('repeats a repeat, and drops what the Cuckoo pushed out', () => {
  expect(linesOf('matchbook doppelganger echo').at(-1)).toBe('echo chips 1200');
  expect(linesOf('matchbook cuckoo slowBurn').join()).not.toContain('matchbook');
});

it('needs two setups for Carbon Paper, and the last pour for Last Word', () => {
  expect(linesOf('carbonPaper slowBurn lastWord', ONE_SETUP)).toEqual(['slowBurn mult 15']);
});

describe('after a round', () => {
  const rackAfter = ({ catalysts }) =>
    after(cleared(roundWith({ catalysts })), { type: 'collect' }).table.run.catalysts;

  it('the Leech eats the next catalyst, and the Gilder makes its neighbours dearer', () => {
    const [gilder, leech, ...rest] = rackAfter(holding('leech', 'vitriol', 'gilder')).toReversed();
    expect([gilder.id, leech.id, leech.charge, rest]).toEqual(['gilder', 'leech', 0.4, []]);
    expect(rackAfter(holding('vitriol', 'gilder', 'litmus', 'lemon')).map(({ paid }) => paid)).toEqual([
      6, 4, 6, 4,
    ]);
  });

  it('the Incubator grows what a neighbour has stored', () => {
    const catalysts = [...holding('incubator').catalysts, { id: 'leech', charge: 1, paid: 6 }];
    expect(rackAfter({ catalysts })[1].charge).toBe(1.12);
  });
});

it('reorders the rack, but not in the first edition', () => {
  const state = roundWith(holding('slowBurn', 'vitriol', 'lemon'));
  const move = { type: 'reorder', from: 0, to: 2 };
  expect(after(state, move).table.run.catalysts.map(({ id }) => id)).toEqual([
    'vitriol',
    'lemon',
    'slowBurn',
  ]);
  expect(rules.apply(state, 0, { ...move, to: 3 }, 0).refused).toMatch(/no such/);
  expect(rules.apply({ ...state, table: { ...state.table, version: 1 } }, 0, move, 0).refused).toMatch(
    /keep their order/,
  );
});
