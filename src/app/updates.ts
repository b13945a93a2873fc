import { createStore } from 'zustand/vanilla';

/** Every open tab holds a share of this lock, which is how they are counted. */
const TAB_LOCK = 'pentacade-tab';
const ON_LAUNCHER = /^#?\/?$/;
/** Storing the site waits this long, so that it does not slow what the player is opening. */
const HEAD_START_MS = 4000;

export const offlineCopy = createStore(() => ({ isStored: false }));

/** Activating a release deletes the old one's files, so it waits while another tab may need them. */
async function updateIfAlone({ waiting }: ServiceWorkerRegistration): Promise<void> {
  if (!waiting) return;
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) return;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload(), { once: true });
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A service worker has no origin to name.
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

function watchForReleases(registration: ServiceWorkerRegistration): void {
  function onLauncher(): void {
    if (!ON_LAUNCHER.test(location.hash)) return;
    void updateIfAlone(registration);
    // Offline, there is nothing to find.
    registration.update().catch(() => undefined);
  }
  addEventListener('hashchange', onLauncher);
  document.addEventListener('visibilitychange', onLauncher);
}

async function keepOfflineCopy(): Promise<void> {
  const { serviceWorker, locks } = navigator;
  await new Promise((onHeld) => void locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(onHeld)));
  void serviceWorker.ready.then(() => offlineCopy.setState({ isStored: true }));
  const earlier = await serviceWorker.getRegistration();
  // The player has not interacted yet, so a reload loses nothing.
  if (earlier) await updateIfAlone(earlier);
  else await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  await serviceWorker.register('./sw.js');
  watchForReleases(await serviceWorker.ready);
}

/** Stores the site for offline play, and lets a new release take over only at the start or on the launcher. */
export function startUpdates(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator && 'locks' in navigator)) return;
  // Private windows may refuse, and the arcade then simply needs the network.
  keepOfflineCopy().catch(() => undefined);
}

/**
 * With no stored copy, as over plain HTTP, a deployment takes away the files that an open tab has yet to load.
 * Games are saved as they go, so after such a failure a reload loses nothing.
 */
export async function reloadIfOutdated(): Promise<void> {
  const entry = document.querySelector('script[type=module]')?.getAttribute('src');
  const response = await fetch('./', { cache: 'no-cache' }).catch(() => null);
  if (entry && response?.ok && !(await response.text()).includes(entry)) location.reload();
}
