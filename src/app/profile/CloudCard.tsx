import { RefreshCw, Smartphone } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { account } from '../../engine/profile/account';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { ShareLinkButton } from '../../ui/controls/ShareLinkButton';
import { Toggle } from '../../ui/controls/Toggle';
import { api } from '../../ui/online/api';
import { Card } from '../../ui/online/Card';
import { LoopbackNote } from '../../ui/online/LoopbackNote';
import { QrCode } from '../../ui/online/QrCode';
import { reachableLink } from '../../ui/online/reachable-link';
import { usePolled } from '../../ui/online/use-polled';
import { paths } from '../../ui/routes';
import { cloudStatus, syncNow } from '../errands';
import type { CloudStatus } from '../errands';

function describe({ isBusy, syncedAt, problem }: CloudStatus): string {
  if (isBusy) return 'Syncing…';
  return problem ?? (syncedAt ? 'Everything is in the cloud.' : '');
}

function LinkDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactElement {
  const { value: server } = usePolled(
    () => api.server(),
    () => true,
  );
  const url = reachableLink(paths.link(secret), server?.lanUrl ?? null);
  return (
    <Dialog title="Link another device" onClose={onClose}>
      <div className="flex flex-col items-center gap-3">
        <QrCode text={url} className="size-48 short:size-32" />
        <p className="text-sm text-muted">
          Scan this on the other device, or open the link there. Keep it secret: whoever has it can read,
          change and delete your profile.
        </p>
        {server && <LoopbackNote lanUrl={server.lanUrl} />}
        <p className="text-xs break-all select-all">{url}</p>
        <ShareLinkButton className="w-full" link={() => ({ text: 'My Pentacade profile:', url })}>
          Share the secret link
        </ShareLinkButton>
      </div>
    </Dialog>
  );
}

export function CloudCard(): ReactElement {
  const { isCloudOn, key } = useStore(account);
  const status = useStore(cloudStatus);
  const [isLinking, setLinking] = useState(false);

  async function setCloud(isOn: boolean): Promise<void> {
    account.update({ isCloudOn: isOn });
    if (isOn && !(await syncNow()) && account.getState().key === null) account.update({ isCloudOn: false });
  }

  return (
    <Card title="Cloud saves">
      <Toggle
        label="Keep my saves on the server"
        hint="No account or e-mail. A secret link joins your devices."
        checked={isCloudOn}
        onChange={(isOn) => void setCloud(isOn)}
      />
      <p role="status" className={`text-sm empty:hidden ${status.problem ? 'text-danger' : 'text-muted'}`}>
        {(isCloudOn || status.problem) && describe(status)}
      </p>
      {isCloudOn && key && (
        <div className="grid grid-cols-2 gap-2 *:px-2">
          <Button onClick={() => setLinking(true)}>
            <Smartphone /> Link a device
          </Button>
          <Button onClick={() => void syncNow()}>
            <RefreshCw /> Sync now
          </Button>
        </div>
      )}
      {isLinking && key && <LinkDialog secret={key} onClose={() => setLinking(false)} />}
    </Card>
  );
}
