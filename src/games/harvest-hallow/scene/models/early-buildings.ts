import type { EARLY_BUILDINGS } from '../../rules/content/early-buildings';
import { all, around, ball, box, cone, dome, hoop, pair, post, repeat } from '../../../../engine/stage/model';
import type { Model } from '../../../../engine/stage/model';
import { bush, herbBed, log, logPile, pine, pumpkin, rock, stump } from './nature';
import { PAINT } from './paint';
import {
  barrel,
  basket,
  chimney,
  crate,
  door,
  fence,
  fire,
  flag,
  house,
  litWindow,
  pot,
  sack,
  shelter,
  skep,
  stall,
  tower,
  wheel,
} from './props';

function sails(): Model {
  const sail = all(box(PAINT.timber, 0.05, 1, 0.05), box(PAINT.white, 0.3, 0.72, 0.03).at(0.16, 0.26, 0));
  return repeat(4, (index) => sail.leaning(0.6 + (index * Math.PI) / 2));
}

function dove(): Model {
  return all(
    ball(PAINT.white, 0.12).scaled(1.4, 1, 1),
    ball(PAINT.white, 0.08).at(0.14, 0.12, 0),
    ball(PAINT.orange, 0.035).at(0.24, 0.12, 0),
  );
}

/** Each fits a circle of radius 1. */
export const EARLY_MODELS: Readonly<Record<keyof typeof EARLY_BUILDINGS, () => Model>> = {
  berryPatch: () =>
    all(
      box(PAINT.soil, 1.7, 0.08, 1.4),
      fence(7).at(0, 0, -0.72),
      pair((side) =>
        bush(PAINT.herb, side < 0 ? PAINT.red : PAINT.plum)
          .scaled(1.4)
          .at(side * 0.42 - 0.1, 0, -0.2),
      ),
      bush(PAINT.herb, PAINT.red).at(-0.5, 0, 0.45),
      basket(PAINT.red).at(0.45, 0.08, 0.5),
    ),
  woodshed: () =>
    all(shelter(PAINT.pine), logPile(4, 1.15).at(0, 0, 0.05), stump().scaled(0.8).at(0.75, 0, 0.75)),
  stonePit: () =>
    all(
      post(PAINT.dark, 0.6, 0.1),
      around(8, 0.7, (index) => rock(0.22 + (index % 3) * 0.06)),
      around(3, 0.55, () => post(PAINT.timber, 0.05, 1.55).tipped(-0.38)),
      crate(PAINT.paleStone).up(0.55),
      post(PAINT.dark, 0.015, 1.4),
    ),
  dryingLoft: () =>
    all(
      house({ walls: PAINT.plank, tiles: PAINT.moss, width: 1, height: 1.15, depth: 0.9 }).at(0, 0, -0.2),
      box(PAINT.timber, 1.6, 0.05, 0.05).at(0, 0.95, 0.55),
      repeat(5, (index) =>
        cone(index % 2 ? PAINT.lavender : PAINT.herb, 0.14, 0.42, 5).at((index - 2) * 0.33, 0.55, 0.55),
      ).with({ sway: 0.5 }),
    ),
  beehives: () =>
    all(
      skep().scaled(1.5).at(-0.35, 0, -0.25),
      skep().scaled(1.15).at(0.52, 0, 0),
      herbBed(PAINT.pink).at(-0.1, 0, 0.62),
      around(3, 0.5, (index) => ball(PAINT.gold, 0.06).up(1.1 + index * 0.15)).with({ sway: 2 }),
    ),
  dovecote: () =>
    all(
      post(PAINT.timber, 0.13, 0.7),
      post(PAINT.plank, 0.68, 0.07).up(0.65),
      post(PAINT.white, 0.5, 0.7).up(0.7),
      around(7, 0.48, () => door(PAINT.dark, 0.17).up(0.82)),
      cone(PAINT.coral, 0.66, 0.6).up(1.4),
      dove().up(2.08),
      dove().at(0.5, 0.12, 0.5),
      sack().at(-0.5, 0, 0.3),
    ),
  sawmill: () =>
    all(
      house({ walls: PAINT.plank, tiles: PAINT.brick, width: 1 }).at(-0.3, 0, -0.25),
      log(1.5)
        .turned(Math.PI / 2)
        .at(0, 0, 0.6),
      all(
        post(PAINT.foam, 0.4, 0.04),
        around(10, 0.42, () => box(PAINT.slate, 0.12, 0.04, 0.12).turned(0.7)),
      )
        .facing()
        .at(0.55, 0.5, 0.4),
    ),
  stonecutter: () =>
    all(
      house({ walls: PAINT.stone, tiles: PAINT.slate, width: 1 }).at(-0.3, 0, -0.2),
      all(post(PAINT.paleStone, 0.38, 0.2), post(PAINT.dark, 0.08, 0.24))
        .facing()
        .at(0.6, 0.4, 0.3),
      crate(PAINT.paleStone).at(-0.5, 0, 0.7),
      rock(0.22).at(0.1, 0, 0.75),
    ),
  surveyor: () =>
    all(
      tower(PAINT.plaster, PAINT.blue, 0.52, 1).at(-0.3, 0, -0.15),
      flag(PAINT.coral, 0.6).at(-0.3, 1.7, -0.15),
      all(
        around(3, 0.22, () => post(PAINT.timber, 0.03, 0.8).tipped(-0.28)),
        post(PAINT.gold, 0.08, 0.55, 1.4).leaning(-1.3).at(-0.25, 0.76, 0),
      ).at(0.6, 0, 0.45),
    ),
  rootCellar: () =>
    all(
      dome(PAINT.moss, 0.9, 0.95).with({ mottle: 0.2 }).at(0, 0, -0.1),
      all(
        door(PAINT.teal, 0.5),
        hoop(PAINT.paleStone, 0.32, 0.1, 0.5).up(0.46),
        pair((side) => box(PAINT.paleStone, 0.16, 0.48, 0.3).at(side * 0.33, 0, -0.06)),
      ).at(0, 0, 0.76),
      pumpkin().at(0.7, 0, 0.7),
      post(PAINT.brick, 0.09, 1.2).at(-0.3, 0, -0.2),
    ),
  weaver: () =>
    all(
      tower(PAINT.plank, PAINT.straw, 0.6, 0.7).at(-0.1, 0, -0.3),
      basket(PAINT.red).scaled(1.4).at(0.6, 0, 0.45),
      basket(PAINT.plum).scaled(1.2).at(-0.6, 0, 0.55),
    ),
  bakery: () =>
    all(
      house({ tiles: PAINT.orange }).at(-0.15, 0, -0.15),
      chimney().at(0.25, 0, -0.4),
      all(dome(PAINT.brick, 0.42, 0.55), door(PAINT.flame, 0.2).with({ glows: true }).at(0, 0, 0.38)).at(
        0.68,
        0,
        0.4,
      ),
      pair((side) =>
        ball(PAINT.straw, 0.14)
          .scaled(1.6, 0.9, 1)
          .at(side * 0.24 - 0.3, 0.1, 0.75),
      ),
    ),
  kiln: () =>
    all(
      post(PAINT.brick, 0.72, 0.45).with({ mottle: 0.2 }),
      dome(PAINT.iron, 0.7, 0.75).up(0.45).with({ mottle: 0.3 }),
      chimney(1.4),
      door(PAINT.dark, 0.4).at(0, 0, 0.68),
      fire(0.7).at(0, 0, 0.76),
      logPile(2, 0.5).at(0.75, 0, 0.55),
    ),
  teaHouse: () =>
    all(
      ball(PAINT.mint, 0.72).up(0.6),
      dome(PAINT.teal, 0.45, 0.25).up(1.17),
      ball(PAINT.gold, 0.11).up(1.48),
      post(PAINT.mint, 0.17, 0.75, 0.55).leaning(0.75).at(-0.55, 0.5, 0),
      hoop(PAINT.teal, 0.32, 0.07).at(0.75, 0.72, 0),
      door().at(0, 0.05, 0.66),
      pair((side) =>
        litWindow(0.15)
          .turned(side * 0.5)
          .at(side * 0.34, 0.72, 0.58),
      ),
    ),
  pottery: () =>
    all(
      house({ walls: PAINT.pink, tiles: PAINT.brick, width: 1 }).at(-0.3, 0, -0.25),
      post(PAINT.brick, 0.42, 1.5, 0.3).at(0.55, 0, -0.35),
      pot(PAINT.blue).scaled(1.4).at(0.55, 0, 0.5),
      pot(PAINT.orange).at(0, 0, 0.7),
      pot(PAINT.teal).at(-0.6, 0, 0.65),
    ),
  windmill: () =>
    all(tower(PAINT.white, PAINT.red, 0.55, 1.35), sails().at(0, 1.4, 0.62), sack().at(0.65, 0, 0.5)),
  forester: () =>
    all(
      house({ walls: PAINT.timber, tiles: PAINT.moss, width: 1.1, height: 0.7 }).at(-0.25, 0, 0.05),
      pine().scaled(0.85).at(0.6, 0, -0.45),
      logPile(2, 0.6).at(0.68, 0, 0.55),
    ),
  tradingPost: () =>
    all(
      stall(PAINT.plum, PAINT.gold).scaled(1.25).at(0, 0, -0.2),
      barrel().at(-0.65, 0, 0.65),
      crate().at(0.6, 0, 0.65),
      sack().at(0, 0, 0.72),
      flag(PAINT.gold, 2).at(0.65, 0, -0.5),
    ),
  tinker: () =>
    all(
      box(PAINT.red, 1.4, 0.65, 0.85).up(0.3),
      post(PAINT.teal, 0.48, 1.55)
        .up(-0.775)
        .leaning(Math.PI / 2)
        .up(0.95),
      pair((x) => pair((z) => wheel(0.28, PAINT.gold).at(x * 0.45, 0.32, z * 0.48))),
      litWindow().at(0, 0.55, 0.46),
      post(PAINT.iron, 0.06, 0.5).at(0.4, 1.3, 0),
    ),
};
