import { expect, test } from 'vitest';
import { tableRows } from './table-rows';

const member = (name, dayPoints, scores = []) => ({ name, dayPoints, weekPoints: 9 - dayPoints, scores });

test('members who are level share a place, and one without a point has none', () => {
  const members = [member('Ada', 0), member('Bo', 3), member('Cy', 1), member('Di', 3)];
  const places = (kind) => tableRows(members, kind).map((row) => `${row.member.name} ${row.place}`);
  expect(places('dayPoints')).toEqual(['Bo 1', 'Di 1', 'Cy 3', 'Ada null']);
  expect(places('weekPoints')).toEqual(['Ada 1', 'Cy 2', 'Bo 3', 'Di 3']);
});

test('a game is led by whoever beat the most, and not by a late or a lone score', () => {
  const stacks = (score, points) => ({ game: 'stacks', score, points });
  const members = [
    member('Ada', 3, [stacks(50, 2), { game: 'stacksmith', score: 7, points: 1 }]),
    member('Bo', 1, [stacks(40, 1)]),
    member('Late', 1, [stacks(900, 1)]),
  ];
  expect(tableRows(members, 'dayPoints').map(({ leads }) => leads)).toEqual([['stacks'], [], []]);
});
