import type { LATE_BUILDINGS } from '../../rules/content/late-buildings';
import {
  all,
  around,
  ball,
  box,
  cone,
  dome,
  gable,
  hoop,
  lump,
  pair,
  post,
  pyramid,
  repeat,
} from '../../../../engine/stage/model';
import type { Model } from '../../../../engine/stage/model';
import { foliage, herbBed, logPile, pool, pumpkin, toadstool } from './nature';
import { PAINT } from './paint';
import {
  barrel,
  basket,
  chimney,
  coin,
  door,
  flag,
  house,
  lantern,
  litWindow,
  pot,
  roof,
  sack,
  tower,
} from './props';

function portico(tiles: string): Model {
  return all(
    box(PAINT.stone, 1.7, 0.16, 1.5),
    box(PAINT.plaster, 1.3, 1.1, 0.9).at(0, 0, -0.2),
    repeat(4, (index) => post(PAINT.white, 0.09, 1.1).at((index - 1.5) * 0.42, 0, 0.58)),
    gable(PAINT.white, 1.5, 0.45, 1.35).up(1.1),
    roof(tiles, 1.5, 0.45, 1.45).up(1.1),
    door(PAINT.lamp).with({ glows: true }).at(0, 0.16, 0.26),
  );
}

function stag(): Model {
  const antler = (side: number): Model =>
    all(
      post(PAINT.timber, 0.035, 0.65),
      repeat(2, (tine) =>
        post(PAINT.timber, 0.03, 0.3)
          .leaning(side * 0.9)
          .up(0.2 + tine * 0.2),
      ),
    ).leaning(-side * 0.55);
  return all(
    pair((x) => pair((z) => post(PAINT.plank, 0.06, 0.7, 1.6).at(x * 0.17, 0, z * 0.42))),
    ball(PAINT.straw, 0.34).scaled(0.95, 0.95, 1.9).up(0.85),
    post(PAINT.straw, 0.18, 0.6, 0.7).tipped(0.4).at(0, 0.9, 0.42),
    ball(PAINT.straw, 0.19).scaled(1, 0.95, 1.5).at(0, 1.5, 0.75),
    hoop(PAINT.red, 0.2, 0.06).tipped(2).at(0, 1.16, 0.53),
    pair(antler).at(0, 1.58, 0.66),
  ).with({ mottle: 0.3 });
}

