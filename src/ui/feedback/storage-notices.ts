import { storageTrouble } from '../../engine/storage/trouble';
import type { Trouble } from '../../engine/storage/trouble';
import { toast } from './notify';

const QUIET_MS = 5 * 60_000;

const MESSAGES: Readonly<Record<Trouble, string>> = {
  full: 'Storage is full, so progress is not being saved. Play on, and export your save from the pause menu.',
  refused:
    'This browser refuses to save. Play on, and export your save from the pause menu before you leave.',
  forked: 'This game was also played in another tab. Both are kept: this one goes on as a copy.',
};

/** Tells the player when saving fails, but not again at every move. */
export function watchStorageTrouble(): () => void {
  const lastTold = new Map<Trouble, number>();
  return storageTrouble.on((trouble) => {
    const isRecent = Date.now() - (lastTold.get(trouble) ?? 0) < QUIET_MS;
    if (isRecent && trouble !== 'forked') return;
    lastTold.set(trouble, Date.now());
    toast(MESSAGES[trouble], { isProblem: true });
  });
}
