import { expect, it } from 'vitest';
import { bind, controlsOf } from './actions';
import { controlOfKey, learnKeycap, nameOf, PAD } from './controls';
import { controlsDownOn } from './pad-controls';

it.each([
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'key:Ctrl+z'],
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 'key:Ctrl+z'],
  [{ key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'key:Ctrl+Shift+z'],
  [{ key: 'к', code: 'KeyR', ctrlKey: true }, 'key:Ctrl+r'],
  [{ key: '=', code: 'Equal', ctrlKey: true }, 'key:Ctrl+Equal'],
  [{ key: 'Control', code: 'ControlLeft', ctrlKey: true }, 'key:ControlLeft'],
  [{ key: 'Z', code: 'KeyZ', shiftKey: true }, 'key:KeyZ'],
])('reads %j as %s', (event, control) => {
  expect(controlOfKey(event)).toBe(control);
});

it('names a key by its keycap', () => {
  learnKeycap('KeyZ', 'y');
  learnKeycap('Digit1', '&');
  expect(['key:KeyZ', 'key:Digit1', 'key:Ctrl+z'].map(nameOf)).toEqual(['Y', '1', 'Ctrl+Z']);
});

it('takes a key from another set of its group, and says from which', () => {
  const setOf = (id, control) => ({ id, group: 'relay', actions: { left: { controls: [control] } } });
  const [sun, moon] = [setOf('sun', 'key:KeyA'), setOf('moon', 'key:ArrowLeft')];
  expect(bind(moon, 'left', 'key:KeyA', [sun, moon])).toEqual({ set: sun, name: 'left' });
  expect(controlsOf(sun, 'left')).toEqual([]);
});

it.each([
  [[0, 0, 0, 0, 0, 0, 0, 0, 0, -3 / 7], [PAD.right]],
  [
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    [PAD.left, PAD.up],
  ],
  [[0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], []],
  [[0, 0, 0, 0, 0, -1, 0, 1], [PAD.down]],
])('finds the d-pad of an unmapped pad in the axes %j', (axes, controls) => {
  expect(controlsDownOn({ mapping: '', buttons: [], axes }, 0.5)).toEqual(controls);
});