/** Each fits a circle of radius 1. */
export const LATE_MODELS: Readonly<Record<keyof typeof LATE_BUILDINGS, () => Model>> = {
  granary: () =>
    all(
      tower(PAINT.plank, PAINT.straw, 0.55, 1.45).at(-0.35, 0, -0.15),
      tower(PAINT.plaster, PAINT.straw, 0.42, 0.95).at(0.52, 0, 0),
      sack().at(0.15, 0, 0.65),
      sack().at(-0.7, 0, 0.6),
    ),
  guildhall: () =>
    all(
      house({ tiles: PAINT.plum, width: 1.35, height: 1.3 }),
      pair((side) => box(side < 0 ? PAINT.red : PAINT.blue, 0.26, 0.5, 0.04).at(side * 0.36, 0.72, 0.6)),
      flag(PAINT.gold, 0.6).at(0, 2.05, 0.3),
    ),
  mootHall: () =>
    all(
      house({ tiles: PAINT.red, width: 1.1, depth: 1.8 })
        .turned(Math.PI / 2)
        .at(0, 0, -0.2),
      box(PAINT.plaster, 0.65, 1.6, 0.65).at(0, 0, 0.3),
      pyramid(PAINT.red, 0.85, 0.7).at(0, 1.6, 0.3),
      door().at(0, 0, 0.63),
      coin().facing().at(0, 1.2, 0.62),
    ),
  library: () =>
    all(
      box(PAINT.paleStone, 1.3, 0.95, 1),
      gable(PAINT.white, 1.45, 0.6, 1.15).up(0.95),
      roof(PAINT.blue, 1.45, 0.62, 1.25).up(0.95),
      door().at(0, 0, 0.5),
      pair((side) => litWindow().at(side * 0.42, 0.45, 0.5)),
      all(
        ...[PAINT.red, PAINT.pine, PAINT.plum].map((cover, index) =>
          all(box(cover, 0.5, 0.15, 0.36), box(PAINT.white, 0.45, 0.08, 0.38).up(0.035))
            .turned(index * 0.3)
            .up(index * 0.15),
        ),
      ).at(0.65, 0, 0.75),
    ),
  observatory: () =>
    all(
      post(PAINT.paleStone, 0.68, 1.05, 0.9).with({ mottle: 0.12 }),
      dome(PAINT.blue, 0.68).up(1.05),
      post(PAINT.gold, 0.1, 1.1, 1.8).leaning(-0.9).at(0, 1.25, 0.15),
      door().at(0, 0, 0.65),
      pair((side) =>
        litWindow(0.16)
          .turned(side * 0.7)
          .at(side * 0.4, 0.62, 0.47),
      ),
    ),
  gatehouse: () =>
    all(
      pair((side) => tower(PAINT.stone, PAINT.teal, 0.36, 1.35).at(side * 0.62, 0, 0)),
      box(PAINT.paleStone, 1, 1.15, 0.45),
      door(PAINT.dark, 0.55).at(0, 0, 0.22),
      flag(PAINT.coral, 1.8),
    ),
  treasury: () =>
    all(
      portico(PAINT.gold),
      coin(0.17).facing().at(0, 1.27, 0.68),
      repeat(4, (index) => coin().at(0.8 + (index % 2) * 0.03, index * 0.08, 0.85)),
    ),
  apothecary: () =>
    all(
      house({ walls: PAINT.mint, tiles: PAINT.plum, width: 1, height: 1.1 }).at(-0.3, 0, -0.15),
      all(
        ball(PAINT.herb, 0.36).up(0.33).with({ glows: true }),
        post(PAINT.foam, 0.12, 0.9),
        post(PAINT.plank, 0.1, 1.02),
      ).at(0.58, 0, 0.35),
      pot(PAINT.lavender).at(-0.6, 0, 0.7),
    ),
  larder: () =>
    all(
      house({ walls: PAINT.paleStone, tiles: PAINT.straw, width: 1.4, height: 0.6 }).at(0, 0, -0.2),
      barrel().at(-0.75, 0, 0.6),
      pumpkin().scaled(1.3).at(0.2, 0, 0.7),
      basket(PAINT.red).at(0.72, 0, 0.6),
    ),
  wickerStag: () => all(post(PAINT.stone, 0.8, 0.12), stag().turned(0.8).up(0.12)),
  feastHall: () =>
    all(
      house({ walls: PAINT.timber, tiles: PAINT.orange, width: 1.5, height: 0.7, depth: 1 }).at(0, 0, -0.35),
      box(PAINT.white, 1.4, 0.3, 0.4).at(0, 0, 0.65),
      pumpkin().at(0, 0.3, 0.65),
      pair((side) =>
        basket(PAINT.red)
          .scaled(0.7)
          .at(side * 0.47, 0.3, 0.65),
      ),
    ),
  wishingWell: () =>
    all(
      post(PAINT.stone, 0.6, 0.5).with({ mottle: 0.25 }),
      post(PAINT.water, 0.45, 0.52).with({ shedsSnow: true }),
      pair((side) => post(PAINT.timber, 0.07, 1.4).at(side * 0.55, 0, 0)),
      roof(PAINT.blue, 0.8, 0.4, 1.4)
        .turned(Math.PI / 2)
        .up(1.3),
      barrel().scaled(0.6).up(0.8),
      coin().at(0.6, 0, 0.65),
    ),
  sundial: () =>
    all(
      post(PAINT.stone, 0.8, 0.12),
      post(PAINT.paleStone, 0.3, 0.7, 0.7),
      post(PAINT.white, 0.65, 0.1).up(0.7),
      around(12, 0.52, () => box(PAINT.dark, 0.04, 0.11, 0.14)).up(0.7),
      gable(PAINT.gold, 0.7, 0.6, 0.06).turned(0.5).up(0.8),
      herbBed(PAINT.lavender, 3).at(0, 0.05, 0.65),
    ),
  bandstand: () =>
    all(
      post(PAINT.plank, 0.8, 0.22, 1, 8),
      around(6, 0.66, () => post(PAINT.white, 0.05, 1.15)),
      cone(PAINT.coral, 0.92, 0.55).up(1.15),
      flag(PAINT.gold, 0.55).up(1.6),
      all(post(PAINT.red, 0.22, 0.28), post(PAINT.white, 0.2, 0.3)).at(0, 0.22, 0.3),
    ),
  stoneCircle: () =>
    all(
      post(PAINT.moss, 0.95, 0.08),
      around(3, 0.62, () =>
        all(
          pair((side) => box(PAINT.stone, 0.26, 0.95, 0.24).at(side * 0.26, 0, 0)),
          box(PAINT.paleStone, 0.95, 0.22, 0.3).up(0.95),
        ),
      ).with({ mottle: 0.15 }),
      lump(PAINT.foam, 0.2).up(0.3).with({ glows: true }),
    ),
  treehouse: () =>
    all(
      post(PAINT.bark, 0.36, 1.5, 0.6),
      foliage(0.75, 1).at(0, 2, -0.35),
      pair((side) => foliage(0.5, 0).at(side * 0.62, 1.6, -0.2)),
      post(PAINT.plank, 0.72, 0.08).at(0, 0.8, 0.15),
      house({ walls: PAINT.plaster, tiles: PAINT.teal }).scaled(0.62).at(0, 0.88, 0.35),
      door(PAINT.lamp, 0.24).with({ glows: true }).at(0, 0, 0.33),
    ),
  shrine: () =>
    all(
      box(PAINT.stone, 1.1, 0.2, 1.1),
      box(PAINT.lamp, 0.55, 0.65, 0.55).up(0.2).with({ glows: true }),
      pair((x) => pair((z) => post(PAINT.red, 0.06, 0.9).at(x * 0.35, 0, z * 0.35))),
      pyramid(PAINT.red, 1.15, 0.4).up(0.9),
      box(PAINT.lamp, 0.36, 0.4, 0.36).up(1.1).with({ glows: true }),
      pyramid(PAINT.red, 0.75, 0.45).up(1.5),
      pair((side) => lantern(0.6).at(side * 0.8, 0, 0.55)),
    ),
  ciderPress: () =>
    all(
      barrel().scaled(2.4, 1.5, 2.4),
      pair((side) => box(PAINT.timber, 0.14, 1.3, 0.18).at(side * 0.6, 0, 0)),
      box(PAINT.timber, 1.45, 0.16, 0.22).up(1.2),
      post(PAINT.iron, 0.07, 1.65),
      box(PAINT.red, 0.8, 0.08, 0.08).turned(0.5).up(1.6),
      basket(PAINT.red).scaled(1.2).at(0.6, 0, 0.6),
      pot(PAINT.gold).at(-0.55, 0, 0.65),
    ),
  toymaker: () =>
    all(
      house({ walls: PAINT.lamp, tiles: PAINT.blue, width: 1 }).at(-0.3, 0, -0.15),
      all(
        box(PAINT.red, 0.4, 0.4, 0.4),
        box(PAINT.teal, 0.36, 0.36, 0.36).turned(0.5).up(0.4),
        cone(PAINT.plum, 0.25, 0.4).up(0.76),
      ).at(0.62, 0, 0.35),
      ball(PAINT.coral, 0.18).at(-0.1, 0.18, 0.75),
    ),
  jeweller: () =>
    all(
      house({ walls: PAINT.white, tiles: PAINT.teal, width: 1 }).at(-0.35, 0, -0.15),
      all(
        hoop(PAINT.gold, 0.3, 0.07).up(0.38),
        cone(PAINT.coral, 0.26, 0.3, 6).tipped(Math.PI).up(0.98),
        post(PAINT.pink, 0.26, 0.13, 0.6, 6).up(0.98),
      )
        .with({ shedsSnow: true })
        .at(0.6, 0, 0.45),
    ),
  inn: () =>
    all(
      post(PAINT.plaster, 0.6, 1.1, 0.8),
      toadstool().scaled(3, 3.2, 3).up(0.05),
      door(PAINT.pine).at(0, 0, 0.57),
      pair((side) =>
        litWindow(0.18)
          .turned(side * 0.8)
          .at(side * 0.39, 0.42, 0.38),
      ),
      lantern(0.5).at(0.8, 0, 0.65),
      barrel().at(-0.75, 0, 0.55),
    ),
  bathhouse: () =>
    all(
      all(
        box(PAINT.white, 1.2, 0.8, 0.8),
        dome(PAINT.teal, 0.5).up(0.8),
        pair((side) => litWindow().at(side * 0.3, 0.35, 0.4)),
      ).at(0, 0, -0.45),
      all(
        post(PAINT.plank, 0.58, 0.26),
        pool(0.46).up(0.2),
        around(3, 0.25, (index) => ball(PAINT.white, 0.11).up(0.38 + index * 0.2)).with({ sway: 1.5 }),
      ).at(0.15, 0, 0.5),
    ),
  glasshouse: () =>
    all(
      box(PAINT.brick, 1.3, 0.2, 1.3),
      box(PAINT.foam, 1.2, 0.8, 1.2),
      gable(PAINT.water, 1.2, 0.55, 1.2).up(0.8),
      repeat(4, (index) =>
        all(box(PAINT.white, 1.26, 0.82, 0.05), gable(PAINT.white, 1.32, 0.6, 0.05).up(0.8)).at(
          0,
          0,
          (index - 1.5) * 0.38,
        ),
      ),
      door(PAINT.pine).at(0, 0.1, 0.62),
      herbBed(PAINT.red).at(0, 0, 0.88),
    ),
  smokehouse: () =>
    all(
      box(PAINT.timber, 1, 0.95, 1).at(-0.2, 0, -0.15),
      pyramid(PAINT.iron, 1.3, 0.7).at(-0.2, 0.95, -0.15),
      chimney(1.75).at(-0.2, 0, -0.15),
      door(PAINT.flame).with({ glows: true }).at(-0.2, 0, 0.36),
      logPile(2, 0.7).at(0.68, 0, 0.3),
    ),
};
