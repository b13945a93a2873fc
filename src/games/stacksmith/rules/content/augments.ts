import { keysOf } from '../../../../engine/core/arrays';
import { tuned } from './effect';
import type { Perk } from './effect';

/** Bought at a forge for one shape, whose every block then carries it. */
export interface Augment extends Perk {
  readonly name: string;
  readonly text: string;
  readonly price: number;
}

export const AUGMENTS = {
  keen: tuned<Augment>(1, (damage) => ({
    name: 'Keen',
    price: 700,
    text: `The shape’s blocks deal +${damage} each.`,
    eachBlock: { damage: () => damage },
  })),
  gilded: tuned<Augment>(2, (pay) => ({
    name: 'Gilded',
    price: 400,
    text: `The shape’s blocks pay +$${pay} each.`,
    eachBlock: { pay: () => pay },
  })),
  frosted: tuned<Augment>(0.1, (seconds) => ({
    name: 'Frosted',
    price: 600,
    text: `Each of the shape’s blocks that you clear puts the curse off by ${seconds} s.`,
    eachBlock: { delay: () => seconds },
  })),
  molten: {
    name: 'Molten',
    price: 800,
    text: 'The shape melts as it lands, so it never leaves a hole.',
    lands: 'melts',
  } satisfies Augment,
  linked: {
    name: 'Linked',
    price: 550,
    text: 'The shape never ends a combo.',
    keepsCombo: true,
  } satisfies Augment,
  hallowed: {
    name: 'Hallowed',
    price: 350,
    text: 'The shape reforges junk that it touches into its own blocks, which leave no scar.',
    reforges: true,
  } satisfies Augment,
};

export type AugmentId = keyof typeof AUGMENTS;
export const AUGMENT_IDS = keysOf(AUGMENTS);
