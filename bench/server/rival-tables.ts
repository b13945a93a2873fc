import { itemAt } from '../../src/engine/core/arrays';
import { dial, Roll } from './tables';
import type { BenchTable } from './tables';

async function post<Answer>(url: string, body: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json' };
  return (
    await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })
  ).json() as Promise<Answer>;
}

/** A match of boardgame.io, spoken to over its bare protocol, so that its client's own work is not counted. */
export async function openRivalTable(url: string): Promise<BenchTable> {
  const lobby = `${url}games/tally`;
  const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, { numPlayers: 2 });
  const roll = new Roll();
  const players: { id: string; credentials: string; socket: ReturnType<typeof dial> }[] = [];
  for (const id of ['0', '1']) {
    const seat = await post<{ playerCredentials: string }>(`${lobby}/${matchID}/join`, {
      playerID: id,
      playerName: id,
    });
    const socket = dial(`${url}tally`).on('update', () => roll.heard());
    socket.emit('sync', matchID, id, seat.playerCredentials, 2);
    await new Promise((resolve) => socket.once('sync', resolve));
    players.push({ id, credentials: seat.playerCredentials, socket });
  }

  let number = 0;
  return {
    move() {
      const { id, credentials, socket } = itemAt(players, number % 2);
      const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID: id, credentials } };
      socket.emit('update', action, number++, matchID, id);
      return roll.call(players.length);
    },
    close: () => players.forEach(({ socket }) => socket.disconnect()),
  };
}
