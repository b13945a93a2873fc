import { playSound } from '../../engine/audio/mixer';
import { isBlocked } from '../../engine/career/account';
import { PHRASES } from '../../engine/net/rooms/phrases';
import type { PlayerView, RoomView } from '../../engine/net/rooms/protocol';
import type { RoomConnection, RoomState } from '../../engine/net/rooms/room-connection';
import { announce, toast } from '../feedback/notify';
import { paths } from '../routes';
import { ARRIVAL, QUESTION, SPOKEN, START } from './sounds';

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
function nameOf({ name }: PlayerView): string {
  return `\u2068${name}\u2069`;
}

function tellOfRematch(text: string, roomPath: string): void {
  // An open end screen shows the offer on its button, and has no room for a toast.
  if (document.querySelector('[data-rematch]')) return announce(text);
  const isElsewhere = location.hash !== `#${roomPath}`;
  toast(text, isElsewhere ? { link: { label: 'Go to the room', to: roomPath } } : {});
}

function tellOfPlayer(now: PlayerView, before: PlayerView | undefined, roomPath: string): void {
  const name = nameOf(now);
  if (!before) {
    playSound(ARRIVAL);
    return announce(`${name} has joined.`);
  }
  if (now.wantsRematch && !before.wantsRematch) {
    playSound(QUESTION);
    tellOfRematch(`${name} would like a rematch.`, roomPath);
  }
  if (now.hasStandIn !== before.hasStandIn) {
    toast(now.hasStandIn ? `A bot is playing for ${name}.` : `${name} is back in their seat.`);
  }
  if ((now.presence === 'here') !== (before.presence === 'here')) {
    announce(now.presence === 'here' ? `${name} is connected.` : `${name} is away.`);
  }
}

function tellOfRoom(now: RoomView, before: RoomView, you: string | null): void {
  for (const player of now.players.filter(({ id }) => id !== you)) {
    const earlier = before.players.find(({ id }) => id === player.id);
    tellOfPlayer(player, earlier, paths.room(now.game, now.code));
  }
  if (now.takeBack && !before.takeBack) playSound(QUESTION);
  const isIdleIn = ({ players }: RoomView): boolean => players.some(({ id, isIdle }) => id === you && isIdle);
  if (isIdleIn(now) && !isIdleIn(before)) {
    playSound(QUESTION);
    toast('The others are waiting for you, and may let a bot play your seat.');
  }
  if (now.status === 'playing' && before.status !== 'playing') {
    playSound(START);
    announce('The game has started.');
  }
}

/** Gives what happens in a room its sounds and words. Returns the function that stops. */
export function narrateRoom({ store, phrases }: RoomConnection): () => void {
  function tell(now: RoomState, before: RoomState): void {
    if (!now.room || !before.room || now.room === before.room) return;
    tellOfRoom(now.room, before.room, now.you);
    const isQueued = before.room.botsOfferedAt !== null;
    if (before.you && !now.you && !isQueued) toast('You no longer have a seat in this room.');
  }
  const stops = [
    store.subscribe(tell),
    phrases.on(({ player, phrase }) => {
      const speaker = store.getState().room?.players.find(({ id }) => id === player);
      if (!speaker || isBlocked(speaker.profile)) return;
      playSound(SPOKEN);
      toast(`${nameOf(speaker)}: “${PHRASES[phrase]}”`);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
