// Stacks' real screen, over a host that answers only when a test tells it to.
import '../../../src/app/no-eval';
import { createRoot } from 'react-dom/client';
import { LocalMatch } from '../../../src/engine/match/local-match';
import { definition } from '../../../src/games/stacks/definition';
import { GameShell } from '../../../src/ui/play/GameShell';
import { Providers } from '../../../src/ui/Providers';

window.unanswered = [];

for (const name of ['submit', 'undo']) {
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

createRoot(document.getElementById('root')).render(
  <Providers>
    <GameShell game={definition} />
  </Providers>,
);
