import { expect, it } from 'vitest';
import { Gestures } from './gestures';

/** The actions of a finger that passes through points of x, y and milliseconds. A column is 20 across. */
function actionsOf(...points) {
  const actions = [];
  const gestures = new Gestures({ step: () => 20, middle: () => 100, act: (action) => actions.push(action) });
  const [start, ...rest] = points.map(([x, y, time]) => ({ x, y, time, isTouch: true }));
  const dragged = rest.length > 0;
  gestures.press({ ...start, start, dragged: false });
  for (const spot of rest) gestures.move({ ...spot, start, dragged });
  gestures.release({ ...(rest.at(-1) ?? start), start, dragged });
  return actions;
}

it('turns towards the side that is tapped', () => {
  expect([actionsOf([40, 0, 0]), actionsOf([160, 0, 0])]).toEqual([['turnLeft'], ['turnRight']]);
});

it('drags by columns, there and back', () => {
  expect(actionsOf([0, 0, 0], [45, 4, 200], [15, 6, 400])).toEqual(['right', 'right', 'left']);
});

it('soft-drops on a slow drag down', () => {
  expect(actionsOf([0, 0, 0], [0, 25, 300], [0, 45, 600])).toEqual(['softDrop', 'softDrop']);
});

it('hard-drops on a flick, in the same column however it curves', () => {
  const actions = actionsOf([0, 0, 0], [8, 30, 20], [30, 70, 40], [55, 90, 60]);
  expect(actions.filter((action) => action !== 'softDrop')).toEqual(['hardDrop']);
});

it('moves and then flicks in one gesture', () => {
  const actions = actionsOf([0, 0, 0], [42, 0, 300], [43, 2, 500], [48, 60, 540]);
  expect(actions.filter((action) => action !== 'softDrop')).toEqual(['right', 'right', 'hardDrop']);
});

it('still tucks after a soft drop', () => {
  expect(actionsOf([0, 0, 0], [0, 25, 300], [32, 25, 600])).toEqual(['softDrop', 'right']);
});

it('holds once on a swipe up', () => {
  expect(actionsOf([0, 200, 0], [0, 150, 40], [0, 50, 80])).toEqual(['hold']);
});
