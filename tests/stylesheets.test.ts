import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'postcss';
import { expect, test } from 'vitest';

// A stylesheet stays in the page after its game is left, so it must match nothing in the next one.

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(css|tsx)$/.test(path))
  .map((path) => ({
    path,
    owner: /^games\/([\w-]+)\//.exec(path)?.[1] ?? 'shared',
    text: readFileSync(`src/${path}`, 'utf8'),
  }));
const games = new Set(files.map(({ owner }) => owner).filter((owner) => owner !== 'shared'));

const namesIn = (selector) => selector.match(/(?<=\.)[a-z][\w-]*|data-[\w-]+/g) ?? [];
/** `[data-short] { … }` styles nothing itself, and stands in for a media query. */
const isSelecting = (node) => node.type === 'rule' && node.selector !== '[data-short]';

function isNested({ parent }) {
  if (parent.type === 'root') return false;
  return isSelecting(parent) || parent.name === 'keyframes' || isNested(parent);
}

/** Each outermost selector, and each animation as if it were a class. */
function selectorsOf({ path, text }) {
  if (!path.endsWith('.css')) return [];
  const selectors = [];
  parse(text).walk((node) => {
    if (isSelecting(node) && !isNested(node)) selectors.push(...node.selectors);
    if (node.name === 'keyframes') selectors.push(`.${node.params}`);
  });
  return selectors;
}

function namesUsedBy(file) {
  if (file.path.endsWith('.css')) return selectorsOf(file).flatMap(namesIn);
  const attributes = file.text.match(/(?<=className=)("[^"]*"|\{`[^`]*`|\{[^}]*\})/g) ?? [];
  const classes = attributes.flatMap((attribute) => attribute.split(/[\s"'`{}]+/));
  return [...classes, ...(file.text.match(/data-[\w-]+/g) ?? [])];
}

test.each([...games])('every selector of %s has a name that nothing else uses', (game) => {
  const taken = new Set(files.filter(({ owner }) => owner !== game).flatMap(namesUsedBy));
  const selectors = files.filter(({ owner }) => owner === game).flatMap(selectorsOf);
  const isLoose = (selector) => namesIn(selector).every((name) => taken.has(name));
  expect(selectors.length).toBeGreaterThan(0);
  expect(selectors.filter(isLoose)).toEqual([]);
});
