import { itemAt, keysOf } from '../../../../engine/core/arrays';
import { formsOf } from '../well/geometry';
import type { Form } from '../well/geometry';
import type { BuildId } from './builds';
import { tuned } from './effect';
import type { Perk } from './effect';

interface Design extends Perk {
  readonly name: string;
  /** Stands for its blocks in the rows of a saved board, so it never changes. */
  readonly letter: string;
  readonly picture: string;
  readonly build: BuildId | null;
  readonly job: string;
  readonly drawback: string;
}

export interface Shape extends Design {
  readonly forms: readonly Form[];
  readonly box: number;
  readonly size: number;
}

function shape(design: Design): Shape {
  const forms = formsOf(design.picture);
  return { ...design, forms, box: design.picture.split('/').length, size: itemAt(forms, 0).cells.length };
}

function familiar(
  letter: string,
  picture: string,
  build: BuildId | null,
  job: string,
  drawback: string,
): Shape {
  return shape({ name: letter, letter, picture, build, job, drawback });
}

/** The smallest shapes are easy to place, and this is what they pay for it. */
const HASTE_SECONDS = 1;
const HASTENS = `brings the curse ${HASTE_SECONDS} s nearer`;
const hasten = (): number => -HASTE_SECONDS;

const SEVEN = {
  I: familiar('I', '..../####/..../....', 'well', 'Clears four lines at once.', 'Needs a deep shaft.'),
  O: familiar('O', '##/##', 'heavy', 'Keeps flat ground flat.', 'Needs two level columns.'),
  T: familiar('T', '.#./###/...', 'spin', 'Fits most ground, and spins.', 'Leaves a bump.'),
  S: familiar('S', '.##/##./...', null, 'Fits a step up to the right.', 'Never lies flat.'),
  Z: familiar('Z', '##./.##/...', null, 'Fits a step up to the left.', 'Never lies flat.'),
  J: familiar('J', '#../###/...', null, 'Fills a gap two deep.', 'Leaves a tall edge.'),
  L: familiar('L', '..#/###/...', null, 'Fills a gap two deep.', 'Leaves a tall edge.'),
};

