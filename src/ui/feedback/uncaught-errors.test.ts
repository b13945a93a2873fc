import { expect, it } from 'vitest';
import { isOwnError } from './uncaught-errors';

const SCRIPTS = 'https://arcade.example/assets/';
const OURS = `${SCRIPTS}game-1a2b.js:3:14`;
const thrownAt = (stack) => Object.assign(new Error('Oops'), { stack });

it.each([
  ['Chromium', `Error: Oops\n    at draw (${OURS})`],
  ['Chromium, inside a built-in', `TypeError: Oops\n    at JSON.parse (<anonymous>)\n    at ${OURS}`],
  ['Firefox and Safari', `parse@[native code]\ndraw@${OURS}\n`],
  ['a handler that an extension wraps', `Error\n    at ${OURS}\n    at chrome-extension://abc/wrap.js:1:1`],
])('knows its own error in %s', (_, stack) => {
  expect(isOwnError(thrownAt(stack), SCRIPTS)).toBe(true);
});

it.each([
  ['an extension', 'Error: Oops\n    at chrome-extension://abc/content.js:1:1'],
  ['an extension in Safari', 'run@webkit-masked-url://hidden/:1:1'],
  ['an extension’s listener', `Error\n    at moz-extension://abc/focus.js:1:1\n    at focus (${OURS})`],
  ['a script put into the page', 'global code@https://arcade.example/#/stacks:1:20'],
  ['evaluated text', `Error: Oops\n    at <anonymous>:1:7\n    at ${OURS}`],
  ['a proxy’s script', 'Error\n    at https://arcade.example/cdn-cgi/beacon.js:1:1'],
  ['the browser, with no frames', `TypeError: Failed to fetch ${SCRIPTS}game-1a2b.js`],
  ['the browser, with no stack', undefined],
])('ignores an error from %s', (_, stack) => {
  expect(isOwnError(thrownAt(stack), SCRIPTS)).toBe(false);
});
