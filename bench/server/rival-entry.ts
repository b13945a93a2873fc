import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { reportToParent } from './child';
import { requireRival } from './rival-package';

interface RivalServer {
  readonly app: { listen(...args: unknown[]): Server };
  run(port: number): Promise<{ appServer: Server }>;
}

const { Server: createRival } = requireRival('boardgame.io/server') as {
  Server: (options: object) => RivalServer;
};

const tally = {
  name: 'tally',
  setup: () => ({ total: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    add({ G }: { G: { total: number } }): void {
      G.total++;
    },
  },
};

const rival = createRival({ games: [tally], origins: [] });
// Its `run` takes no host, and would listen on every interface.
const listen = rival.app.listen.bind(rival.app);
rival.app.listen = (port, onListening) => listen(port, '127.0.0.1', onListening);
const { appServer } = await rival.run(0);
reportToParent(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}/`);
