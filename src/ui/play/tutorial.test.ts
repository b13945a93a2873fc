import { expect, it } from 'vitest';
import { lessonIndex } from './tutorial';

const lessons = [
  { text: 'Read' },
  { isDone: (moves) => moves >= 1 },
  { isDone: (moves) => moves >= 2 },
  { text: 'End' },
];

it('waits for a lesson to be read or done', () => {
  expect(lessonIndex(lessons, 0, 0)).toBe(0);
  expect(lessonIndex(lessons, 0, 1)).toBe(1);
  expect(lessonIndex(lessons, 0, 3)).toBe(1);
});

it('lands on the right lesson after a reload, when nothing has been read', () => {
  expect(lessonIndex(lessons, 1, 0)).toBe(2);
  expect(lessonIndex(lessons, 2, 0)).toBe(3);
});
