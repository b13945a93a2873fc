import { Clapperboard } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../../../engine/core/errors';
import { Button } from '../../../../ui/controls/Button';
import { isFailedDownload } from '../../../../ui/feedback/failed-downloads';
import { sayRefused } from '../../../../ui/feedback/notify';
import { download, fileNameFor } from '../../../../ui/files';
import type { ShownPour } from '../../scene/performer';
import { useRun } from '../use-run';

/** Saves the pour that was last shown as an animated GIF. */
export function SaveClipButton({ className }: { className?: string }): ReactElement | null {
  const { lastPour } = useRun().performer;
  const [share, setShare] = useState<number | null>(null);
  if (!lastPour) return null;

  async function save(pour: ShownPour): Promise<void> {
    if (share !== null) return;
    setShare(0);
    try {
      const { clipOf } = await import('../../scene/clip');
      const bytes = await clipOf(pour, setShare);
      download(fileNameFor(`pour decisions ${pour.entry.moment.vial.material}`, 'gif'), bytes, 'image/gif');
    } catch (error) {
      const cause = isFailedDownload(error) ? 'The connection was lost.' : messageOf(error);
      sayRefused(`The clip could not be made. ${cause}`);
    }
    setShare(null);
  }

  return (
    <Button aria-disabled={share !== null} className={className} onClick={() => void save(lastPour)}>
      <Clapperboard /> {share === null ? 'Save GIF' : `${Math.round(share * 100)}%`}
    </Button>
  );
}