const MUTATIONS = {
  girder: tuned(40, (damage) =>
    shape({
      name: 'Girder',
      letter: 'g',
      picture: '...../...../#####/...../.....',
      build: 'well',
      job: `Can clear five lines. +${damage} a line when it clears 3 or more.`,
      drawback: 'Without a shaft, it makes a tower.',
      played: { damage: ({ lines }) => (lines >= 3 ? lines * damage : 0) },
    }),
  ),
  crook: tuned(90, (damage) =>
    shape({
      name: 'Crook',
      letter: 'c',
      picture: '...#/####/..../....',
      build: 'well',
      job: `Reaches down a shaft. +${damage} when it clears 2 or more lines.`,
      drawback: 'Its hook can cap the shaft.',
      played: { damage: ({ lines }) => (lines >= 2 ? damage : 0) },
    }),
  ),
  key: tuned(10, (damage) =>
    shape({
      name: 'Key',
      letter: 'k',
      picture: '..#./####/..../....',
      build: 'well',
      job: `Its blocks deal +${damage} each in a clear of 3 or more lines.`,
      drawback: 'Its tooth roughens the stack.',
      eachBlock: { damage: ({ lines }) => (lines >= 3 ? damage : 0) },
    }),
  ),

  pixel: shape({
    name: 'Pixel',
    letter: 'p',
    picture: '#',
    build: 'chain',
    job: 'Sinks through one block to fill a hole under it.',
    drawback: `Only one block, and it ${HASTENS}.`,
    played: { delay: hasten },
    lands: 'sinks',
  }),
  rivet: shape({
    name: 'Rivet',
    letter: 'r',
    picture: '##/..',
    build: 'chain',
    job: 'Never ends a combo, even when it clears nothing.',
    drawback: `Only two blocks, and it ${HASTENS}.`,
    played: { delay: hasten },
    keepsCombo: true,
  }),
  elbow: tuned(15, (damage) =>
    shape({
      name: 'Elbow',
      letter: 'e',
      picture: '#./##',
      build: 'chain',
      job: `+${damage} for each step of the combo that it continues.`,
      drawback: 'No use in a shaft.',
      played: { damage: ({ combo }) => combo * damage },
    }),
  ),
  rod: tuned(12, (damage) =>
    shape({
      name: 'Rod',
      letter: 'd',
      picture: '.../###/...',
      build: 'chain',
      job: `Its blocks deal +${damage} each during a combo.`,
      drawback: 'Too short for a quad.',
      eachBlock: { damage: ({ combo }) => (combo > 0 ? damage : 0) },
    }),
  ),

  thumb: tuned(1, (damage) =>
    shape({
      name: 'Thumb',
      letter: 't',
      picture: '##./###/...',
      build: 'heavy',
      job: `Five compact blocks that deal +${damage} each.`,
      drawback: 'Too fat for a shaft.',
      eachBlock: { damage: () => damage },
    }),
  ),
  slab: tuned(1, (damage) =>
    shape({
      name: 'Slab',
      letter: 's',
      picture: '###/###/...',
      build: 'heavy',
      job: `Six blocks in one drop, dealing +${damage} each.`,
      drawback: 'Needs level ground.',
      eachBlock: { damage: () => damage },
    }),
  ),
  anvil: tuned(6, (damage) =>
    shape({
      name: 'Anvil',
      letter: 'a',
      picture: '###/###/###',
      build: 'heavy',
      job: `Nine blocks that deal +${damage} each.`,
      drawback: 'Needs three level columns, or it buries them.',
      eachBlock: { damage: () => damage },
    }),
  ),

  quicksilver: shape({
    name: 'Quicksilver',
    letter: 'q',
    picture: '#../##./.##',
    build: 'heat',
    job: 'Melts as it lands, so it never leaves a hole.',
    drawback: 'Always three wide, and it cannot bridge a gap.',
    lands: 'melts',
  }),
  U: tuned(5, (damage) =>
    shape({
      name: 'U',
      letter: 'u',
      picture: '#.#/###/...',
      build: 'heat',
      job: `Caps a spike. Its blocks deal +${damage} each above the heat line.`,
      drawback: 'Leaves a cup that only a thin shape fills.',
      eachBlock: { damage: ({ hotLines }) => (hotLines > 0 ? damage : 0) },
    }),
  ),
  bracket: tuned(9, (damage) =>
    shape({
      name: 'Bracket',
      letter: 'b',
      picture: '#../#../###',
      build: 'heat',
      job: `Builds height fast. Its blocks deal +${damage} each above the heat line.`,
      drawback: 'Leaves a wall three high.',
      eachBlock: { damage: ({ hotLines }) => (hotLines > 0 ? damage : 0) },
    }),
  ),

  plus: tuned(8, (damage) =>
    shape({
      name: 'Plus',
      letter: 'x',
      picture: '.#./###/.#.',
      build: 'heavy',
      job: `Reforges junk that it touches into its own blocks, which deal +${damage} each.`,
      drawback: 'Fits only a notch, whichever way it is turned.',
      reforges: true,
      eachBlock: { damage: () => damage },
    }),
  ),
  hammer: tuned(70, (damage) =>
    shape({
      name: 'Hammer',
      letter: 'h',
      picture: '###/.#./.#.',
      build: 'spin',
      job: `+${damage / 2} a line when it clears, or +${damage} a line with a spin.`,
      drawback: 'Its long handle needs a gap two deep.',
      played: { damage: ({ lines, isSpin }) => lines * (isSpin ? damage : damage / 2) },
    }),
  ),
  twins: shape({
    name: 'Twins',
    letter: 'w',
    picture: '#./.#',
    build: 'spin',
    job: 'Every clear that it makes counts as a spin.',
    drawback: 'Two blocks, and a hole unless it lands on a step.',
    alwaysSpins: true,
  }),
};

const CLINKER = shape({
  name: 'Clinker',
  letter: 'n',
  picture: '.##/##./.#.',
  build: null,
  job: 'Does nothing for you.',
  drawback: 'Fits almost nowhere.',
});

export const SHAPE_CARDS = { ...SEVEN, ...MUTATIONS, clinker: CLINKER };

export type ShapeId = keyof typeof SHAPE_CARDS;

/** What no edition may change about a shape, as saved boards depend on it. */
export const SHAPES: Readonly<Record<ShapeId, Pick<Shape, 'name' | 'letter' | 'forms' | 'box' | 'size'>>> =
  SHAPE_CARDS;
export const SHAPE_IDS = keysOf(SHAPES);
export const STARTING_SHAPES = keysOf(SEVEN);
export const MUTATION_IDS = keysOf(MUTATIONS);
export const SHAPE_BY_LETTER: ReadonlyMap<string, ShapeId> = new Map(
  SHAPE_IDS.map((id) => [SHAPES[id].letter, id]),
);
