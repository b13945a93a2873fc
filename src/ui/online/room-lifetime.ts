import type { RoomConnection } from '../../engine/net/rooms/room-connection';
import { amendTicket, discardTicket } from '../../engine/net/rooms/tickets';
import { narrateRoom } from './room-events';

/** Long enough for the room's page to connect again, so that the others see no gap. */
const HANDOVER_MS = 3000;

/** Keeps a waiting phone's screen on. The browser drops the lock whenever the page is hidden. */
function holdWakeLock(signal: AbortSignal): void {
  // It is missing over plain HTTP, and refused on a low battery.
  if (!('wakeLock' in navigator) || document.hidden) return;
  navigator.wakeLock.request('screen').then(
    (lock) =>
      signal.aborted ? void lock.release() : signal.addEventListener('abort', () => void lock.release()),
    () => undefined,
  );
}

/** Leaves a connection open for as long as `isNearby`, which is asked at each change of page. */
function linger(end: () => void, isNearby: () => boolean): void {
  function onLeave(): void {
    if (isNearby()) return;
    removeEventListener('hashchange', onLeave);
    setTimeout(end, HANDOVER_MS);
  }
  addEventListener('hashchange', onLeave);
}

/**
 * Looks after a connection while its page is open, and returns the function to call when that closes.
 * After a match, a player who goes to a page that `isNearby`, such as its review, stays in the room for a rematch.
 */
export function keepConnected(connection: RoomConnection, code: string, isNearby: () => boolean): () => void {
  const page = new AbortController();
  const { signal } = page;
  function wake(): void {
    if (document.hidden) return;
    connection.line.check();
    holdWakeLock(signal);
  }
  holdWakeLock(signal);
  document.addEventListener('visibilitychange', wake, { signal });
  addEventListener('online', wake, { signal });
  const stopNarrating = narrateRoom(connection);
  connection.store.subscribe(({ you, problem }, before) => {
    if (you !== null && you !== before.you) amendTicket(code, { player: you });
    if (problem?.kind === 'not-found') discardTicket(code);
  });
  function end(): void {
    stopNarrating();
    connection.close();
  }

  return () => {
    page.abort();
    const { room, you } = connection.store.getState();
    if (you && room?.status === 'over' && isNearby()) return linger(end, isNearby);
    // Whoever walks away from a quick match must not be paired with the next to come.
    if (you && room?.botsOfferedAt) {
      void connection.leave();
      discardTicket(code);
    }
    end();
  };
}
