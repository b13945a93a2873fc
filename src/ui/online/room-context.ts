import { noop } from 'es-toolkit';
import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Command } from '../../engine/net/rooms/messages';
import type { PlayerView, RoomView, ServerInfo } from '../../engine/net/rooms/protocol';
import type { RoomConnection, RoomState } from '../../engine/net/rooms/room-connection';
import { useGame } from '../play/definition';
import type { OnlineDefinition } from '../play/definition';
import { sendOnce } from './send-once';

export const RoomContext = createContext<{ connection: RoomConnection; server: ServerInfo } | null>(null);

export interface InRoom extends RoomState {
  readonly connection: RoomConnection;
  readonly server: ServerInfo;
  readonly room: RoomView;
  /** Undefined for a spectator. */
  readonly me: PlayerView | undefined;
  /** Gives a command, and says why if it is refused. */
  readonly send: (command: Command) => void;
}

export function useRoom(): InRoom {
  const context = use(RoomContext);
  if (!context) throw new Error('This part belongs inside a RoomPage');
  const state = useStore(context.connection.store);
  const { room, you } = state;
  if (!room) throw new Error('The room has not been entered');
  const send = (command: Command): void => sendOnce(context.connection, command);
  return { ...state, ...context, room, send, me: room.players.find(({ id }) => id === you) };
}

/** Whether the match is so young that leaving it, or aborting it, gives no result. */
export function useCanAbort(): boolean {
  const { room, match } = useRoom();
  const { rules } = useOnlineGame();
  const subscribe = useCallback((onChange: () => void) => match?.subscribe(onChange) ?? noop, [match]);
  const lateSeat = useSyncExternalStore(
    subscribe,
    () => match && rules.firstMoveDue?.(match.snapshot().view),
  );
  return room.status === 'playing' && typeof lateSeat === 'number';
}

export function useOnlineGame(): OnlineDefinition {
  const { online, title } = useGame();
  if (!online) throw new Error(`${title} cannot be played online`);
  return online;
}
