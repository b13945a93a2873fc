import { expect, it } from 'vitest';
import { after, gainFrom, holding, shopWith, tallyFor } from '../../../../../tests/support/pour-decisions';
import { plainVial } from '../content/vials';
import { removalPrice, rerollPrice } from '../shop/shop';
import { editions } from '.';

function inEdition(version, { table: { version: _newest, ...table }, ...state }) {
  return { ...state, table: version === 1 ? table : { ...table, version } };
}

it.each([
  [1, 0],
  [2, 3],
])('in edition %i, The Spill leaves %i special sand vials', (version, left) => {
  const { deck } = shopWith().table.run;
  const sand = (fields, index) => ({ ...plainVial(editions.newest, 'sand', 90 + index), ...fields });
  const special = [
    { quantity: editions.newest.tuning.quantity.large },
    { purity: 'pure' },
    { temperature: 'hot' },
  ];
  const state = shopWith({ deck: [...deck, ...special.map(sand)] });
  const spill = {
    ...state,
    table: { ...state.table, phase: { kind: 'encounter', id: 'spill', prize: null } },
  };
  const { run } = after(inEdition(version, spill), { type: 'choose', choice: 0 }).table;
  expect(run.deck.filter(({ material }) => material === 'sand')).toHaveLength(left);
});

it.each([
  [1, false],
  [2, true],
])('in edition %i, Guild Seal discounts rerolls and removals: %s', (version, isCheaper) => {
  const [plain, sealed] = [[], ['haggler']].map(
    (upgrades) => inEdition(version, shopWith({ upgrades })).table,
  );
  expect(rerollPrice(sealed, sealed.phase) < rerollPrice(plain, plain.phase)).toBe(isCheaper);
  expect(removalPrice(sealed) < removalPrice(plain)).toBe(isCheaper);
});

it('has Stamp Album count the reactions of the pour being scored, which the first edition did not', () => {
  const run = { ...holding('stampAlbum'), seen: { mud: 1 } };
  const { power } = editions.newest.catalysts.stampAlbum;
  expect(gainFrom('catalyst', tallyFor({ reactions: 'burn mud', run }).steps).chips).toBe(2 * power);
  expect(editions.of(1).catalysts.stampAlbum.score({ run }, { power }).chips).toBe(power);
});
