import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { asProfile, profileApi } from '../../engine/career/account';
import { messageOf } from '../../engine/core/errors';
import { counted } from '../../engine/core/text';
import { Button } from '../../ui/controls/Button';
import { Loading } from '../../ui/feedback/Loading';
import { ProblemPage } from '../../ui/feedback/ProblemPage';
import { sayRefused } from '../../ui/feedback/notify';
import { Panel } from '../../ui/online/Card';
import { usePolled } from '../../ui/online/use-polled';
import { NameField } from '../../ui/profile/NameField';
import { goToFromHere, paths } from '../../ui/routes';
import { SITE } from '../../ui/site';
import { ArcadePage } from '../ArcadePage';

/** `#/join-league/<invite>`. */
export default function JoinLeaguePage({ invite = '' }: { invite?: string }): ReactElement {
  const { value: league, error } = usePolled(
    () => profileApi(SITE).friends.preview(invite),
    (outcome) => !outcome.error?.isTemporary,
  );

  const [isBusy, setBusy] = useState(false);

  function join(): void {
    if (isBusy) return;
    setBusy(true);
    const goOn = goToFromHere();
    asProfile(SITE, (api) => api.friends.join(invite)).then(
      ({ id }) => goOn(paths.league(id), { replace: true }),
      (failure: unknown) => {
        setBusy(false);
        sayRefused(messageOf(failure));
      },
    );
  }

  if (!league)
    return error ? <ProblemPage title="This league cannot be joined" detail={error.message} /> : <Loading />;
  return (
    <ArcadePage title="Join a league">
      <main className="m-auto w-full max-w-md px-3 pb-3">
        <Panel>
          <h2 className="text-center text-3xl font-extrabold wrap-anywhere text-accent">
            <bdi>{league.name}</bdi>
          </h2>
          <p className="text-center text-muted">
            {counted(league.members, 'member')}. Play five short games a day, and see how you stand among
            them.
          </p>
          <NameField />
          <Button
            look="primary"
            data-focus-first
            aria-busy={isBusy}
            className="min-h-13 text-lg"
            onClick={join}
          >
            <Users /> Join
          </Button>
        </Panel>
      </main>
    </ArcadePage>
  );
}
