// Stacks' real screen, over a host that answers only when a test tells it to.
import '../../../src/app/no-eval';
import { useMemo } from 'react';
import { createRoot } from 'react-dom/client';
import { definition } from '../../../src/games/stacks/definition';
import { GameShell } from '../../../src/ui/game/GameShell';
import { Providers } from '../../../src/ui/Providers';

window.unanswered = [];

function late(send) {
  return (...request) =>
    new Promise((resolve, reject) => {
      window.unanswered.push({
        accept: () => resolve(send(...request)),
        refuse: (refused) => resolve({ refused }),
        fail: (message) => reject(new Error(message)),
      });
    });
}

function answeringLate(match) {
  const slow = { submit: late(match.submit.bind(match)), undo: late(match.undo.bind(match)) };
  return new Proxy(match, { get: (_, name) => slow[name] ?? match[name]?.bind?.(match) ?? match[name] });
}

function LateScreen({ match }) {
  const lateMatch = useMemo(() => answeringLate(match), [match]);
  return definition.screen(lateMatch);
}

const game = { ...definition, screen: (match) => <LateScreen match={match} /> };

createRoot(document.getElementById('root')).render(
  <Providers>
    <GameShell game={game} />
  </Providers>,
);
