import type { Rolldown } from 'vite';

/** Each brings what it imports. */
const IN_EVERY_GAME = /\/src\/ui\/play\/(GameShell|LinkPage|frame\/(GameFrame|EndScreen))\.tsx$/;
const ONE_FUNCTION_EACH = /\/node_modules\/(lucide-react|es-toolkit)\//;

/**
 * Left alone, the bundler gives each icon and small control a file of its own. A game then needs some 70, and over
 * HTTP/1.1 their round trips take longer than their bytes.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'launcher', tags: ['$initial'], priority: 3 },
  { name: 'play', test: IN_EVERY_GAME, priority: 2 },
  { name: 'small-parts', test: ONE_FUNCTION_EACH, priority: 1 },
];
