import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import { refetchFailedStylesheets } from './stylesheets';

interface Download<Module> {
  readonly module?: Module;
  readonly hasFailed: boolean;
}

interface Deferred<Module> {
  /** Resolves to whether the module arrived. Unlike `lazy`, it can be tried again after a failure. */
  readonly load: () => Promise<boolean>;
  /** Loads the module for a component that needs it now, and again whenever the connection returns. */
  readonly useDownload: () => Download<Module>;
}

export function defer<Module>(importModule: () => Promise<Module>): Deferred<Module> {
  const download = createStore<Download<Module>>(() => ({ hasFailed: false }));
  let attempt: Promise<boolean> | undefined;

  async function fetchModule(): Promise<boolean> {
    try {
      const [module] = await Promise.all([importModule(), refetchFailedStylesheets()]);
      download.setState({ module, hasFailed: false });
      return true;
    } catch {
      attempt = undefined;
      download.setState({ hasFailed: true });
      return false;
    }
  }

  function load(): Promise<boolean> {
    attempt ??= fetchModule();
    return attempt;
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
