import { Ban, Film, Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { messageOf } from '../../engine/core/errors';
import type { Placing, ReportReason } from '../../engine/net/profile-protocol';
import { account, asProfile } from '../../engine/profile/account';
import { Button, LinkButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { sayRefused, toast } from '../feedback/notify';
import { useGame } from '../game/definition';
import { paths } from '../routes';
import { SITE } from '../site';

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

  function report(reason: ReportReason): void {
    onClose();
    asProfile(SITE, (api) => api.report(player, reason)).then(
      () => toast('Thank you. Whoever runs this arcade will see your report.'),
      (error: unknown) => sayRefused(messageOf(error)),
    );
  }

  function block(): void {
    onClose();
    account.update(({ blocked }) => ({ blocked: [...blocked, player] }));
    toast('That player is hidden from you. Your profile can undo this.');
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2 *:px-2">
        {showsReplay || isMine ? (
          <LinkButton
            look="primary"
            data-focus-first
            to={paths.replay(rules.id, id)}
            className="col-span-full"
          >
            <Film /> Watch the replay
          </LinkButton>
        ) : (
          <p className="col-span-full text-sm text-muted">Today’s replays open at midnight UTC.</p>
        )}
        {!isMine && (
          <>
            <Button className="text-sm" onClick={() => report('name')}>
              <Flag /> Report the name
            </Button>
            <Button className="text-sm" onClick={() => report('cheating')}>
              <Flag /> Report cheating
            </Button>
            <Button look="danger" className="col-span-full" onClick={block}>
              <Ban /> Block this player
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
