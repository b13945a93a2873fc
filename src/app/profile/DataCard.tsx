import { Download, ShieldCheck, Trash2, Upload } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { account, eraseAccount } from '../../engine/career/account';
import { dayOf } from '../../engine/career/days';
import { eraseDevice, exportProfile, importProfile } from '../../engine/career/profile-file';
import type { FilesByGame } from '../../engine/career/profile-file';
import { clearTelemetry } from '../../engine/career/telemetry';
import { messageOf } from '../../engine/core/errors';
import { counted } from '../../engine/core/text';
import { catalog } from '../../games/catalog';
import { Button } from '../../ui/controls/Button';
import { ConfirmDialog } from '../../ui/controls/Dialog';
import { FileButton } from '../../ui/controls/FileButton';
import { toast } from '../../ui/feedback/notify';
import { download } from '../../ui/files';
import { Card } from '../../ui/online/Card';
import { SITE } from '../../ui/site';

async function loadFiles(): Promise<FilesByGame> {
  const loading = catalog.map(async ({ id, loadFiles: load }) => (load ? [[id, await load()] as const] : []));
  return new Map((await Promise.all(loading)).flat());
}

async function exportAll(): Promise<void> {
  download(`pentacade-profile-${dayOf()}.json`, await exportProfile(await loadFiles()));
}

/** Delete on the server first. If that fails, the key must stay, so that the player can try again. */
async function eraseAll(): Promise<void> {
  await eraseAccount(SITE);
  await clearTelemetry(SITE);
  await eraseDevice(await loadFiles());
  toast('Your data is deleted.');
}

/** A browser may clear a site's storage when space is short, unless it has agreed to keep it. */
function KeepButton(): ReactElement | null {
  const [isKept, setKept] = useState(false);
  const storage = navigator.storage as StorageManager | undefined;
  useEffect(() => void storage?.persisted().then(setKept), [storage]);
  if (!storage) return null;

  async function ask(): Promise<void> {
    const isGranted = (await storage?.persist()) === true;
    setKept(isGranted);
    if (!isGranted) toast('The browser said no. It often agrees once a site is bookmarked or installed.');
  }
  return (
    <Button disabled={isKept} className="col-span-full" onClick={() => void ask()}>
      <ShieldCheck /> {isKept ? 'This browser will keep your saves' : 'Ask the browser to keep my saves'}
    </Button>
  );
}

export function DataCard(): ReactElement {
  const { blocked } = useStore(account);
  const [problem, setProblem] = useState<string | null>(null);
  const [isConfirming, setConfirming] = useState(false);

  const [imported, setImported] = useState<{ done: number; total: number } | null>(null);

  async function importAll(file: File): Promise<void> {
    try {
      const count = await importProfile(file, await loadFiles(), (done, total) =>
        setImported({ done, total }),
      );
      toast(`The profile is imported, with ${counted(count, 'save')}.`);
    } finally {
      setImported(null);
    }
  }

  function attempt(work: Promise<void>, consequence = ''): void {
    setProblem(null);
    work.catch((error: unknown) => setProblem(`${messageOf(error)} ${consequence}`));
  }

  return (
    <Card title="Your data">
      <div className="grid grid-cols-2 gap-2 *:px-2">
        <Button onClick={() => attempt(exportAll())}>
          <Download /> Export all
        </Button>
        <FileButton onFile={(file) => attempt(importAll(file))}>
          <Upload /> Import
        </FileButton>
        <KeepButton />
        {blocked.length > 0 && (
          <Button className="col-span-full" onClick={() => account.update({ blocked: [] })}>
            Unblock {counted(blocked.length, 'player')}
          </Button>
        )}
        <Button look="danger" className="col-span-full" onClick={() => setConfirming(true)}>
          <Trash2 /> Delete my data
        </Button>
      </div>
      {imported && (
        <label className="text-sm">
          Importing save {imported.done + 1} of {imported.total}…
          <progress className="block w-full accent-accent" value={imported.done} max={imported.total} />
        </label>
      )}
      <p role="alert" className="text-sm wrap-anywhere text-danger empty:hidden">
        {problem}
      </p>
      <p className="text-xs text-muted">
        An export holds everything but imported chess puzzles, so it holds your secret too. Importing one
        replaces no save, and turns on neither cloud saves nor telemetry.
      </p>
      {isConfirming && (
        <ConfirmDialog
          title="Delete all your data?"
          action="Delete"
          look="danger"
          onConfirm={() => attempt(eraseAll(), 'Nothing on this device was deleted.')}
          onClose={() => setConfirming(false)}
        >
          Every save, result, achievement and setting on this device will be gone for good, and so will your
          cloud saves, scores and telemetry on the server. Linked devices keep their own copies.
        </ConfirmDialog>
      )}
    </Card>
  );
}
