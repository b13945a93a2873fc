import { isEqual } from 'es-toolkit';
import type { Command } from '../../engine/net/rooms/messages';
import type { RoomConnection } from '../../engine/net/rooms/room-connection';
import { report } from './api';

const unanswered = new WeakMap<RoomConnection, Command>();

/** On a slow line a button outlasts a double tap, and the server would refuse the repeat or obey it twice. */
export function sendOnce(connection: RoomConnection, command: Command): void {
  if (isEqual(unanswered.get(connection), command)) return;
  unanswered.set(connection, command);
  const answer = connection.command(command).finally(() => {
    if (unanswered.get(connection) === command) unanswered.delete(connection);
  });
  report(answer);
}
