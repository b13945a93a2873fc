import { itemAt } from '../../../../engine/core/arrays';
import type { BuildingId } from '../../rules/content/buildings';
import type { ClanId } from '../../rules/content/clans';
import { kindsIn } from '../../rules/goods';
import type { Good, Goods } from '../../rules/goods';
import { BUILDING_SCALE, PLOTS } from '../layout';
import type { Layout } from '../layout';
import { BUILDING_MODELS } from './buildings';
import { all, ball, box, cone, post, repeat } from '../../../../engine/stage/model';
import type { Model } from '../../../../engine/stage/model';
import { bush, haystack, log, pumpkin, rock } from './nature';
import { CLAN_COLOURS, PAINT } from './paint';
import { coin, flag } from './props';

// What changes during a game: the clans' buildings, the fields that they replace, and the piles.

const MOST_SHOWN_IN_A_PILE = 10;

function field(crop: Model): Model {
  const rows = repeat(2, (row) =>
    repeat(3, (index) => crop.at((index - 1) * 0.32, 0.04, (row - 0.5) * 0.42)),
  );
  return all(box(PAINT.soil, 1.1, 0.06, 0.95), rows);
}

/** Low and sparse, so that buildings stand out. */
const FIELDS: readonly (() => Model)[] = [
  () => field(pumpkin().scaled(0.7)),
  all,
  () => bush(PAINT.moss, PAINT.red).scaled(0.8),
  all,
  all,
  () => field(cone(PAINT.straw, 0.14, 0.35, 5).with({ sway: 0.6 })),
  all,
  haystack,
  all,
];

const TOKENS: Readonly<Record<Good, () => Model>> = {
  food: () => ball(PAINT.red, 0.16).up(0.15),
  wood: () => log(0.6, 0.14),
  stone: () => rock(0.19, PAINT.paleStone).up(0.05),
  herbs: () => cone(PAINT.herb, 0.16, 0.4, 5),
  coins: () => coin(0.15),
};

/** A building on ground of its owner's colour, under its owner's flag. */
export function homestead(id: BuildingId, clan: ClanId): Model {
  const colour = CLAN_COLOURS[clan];
  const plinth = post(colour, 0.98, 0.09, 1, 12).with({ shedsSnow: true });
  return all(
    plinth,
    BUILDING_MODELS[id]().scaled(0.92).up(0.09),
    flag(colour, 1.7).at(-0.85, 0, -0.3),
  ).scaled(BUILDING_SCALE);
}

/** What stands on a plot. Two with the same key look the same. */
export interface Lot {
  readonly key: string;
  readonly model: () => Model;
}

/** `rising` has its plot cleared, but is drawn apart. */
export function town(layout: Layout, clans: readonly ClanId[], rising?: BuildingId): Lot[] {
  const built = [...layout.plots];
  const homes = built
    .filter(([id]) => id !== rising)
    .map(([id, { seat, plot }]) => ({
      key: `${id} of ${seat} at ${plot.x} ${plot.z}`,
      model: () => homestead(id, itemAt(clans, seat)).at(plot.x, 0, plot.z),
    }));
  const fields = PLOTS.flatMap((plot, index) => {
    if (built.some(([, taken]) => taken.plot === plot)) return [];
    const crop = itemAt(FIELDS, index % FIELDS.length);
    return {
      key: `field ${index}`,
      model: () => crop().turned(Math.atan2(plot.x, plot.z)).at(plot.x, 0, plot.z),
    };
  });
  return [...homes, ...fields];
}

/** Stacked in a triangle, four wide. */
export function heap(stock: Goods): Model {
  const tokens = kindsIn(stock).flatMap((good) => Array.from({ length: stock[good] }, TOKENS[good]));
  const slots = [4, 3, 2, 1].flatMap((width, row) =>
    Array.from({ length: width }, (_, index) => ({ x: index - (width - 1) / 2, row })),
  );
  const stacked = tokens.slice(0, MOST_SHOWN_IN_A_PILE).map((token, index) => {
    const { x, row } = itemAt(slots, index);
    return token.at(x * 0.3, row * 0.24, 0);
  });
  return all(...stacked).with({ shedsSnow: true });
}
