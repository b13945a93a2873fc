import { CloudUpload } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { account } from '../engine/career/account';
import { Button } from '../ui/controls/Button';
import { sayRefused } from '../ui/feedback/notify';
import { api } from '../ui/online/api';
import { usePolled } from '../ui/online/use-polled';
import { SecretDialog } from './profile/SecretDialog';
import { cloudStatus, turnCloudOn } from './server-sync';

/** Some browsers delete a site's storage after a week without a visit. It shows only where there is a server. */
export default function CloudOffer({ onDone }: { onDone: () => void }): ReactNode {
  const { key, isCloudOn } = useStore(account);
  const [isAccepted, setAccepted] = useState(false);
  const { value: server } = usePolled(
    () => api.server(),
    () => true,
  );

  function finish(): void {
    account.update({ wasCloudOffered: true });
    onDone();
  }

  async function accept(): Promise<void> {
    setAccepted(true);
    if (!isCloudOn && !(await turnCloudOn())) sayRefused(cloudStatus.getState().problem ?? '');
  }

  if (!server) return null;
  if (isAccepted && key) return <SecretDialog secret={key} onClose={finish} />;
  return (
    <aside className="sticky bottom-3 z-10 mx-3 flex animate-fade flex-wrap items-center justify-end gap-2 rounded-2xl bg-raised p-3 shadow-xl sm:mx-8">
      <p className="grow basis-64 text-sm">
        <b className="font-extrabold">Keep your progress safe.</b> A browser can delete it after a week away.
        Keep a copy on the server, and get a secret that brings it back. No account needed.
      </p>
      <Button look="quiet" onClick={finish}>
        No thanks
      </Button>
      <Button look="primary" onClick={() => void accept()}>
        <CloudUpload /> Keep it safe
      </Button>
    </aside>
  );
}
