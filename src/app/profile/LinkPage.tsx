import { Link } from 'lucide-react';
import type { ReactElement } from 'react';
import { account, adoptKey } from '../../engine/career/account';
import { ProfileApi } from '../../engine/net/profile-api';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Loading } from '../../ui/feedback/Loading';
import { ProblemPage } from '../../ui/feedback/ProblemPage';
import { Card } from '../../ui/online/Card';
import { usePolled } from '../../ui/online/use-polled';
import { goTo, paths } from '../../ui/routes';
import { SITE } from '../../ui/site';
import { ArcadePage } from '../ArcadePage';

/** `#/link/<secret>`. It asks first, since joining someone else's profile would hand them this device's saves. */
export default function LinkPage({ secret = '' }: { secret?: string }): ReactElement {
  const { value: remote, error } = usePolled(
    () => new ProfileApi(SITE, secret.replace(/[^\w-]/g, '')).inventory(),
    (outcome) => !outcome.error?.isTemporary,
  );
  if (!remote)
    return error ? <ProblemPage title="This link does not work" detail={error.message} /> : <Loading />;

  const { key } = account.getState();
  function join(): void {
    adoptKey(secret.replace(/[^\w-]/g, ''), remote?.name ?? '');
    goTo(paths.profile(), { replace: true });
  }

  return (
    <ArcadePage title="Link this device">
      <main className="m-auto w-full max-w-md p-3">
        <Card title="Is this profile yours?">
          <p className="text-center text-2xl font-extrabold wrap-anywhere text-accent">
            <bdi>{remote.name}</bdi>
          </p>
          <p className="text-muted">
            Its saves, unlocks and achievements will join those on this device, and the other way round.
            {key !== null &&
              key !== secret &&
              ' This device’s own leaderboard scores stay behind, under its old profile, until you delete your data.'}
          </p>
          <div className="grid grid-cols-2 gap-2">
            <LinkButton to={paths.arcade}>Cancel</LinkButton>
            <Button look="primary" data-focus-first className="px-2" onClick={join}>
              <Link /> Link this device
            </Button>
          </div>
        </Card>
      </main>
    </ArcadePage>
  );
}
