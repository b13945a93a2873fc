import { KeyRound, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { account } from '../../engine/career/account';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Toggle } from '../../ui/controls/Toggle';
import { Card } from '../../ui/online/Card';
import { paths } from '../../ui/routes';
import { cloudStatus, syncNow, turnCloudOn } from '../server-sync';
import type { CloudStatus } from '../server-sync';
import { SecretDialog } from './SecretDialog';

const SYNCED =
  'Everything is in the cloud, except this device’s sound and display settings, online seats and imported chess files.';

function describe({ isBusy, syncedAt, problem }: CloudStatus): string {
  if (isBusy) return 'Syncing…';
  return problem ?? (syncedAt ? SYNCED : '');
}

function syncAfresh(): void {
  account.update({ refusedSizes: {} });
  void syncNow();
}

export function CloudCard(): ReactElement {
  const { isCloudOn, key } = useStore(account);
  const status = useStore(cloudStatus);
  const [isSecretShown, setSecretShown] = useState(false);

  return (
    <Card title="Cloud saves">
      <Toggle
        label="Keep my saves on the server"
        hint="No account or e-mail. A secret joins your devices."
        checked={isCloudOn}
        onChange={(isOn) => (isOn ? void turnCloudOn() : account.update({ isCloudOn: false }))}
      />
      <p role="status" className={`text-sm empty:hidden ${status.problem ? 'text-danger' : 'text-muted'}`}>
        {(isCloudOn || status.problem) && describe(status)}
      </p>
      {isCloudOn && key && (
        <div className="grid grid-cols-2 gap-2 *:px-2">
          <Button onClick={() => setSecretShown(true)}>
            <KeyRound /> My secret
          </Button>
          <Button onClick={syncAfresh}>
            <RefreshCw /> Sync now
          </Button>
        </div>
      )}
      <LinkButton to={paths.enterSecret} look="quiet">
        Enter a secret from another device
      </LinkButton>
      {isSecretShown && key && <SecretDialog secret={key} onClose={() => setSecretShown(false)} />}
    </Card>
  );
}
