import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';

/** A dropped connection can stall a download for minutes before it fails. */
const SLOW_AFTER_MS = 3000;

export type Trouble = 'slow' | 'failed';

interface Download<Module> {
  readonly module?: Module;
  readonly trouble?: Trouble;
}

interface Deferred<Module> {
  /** Unlike with `lazy`, a failure leaves the rest of the page standing. */
  readonly load: () => Promise<void>;
  /** Loads the module for a component that needs it now, and again whenever the connection returns. */
  readonly useDownload: () => Download<Module>;
}

export function defer<Module>(importModule: () => Promise<Module>): Deferred<Module> {
  const download = createStore<Download<Module>>(() => ({}));

  async function load(): Promise<void> {
    if (download.getState().module) return;
    const timer = setTimeout(() => download.setState({ trouble: 'slow' }), SLOW_AFTER_MS);
    const module = await importModule().catch(() => undefined);
    clearTimeout(timer);
    download.setState({ module, trouble: module ? undefined : 'failed' });
  }

  function useDownload(): Download<Module> {
    const current = useStore(download);
    const isMissing = !current.module;
    useEffect(() => {
      if (!isMissing) return undefined;
      const retry = (): void => void load();
      retry();
      addEventListener('online', retry);
      return () => removeEventListener('online', retry);
    }, [isMissing]);
    return current;
  }

  return { load, useDownload };
}
