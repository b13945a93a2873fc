import { storageProblems } from '../../engine/storage/problems';
import type { StorageProblem } from '../../engine/storage/problems';
import { toast } from './notify';

const QUIET_MS = 5 * 60_000;

const MESSAGES: Readonly<Record<StorageProblem, string>> = {
  full: 'Storage is full, so progress is not being saved. Play on, and export your save from the pause menu.',
  refused:
    'This browser refuses to save. Play on, and export your save from the pause menu before you leave.',
  forked: 'This game was also played in another tab. Both are kept: this one goes on as a copy.',
};

/** Tells the player when saving fails, but not again at every move. */
export function watchStorageProblems(): () => void {
  const lastTold = new Map<StorageProblem, number>();
  return storageProblems.on((problem) => {
    const isRecent = Date.now() - (lastTold.get(problem) ?? 0) < QUIET_MS;
    if (isRecent && problem !== 'forked') return;
    lastTold.set(problem, Date.now());
    toast(MESSAGES[problem], { isProblem: true, isSiteWide: true });
  });
}
