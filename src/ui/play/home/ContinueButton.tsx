import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SaveHead } from '../../../engine/storage/database';
import { LinkButton } from '../../controls/Button';
import { paths } from '../../routes';

/** Returns to a save, and says where it was left. */
export function ContinueButton({
  save,
  className = '',
}: {
  save: SaveHead;
  className?: string;
}): ReactElement {
  return (
    <LinkButton data-focus-first look="primary" to={paths.play(save.game, save.id)} className={className}>
      <Play />
      <span className="min-w-0 text-left">
        Continue
        <span className="block text-xs font-semibold wrap-anywhere">{save.progress.summary}</span>
      </span>
    </LinkButton>
  );
}
