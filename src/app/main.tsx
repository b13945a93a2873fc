import './no-eval';
import { createRoot } from 'react-dom/client';
import { Providers } from '../ui/Providers';
import { App } from './App';
import { reportCrash, startHousekeeping } from './housekeeping';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

function onCaughtError(error: unknown): void {
  console.error(error);
  reportCrash(error);
}

startHousekeeping();
createRoot(root, { onCaughtError }).render(
  <Providers>
    <App />
  </Providers>,
);
