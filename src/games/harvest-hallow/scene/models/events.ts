import type { EventId } from '../../rules/content/events';
import { animal } from './animals';
import {
  all,
  around,
  ball,
  box,
  cone,
  dome,
  hoop,
  lump,
  pair,
  post,
  repeat,
} from '../../../../engine/stage/model';
import type { Model } from '../../../../engine/stage/model';
import { bush, haystack, herbBed, log, logPile, pine, pool, pumpkin, rock, toadstool, tree } from './nature';
import { PAINT } from './paint';
import {
  barrel,
  basket,
  coin,
  crate,
  fire,
  flag,
  house,
  lantern,
  pot,
  sack,
  scaffold,
  stall,
  wheel,
} from './props';

function scene(...things: Model[]): Model {
  return all(post(PAINT.soil, 1.1, 0.2, 1.12).up(-0.26), post(PAINT.moss, 1.25, 0.06).up(-0.06), ...things);
}

function cloud(colour: string, fall: Model): Model {
  const puffs = repeat(3, (index) => ball(colour, index === 1 ? 0.42 : 0.3).at((index - 1) * 0.45, 1.85, 0));
  return all(
    puffs,
    around(7, 0.5, (index) => fall.up(0.8 + (index % 3) * 0.22)),
  );
}

function magpie(): Model {
  return all(
    ball(PAINT.white, 0.28).scaled(1.3, 1, 1).up(0.35),
    ball(PAINT.dark, 0.2).at(0.32, 0.66, 0),
    cone(PAINT.gold, 0.07, 0.25).leaning(-1.6).at(0.48, 0.66, 0),
    pair((side) =>
      ball(PAINT.blue, 0.2)
        .scaled(1.6, 0.9, 0.4)
        .at(-0.08, 0.42, side * 0.24),
    ),
    box(PAINT.dark, 0.08, 0.7, 0.2).leaning(1.1).at(-0.25, 0.4, 0),
  );
}

function molehill(): Model {
  return all(
    cone(PAINT.soil, 0.55, 0.5),
    ball(PAINT.iron, 0.26).up(0.52),
    ball(PAINT.pink, 0.08).at(0, 0.56, 0.26),
    dome(PAINT.gold, 0.22).up(0.66),
  );
}

