import { Film } from 'lucide-react';
import type { ReactElement } from 'react';
import { isBlocked } from '../../engine/career/account';
import type { Placing } from '../../engine/net/profile-protocol';
import { LinkButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { useGame } from '../play/definition';
import { paths } from '../routes';
import { ReportButtons } from './ReportButtons';

export const BLOCKED_NAME = 'A blocked player';

interface Props {
  readonly placing: Placing;
  readonly isMine: boolean;
  readonly showsReplay: boolean;
  readonly onClose: () => void;
}

/** What can be done about one line of a leaderboard. */
export function PlacingDialog({ placing, isMine, showsReplay, onClose }: Props): ReactElement {
  const { rules } = useGame();
  const { player, name, id } = placing;

  return (
    <Dialog title={isBlocked(player) ? BLOCKED_NAME : name} onClose={onClose}>
      <div className="grid gap-2">
        {showsReplay || isMine ? (
          <LinkButton look="primary" data-focus-first to={paths.replay(rules.id, id)}>
            <Film /> Watch the replay
          </LinkButton>
        ) : (
          <p className="text-sm text-muted">Today’s replays open at midnight UTC.</p>
        )}
        {!isMine && <ReportButtons player={player} onDone={onClose} />}
      </div>
    </Dialog>
  );
}
