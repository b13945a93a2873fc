// Shows any game's folder, on the shelf or not. With `?late`, its host answers only when a test tells it to.
import '../../../src/app/no-eval';
import { createRoot } from 'react-dom/client';
import { LocalMatch } from '../../../src/engine/match/local-match';
import { GameShell } from '../../../src/ui/play/GameShell';
import { Providers } from '../../../src/ui/Providers';

window.unanswered = [];

for (const name of location.search === '?late' ? ['submit', 'undo'] : []) {
  const send = LocalMatch.prototype[name];
  LocalMatch.prototype[name] = function answerLate(...request) {
    return new Promise((resolve, reject) => {
      window.unanswered.push({
        accept: () => resolve(send.apply(this, request)),
        refuse: (refused) => resolve({ refused }),
        fail: (message) => reject(new Error(message)),
      });
    });
  };
}

const listings = import.meta.glob('../../../src/games/*/listing.ts', { eager: true });
const listing = Object.values(listings)
  .flatMap(Object.values)
  .find(({ id }) => id === location.hash.split('/')[1]);
const definition = await listing.loadDefinition();

createRoot(document.getElementById('root')).render(
  <Providers>
    <GameShell game={definition} />
  </Providers>,
);
