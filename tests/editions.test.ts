import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rulebook } from '../src/games/rulebook';

const FOLDER = 'tests/fixtures/editions';

/** An edition as data, with the text of each card written out. Its effects are checked by replaying records. */
function describe(edition) {
  const text = JSON.stringify(edition, function spell(name, value) {
    if (name === 'text' && typeof value === 'function') return value(this.power ?? 0);
    return value === Infinity ? 'Infinity' : value;
  });
  return JSON.parse(text);
}

async function editionsOf(game) {
  return (await import(`../src/games/${game}/rules/editions/index.ts`)).editions;
}

// At a release, FREEZE_EDITIONS=1 writes the fixtures that are missing.
for (const { rules } of process.env.FREEZE_EDITIONS ? rulebook : []) {
  for (const edition of (await editionsOf(rules.id)).all) {
    const file = `${FOLDER}/${rules.id}-v${edition.version}.json`;
    if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(describe(edition))}\n`);
  }
}

it.each(readdirSync(FOLDER))('keeps the content of %s', async (file) => {
  const [, game, version] = /(.+)-v(\d+)\.json/.exec(file);
  const edition = (await editionsOf(game)).of(Number(version));
  // A later edition may add entries to a table, as long as no list of this one names them.
  expect(describe(edition)).toMatchObject(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')));
});
