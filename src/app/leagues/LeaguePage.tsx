import { noop } from 'es-toolkit';
import { LogOut, Play, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { account, profileApi } from '../../engine/career/account';
import { addDays, mondayOf } from '../../engine/career/days';
import { sendEntries } from '../../engine/career/entries';
import { messageOf } from '../../engine/core/errors';
import { type League, MAX_LEAGUE_MEMBERS } from '../../engine/net/friends-protocol';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Choice } from '../../ui/controls/Choice';
import { ConfirmDialog } from '../../ui/controls/Dialog';
import { ShareLinkButton } from '../../ui/controls/ShareLinkButton';
import { Loading } from '../../ui/feedback/Loading';
import { ProblemPage } from '../../ui/feedback/ProblemPage';
import { sayRefused, toast } from '../../ui/feedback/notify';
import { Card, Columns, Panel } from '../../ui/online/Card';
import { usePolled } from '../../ui/online/use-polled';
import { RankedSwitch } from '../../ui/profile/RankedSwitch';
import { absoluteLink, goToFromHere, paths } from '../../ui/routes';
import { SITE } from '../../ui/site';
import { useToday } from '../../ui/use-today';
import { ArcadePage } from '../ArcadePage';
import { LeagueTable } from './LeagueTable';
import { MemberDialog } from './MemberDialog';

const TABS = [
  { value: 'today', label: 'Today' },
  { value: 'yesterday', label: 'Yesterday' },
  { value: 'week', label: 'Week' },
  { value: 'lastWeek', label: 'Last week' },
] as const;

type Tab = (typeof TABS)[number]['value'];

function dayFor(tab: Tab, today: string): string {
  if (tab === 'lastWeek') return addDays(mondayOf(today), -1);
  return tab === 'yesterday' ? addDays(today, -1) : today;
}

function Membership({ league }: { league: League }): ReactElement {
  const [isLeaving, setLeaving] = useState(false);

  function leave(): void {
    const goOn = goToFromHere();
    profileApi(SITE)
      .friends.remove(league.id, league.you)
      .then(
        () => goOn(paths.today(), { replace: true }),
        (error: unknown) => sayRefused(messageOf(error)),
      );
  }

  const link = (): { text: string; url: string } => ({
    text: `Join ${league.name}, our league in Pentacade:`,
    url: absoluteLink(paths.leagueInvite(league.invite)),
  });
  return (
    <Card title="Members" aside={`${league.members.length} of ${MAX_LEAGUE_MEMBERS}`}>
      <ShareLinkButton look={league.members.length === 1 ? 'primary' : 'plain'} link={link}>
        Invite by link
      </ShareLinkButton>
      <RankedSwitch />
      <Button look="quiet" onClick={() => setLeaving(true)}>
        <LogOut /> Leave the league
      </Button>
      {isLeaving && (
        <ConfirmDialog
          title="Leave this league?"
          action="Leave"
          look="danger"
          onConfirm={leave}
          onClose={() => setLeaving(false)}
        >
          {league.members.length === 1
            ? 'You are its last member, so it is deleted.'
            : 'A member’s link lets you back in.'}
        </ConfirmDialog>
      )}
    </Card>
  );
}

function Standings({ league, tab }: { league: League; tab: Tab }): ReactElement {
  const [opened, setOpened] = useState<string | null>(null);
  const member = league.members.find(({ player }) => player === opened);

  function remove(player: string): void {
    setOpened(null);
    profileApi(SITE)
      .friends.remove(league.id, player)
      .then(
        () => toast('They are removed, and the league has a new link.'),
        (error: unknown) => sayRefused(messageOf(error)),
      );
  }

  return (
    <>
      <LeagueTable
        league={league}
        kind={tab === 'week' || tab === 'lastWeek' ? 'weekPoints' : 'dayPoints'}
        onOpen={setOpened}
      />
      {member && (
        <MemberDialog
          {...{ league, member }}
          onRemove={() => remove(member.player)}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

/** Why the table may lack a score. */
function Warning({ isStale }: { isStale: boolean }): ReactNode {
  const isRanked = useStore(account, (current) => current.isRanked);
  if (isRanked && !isStale) return null;
  return (
    <p role="status" className="flex items-center gap-2 rounded-xl bg-raised p-2 text-sm">
      <TriangleAlert className="size-5 shrink-0 text-accent" />
      {isStale
        ? 'The server cannot be reached, so this table may be out of date.'
        : 'Your scores are not sent. Turn on “Put me on the leaderboards” to earn points.'}
    </p>
  );
}

/** `#/league/<id>`. */
export default function LeaguePage({ league: id = '' }: { league?: string }): ReactElement {
  const [tab, setTab] = useState<Tab>('today');
  const day = dayFor(tab, useToday());
  const { value: league, error } = usePolled(
    async () => {
      // The table is worth showing even if this player's own scores could not be sent.
      await sendEntries(SITE).catch(noop);
      return profileApi(SITE).friends.league(id, day);
    },
    (outcome) => outcome.error?.isTemporary === false,
    `${id} ${day}`,
  );

  if (error && (!league || !error.isTemporary)) {
    const detail =
      error.kind === 'unknown-profile'
        ? 'Only its members can read it. Ask one for its link.'
        : error.message;
    return <ProblemPage title="This league cannot be shown" detail={detail} />;
  }
  if (!league) return <Loading />;

  return (
    <ArcadePage title={league.name} back={{ to: paths.today(), label: 'Back to Today’s Five' }}>
      <Columns isTopAligned isFirstWider>
        <div>
          <Panel>
            <Choice label="Period" hideLabel value={tab} options={TABS} onChange={setTab} />
            <Warning isStale={error !== undefined && league.day === day} />
            {league.day === day ? (
              <Standings league={league} tab={tab} />
            ) : (
              <p className="py-3 text-center text-muted">{error?.message ?? 'Loading…'}</p>
            )}
            <p className="text-xs text-muted">
              Each challenge gives 1 point for finishing, and 1 for each member whom you beat. A week starts
              on Monday.
            </p>
            <LinkButton to={paths.today()}>
              <Play /> Play today’s five
            </LinkButton>
          </Panel>
        </div>
        <div className={league.members.length === 1 ? 'max-sm:order-first' : ''}>
          <Membership league={league} />
        </div>
      </Columns>
    </ArcadePage>
  );
}