/** A small scene for each event's card. */
export const EVENT_MODELS: Readonly<Record<EventId, () => Model>> = {
  goldenMorning: () =>
    scene(
      ball(PAINT.lamp, 0.6).at(0, 1.1, -0.7).with({ glows: true }),
      bush(PAINT.herb, PAINT.red).scaled(1.5).at(-0.6, 0, 0.1),
      basket(PAINT.red).scaled(1.6).at(0.55, 0, 0.4),
    ),
  nightGale: () =>
    scene(
      tree(1).leaning(-0.4).at(-0.5, 0, -0.2),
      log().turned(1).at(0.5, 0, 0.4),
      log(0.7).turned(-0.6).at(-0.3, 0, 0.7),
    ),
  rockslide: () =>
    scene(
      rock(0.85).at(-0.35, 0.2, -0.3),
      rock(0.4, PAINT.paleStone).at(0.6, 0, 0.2),
      rock(0.22).at(0.1, 0, 0.8),
      coin().at(0.7, 0, 0.8),
    ),
  bumperCrop: () =>
    scene(
      pumpkin().scaled(3.4).at(-0.2, 0, -0.2),
      haystack().at(0.85, 0, 0),
      basket(PAINT.red).at(0.3, 0, 0.8),
    ),
  softRain: () =>
    scene(cloud(PAINT.foam, cone(PAINT.water, 0.06, 0.2)), herbBed(PAINT.mint, 5).scaled(1.2).at(0, 0, 0.3)),
  mushroomFlush: () =>
    scene(
      log(1.8, 0.25).turned(1.3),
      toadstool().scaled(2.4).at(-0.3, 0, -0.45),
      toadstool(PAINT.orange).scaled(1.3).at(0.6, 0, 0.5),
    ),
  glintingSeam: () =>
    scene(
      rock(0.85).up(0.15),
      around(7, 0.75, (index) => lump(PAINT.lamp, 0.16).up(0.25 + (index % 3) * 0.25)).with({ glows: true }),
    ),
  manyPaws: () =>
    scene(
      scaffold(1.1, 1).at(0, 0, -0.3),
      animal('squirrel').at(-0.55, 0, 0.6),
      animal('rabbit').at(0.55, 0, 0.6),
    ),
  visitingMoles: () =>
    scene(
      molehill().scaled(1.4).at(-0.35, 0, -0.2),
      molehill().at(0.6, 0, 0.45),
      crate(PAINT.paleStone).at(-0.4, 0, 0.75),
    ),
  housewarming: () =>
    scene(
      house({ tiles: PAINT.coral }).at(-0.1, 0, -0.2),
      basket(PAINT.plum).scaled(1.3).at(0.7, 0, 0.65),
      lantern().at(-0.9, 0, 0.5),
    ),
  kindNeighbours: () =>
    scene(animal('hedgehog').scaled(1.4).at(-0.4, 0, 0), logPile(2).at(0.6, 0, 0.2), sack().at(0.1, 0, 0.8)),
  soupKitchen: () =>
    scene(
      fire(1.2),
      ball(PAINT.iron, 0.55).up(0.85),
      post(PAINT.orange, 0.42, 0.08).up(1.3),
      around(3, 1, () => post(PAINT.timber, 0.05, 2.3).tipped(-0.47)),
    ),
  magpies: () =>
    scene(
      magpie().scaled(1.7).at(-0.1, 0, -0.1),
      around(4, 0.85, () => coin()),
    ),
  woodworm: () =>
    scene(
      logPile(3, 1.2).scaled(1.4),
      hoop(PAINT.pink, 0.3, 0.11, 0.5).up(1.15),
      ball(PAINT.pink, 0.17).at(0.45, 1.35, 0.1),
    ),
  coldSnap: () =>
    scene(
      post(PAINT.white, 1.2, 0.05),
      cloud(PAINT.white, lump(PAINT.foam, 0.07)),
      pine().scaled(0.6).at(-0.6, 0, 0),
      fire().at(0.45, 0, 0.4),
    ),
  sniffles: () =>
    scene(
      animal('badger').scaled(1.5).at(-0.3, 0, 0),
      ball(PAINT.red, 0.1).at(-0.3, 1.38, 0.64),
      pot(PAINT.mint).scaled(1.8).at(0.65, 0, 0.35),
    ),
  pedlar: () =>
    scene(
      stall(PAINT.plum, PAINT.gold).scaled(1.2).at(0, 0.2, -0.2),
      pair((side) => wheel(0.3).at(side * 0.5, 0.33, 0.52)),
    ),
  hungryPilgrim: () =>
    scene(animal('owl').scaled(1.5).at(-0.15, 0, 0), lantern(1.5).at(0.6, 0, 0.3), sack().at(-0.7, 0, 0.6)),
  harvestFair: () =>
    scene(
      post(PAINT.white, 0.75, 0.7),
      cone(PAINT.coral, 0.95, 0.8).up(0.7),
      flag(PAINT.gold, 0.6).up(1.4),
      pair((side) =>
        pumpkin()
          .scaled(1.3)
          .at(side * 0.6, 0, 0.8),
      ),
    ),
  riverBarge: () =>
    scene(
      pool(1.1),
      box(PAINT.timber, 1.7, 0.35, 0.7),
      post(PAINT.plank, 0.04, 1.8),
      box(PAINT.white, 0.9, 0.9, 0.04).up(0.8),
      barrel().at(-0.55, 0.3, 0.1),
      crate().at(0.55, 0.35, 0.1),
    ),
};
