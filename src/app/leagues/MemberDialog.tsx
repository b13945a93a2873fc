import { Film, UserMinus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { isBlocked } from '../../engine/career/account';
import { counted } from '../../engine/core/text';
import type { League, LeagueMember } from '../../engine/net/friends-protocol';
import { catalog } from '../../games/catalog';
import { Button, LinkButton } from '../../ui/controls/Button';
import { ConfirmDialog, Dialog } from '../../ui/controls/Dialog';
import { fitScore } from '../../ui/numbers';
import { BLOCKED_NAME } from '../../ui/profile/PlacingDialog';
import { ReportButtons } from '../../ui/profile/ReportButtons';
import { paths } from '../../ui/routes';
import { dateText } from '../today/result-card';

interface Props {
  readonly league: League;
  readonly member: LeagueMember;
  readonly onRemove: () => void;
  readonly onClose: () => void;
}

export function shownName({ player, name }: LeagueMember): string {
  return isBlocked(player) ? BLOCKED_NAME : name;
}

/** One member's day, with the replays that the reader may watch. */
export function MemberDialog({ league, member, onRemove, onClose }: Props): ReactElement {
  const [isRemoving, setRemoving] = useState(false);
  const isOther = member.player !== league.you;
  const isMaker = league.members[0]?.player === league.you;

  return (
    <Dialog scrolls title={shownName(member)} onClose={onClose}>
      <p className="-mt-2 mb-1 text-sm text-muted">
        {dateText(league.day)}: {counted(member.dayPoints, 'point')}, and {member.weekPoints} in the week so
        far
      </p>
      <ul className="mb-3 grid gap-1">
        {catalog.map(({ id, title }) => {
          const entry = member.scores.find(({ game }) => game === id);
          return (
            <li key={id} className="flex min-h-12 items-center gap-2 rounded-xl bg-page pr-0.5 pl-3">
              <p className="grow leading-tight">
                {title}
                <span className="block text-sm text-muted">
                  {entry
                    ? `${fitScore(entry.score, 9)}, for ${counted(entry.points, 'point')}`
                    : 'Not played'}
                </span>
              </p>
              {entry?.replay && (
                <LinkButton
                  to={`${paths.replay(id, entry.replay)}?league=${league.id}`}
                  aria-label={`Watch ${title}`}
                  className="px-3 text-sm"
                >
                  <Film /> Watch
                </LinkButton>
              )}
              {entry && !entry.replay && (
                <span className="w-20 text-xs text-muted">Play it first to watch</span>
              )}
            </li>
          );
        })}
      </ul>
      {isOther && <ReportButtons player={member.player} onDone={onClose} />}
      {isOther && isMaker && (
        <Button look="danger" className="mt-2 w-full" onClick={() => setRemoving(true)}>
          <UserMinus /> Remove from the league
        </Button>
      )}
      {isRemoving && (
        <ConfirmDialog
          title="Remove this member?"
          action="Remove"
          look="danger"
          onConfirm={onRemove}
          onClose={() => setRemoving(false)}
        >
          The league gets a new link, so that they cannot come back by the old one.
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
