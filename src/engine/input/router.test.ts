import { afterEach, expect, it } from 'vitest';
import { bind, defineActions, resetBindings } from './actions';
import { InputRouter } from './router';

const set = defineActions({
  id: 'test',
  label: 'Test',
  actions: {
    jump: { label: 'Jump', controls: ['key:Space', 'pad:0'] },
    walk: { label: 'Walk', controls: ['key:KeyW'], repeats: true },
  },
});

afterEach(() => resetBindings(set));

function listening(...layers) {
  const router = new InputRouter();
  const heard = [];
  for (const layer of layers) {
    router.listen({
      set,
      layer,
      handle: ({ action, down }) => heard.push(`${layer} ${action} ${down ? 'down' : 'up'}`) > 0,
    });
  }
  const press = (control, more = {}) => router.press({ control, time: 0, ...more });
  return { router, heard, press };
}

it('gives a press and its release to the first layer that takes it', () => {
  const { router, heard, press } = listening('game', 'focus');
  press('pad:0', { pad: 1 });
  router.release({ control: 'pad:0', pad: 0, time: 0 });
  expect(heard).toEqual(['game jump down']);
  router.release({ control: 'pad:0', pad: 1, time: 0 });
  expect(heard).toEqual(['game jump down', 'game jump up']);
  expect(press('key:KeyX')).toBe(false);
});

it('repeats only the actions that ask for it', () => {
  const { heard, press } = listening('game');
  for (const control of ['key:Space', 'key:KeyW']) {
    press(control);
    press(control, { repeat: true });
  }
  expect(heard).toEqual(['game jump down', 'game walk down', 'game walk down']);
});

it('lets go of held keys and shuts out the game while a dialog is open', () => {
  const { router, heard, press } = listening('game', 'focus');
  press('key:KeyW');
  const unblock = router.blockGame();
  press('key:Space');
  unblock();
  press('pad:0');
  expect(heard).toEqual(['game walk down', 'game walk up', 'focus jump down', 'game jump down']);
});

it('rebinds a captured control, taking it from the action that had it', () => {
  const { router, heard, press } = listening('game');
  router.capture((control) => heard.push(`taken from ${bind(set, 'walk', control)?.name}`));
  press('key:Space');
  press('key:Space');
  expect(heard).toEqual(['taken from jump', 'game walk down']);
});
