import { watchDownloads } from '../ui/feedback/failed-downloads';
import './no-eval';
import { createRoot } from 'react-dom/client';
import { clearRefusal } from '../ui/feedback/notify';
import { Providers } from '../ui/Providers';
import { App } from './App';
import { reportCrash, startBackgroundSync } from './background-sync';
import { startWatchingTurns } from './turns/watch-turns';
import { reloadIfOutdated, startUpdates } from './updates';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

function onCaughtError(error: unknown): void {
  console.error(error);
  reportCrash(error);
  void reloadIfOutdated();
}

addEventListener('hashchange', () => {
  scrollTo(0, 0);
  clearRefusal();
});
watchDownloads();
startBackgroundSync();
startUpdates();
startWatchingTurns();
createRoot(root, { onCaughtError }).render(
  <Providers>
    <App />
  </Providers>,
);
