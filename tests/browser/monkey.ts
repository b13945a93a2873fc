const KEYS = `ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Space Space Tab Shift+Tab
  1 2 3 4 5 6 a c d e f h q r s u v w x z`.split(/\s+/);
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 820, height: 520 },
];
const CONTROLS = 'button, a[href], [role=button], [role=slider], [role=switch], [data-square]';
const WAYS_ON = '.button-primary:enabled';

/** The middle of each control on the screen in the topmost dialog, or else inside `scope`. */
function controlsIn([scope, controls]) {
  const dialog = [...document.querySelectorAll('[role=dialog]')].at(-1);
  return [...((dialog ?? document.querySelector(scope))?.querySelectorAll(controls) ?? [])]
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
    .filter(({ x, y }) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
}

/** Uses a page at random. Its choices follow from `rng`, though what they land on depends on the page's timing. */
export function monkeyOn(page, rng) {
  function anywhere() {
    const { width, height } = page.viewportSize();
    return { x: rng.between(1, width - 1), y: rng.between(1, height - 1) };
  }

  const find = (scope, kind) => page.evaluate(controlsIn, [scope, kind]);

  async function tapOneOf(controls) {
    const { x, y } = controls.length > 0 ? rng.pick(controls) : anywhere();
    await page.touchscreen.tap(x, y);
  }

  const tapControl = async (scope) => tapOneOf(await find(scope, CONTROLS));

  async function drag() {
    const [from, to] = [anywhere(), anywhere()];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  }

  const pressKey = () => page.keyboard.press(rng.pick(KEYS));
  const weighted = [
    [340, pressKey],
    [300, () => tapControl('main')],
    [200, () => page.touchscreen.tap(...Object.values(anywhere()))],
    [80, drag],
    [40, () => tapControl('body')],
    [25, () => page.keyboard.press('Escape')],
    [12, () => page.setViewportSize(rng.pick(SIZES))],
    [3, () => page.reload()],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));

  return {
    step: () => rng.pick(actions)(),
    /** Keeps to the game itself, so that it cannot get out of a stuck one by restarting or reloading. */
    async play() {
      const resume = page.getByRole('dialog').last().getByRole('button', { name: 'Resume' });
      const waysOn = await find('main', WAYS_ON);
      if (await resume.isVisible()) await resume.dispatchEvent('click');
      else if (waysOn.length > 0 && rng.between(0, 3) > 0) await tapOneOf(waysOn);
      else await tapControl('main');
    },
  };
}
