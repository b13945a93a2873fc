import { keysOf } from '../../../../engine/core/arrays';

export interface Build {
  readonly name: string;
  /** What a smith who follows it is called. */
  readonly smith: string;
  readonly plan: string;
}

/** The plans that shapes and relics serve. */
export const BUILDS = {
  well: {
    name: 'Deep Well',
    smith: 'Well-sinker',
    plan: 'Stack high around one shaft, then clear it all at once.',
  },
  chain: { name: 'Chain', smith: 'Chainwright', plan: 'Clear with piece after piece, using small shapes.' },
  heavy: { name: 'Heavy Metal', smith: 'Ironmonger', plan: 'Keep the stack flat and pour in big shapes.' },
  heat: {
    name: 'High Heat',
    smith: 'Firewalker',
    plan: 'Live above the heat line, where clears burn hotter.',
  },
  spin: {
    name: 'Lockwork',
    smith: 'Locksmith',
    plan: 'Turn shapes into gaps that they could not fall into.',
  },
} satisfies Record<string, Build>;

export type BuildId = keyof typeof BUILDS;
export const BUILD_IDS = keysOf(BUILDS);
