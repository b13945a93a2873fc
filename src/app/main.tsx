import './no-eval';
import { createRoot } from 'react-dom/client';
import { Providers } from '../ui/Providers';
import { App } from './App';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

createRoot(root).render(
  <Providers>
    <App />
  </Providers>,
);
