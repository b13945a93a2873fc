import type { Seat } from '../../engine/core/contract';
import type { Command } from '../../engine/net/rooms/messages';
import { deny } from '../../engine/net/rooms/protocol';
import type { Denial } from '../../engine/net/rooms/protocol';
import { addBot, chooseRole, hostOf, kick, remove, setOptions, start, STARTED, startWithBots } from './lobby';
import { abort, claimWin, handToBot, leaveMatch, reclaim } from './match/absences';
import { answerTakeBack, askRematch, offerTakeBack, startAgreedRematch } from './match/agreements';
import { whyNotPlaying } from './match/matches';
import type { RoomDraft } from './replica/draft';

function whyNotOpen({ room }: RoomDraft): Denial | null {
  return room.status === 'open' ? null : STARTED;
}

function whyNotHosting(draft: RoomDraft, seat: Seat): Denial | null {
  const isHost = hostOf(draft.room, draft.context) === draft.room.members[seat];
  return whyNotOpen(draft) ?? (isHost ? null : deny('forbidden', 'Only the host can do that.'));
}

function leave(draft: RoomDraft, seat: Seat): Denial | null {
  if (draft.room.status === 'open') return remove(draft, seat);
  if (draft.room.status === 'playing') return leaveMatch(draft, seat);
  draft.setMember(seat, { wantsRematch: false, hasLeft: true });
  return startAgreedRematch(draft);
}

/** Says who may give each command, and when. */
export function runCommand(draft: RoomDraft, seat: Seat, command: Command): Denial | null {
  switch (command.type) {
    case 'options':
      return whyNotHosting(draft, seat) ?? setOptions(draft, command.options);
    case 'visibility':
      return whyNotHosting(draft, seat) ?? draft.set({ isPublic: command.isPublic });
    case 'add-bot':
      return whyNotHosting(draft, seat) ?? addBot(draft, command.bot);
    case 'remove':
      return whyNotHosting(draft, seat) ?? kick(draft, draft.seatOf(command.player), seat);
    case 'readmit':
      return whyNotHosting(draft, seat) ?? draft.set({ removed: [] });
    case 'start':
      if (draft.room.quickMode !== null) return whyNotOpen(draft) ?? startWithBots(draft);
      return whyNotHosting(draft, seat) ?? start(draft);
    case 'role':
      return whyNotOpen(draft) ?? chooseRole(draft, seat, command.role);
    case 'take-back':
      return whyNotPlaying(draft) ?? offerTakeBack(draft, seat, command.number, command.count);
    case 'answer':
      return whyNotPlaying(draft) ?? answerTakeBack(draft, seat, command.number, command.accept);
    case 'stand-in':
      return whyNotPlaying(draft) ?? handToBot(draft, draft.seatOf(command.player));
    case 'reclaim':
      return whyNotPlaying(draft) ?? reclaim(draft, seat);
    case 'abort':
      return whyNotPlaying(draft) ?? abort(draft, seat);
    case 'claim':
      return whyNotPlaying(draft) ?? claimWin(draft, seat);
    case 'rematch':
      return askRematch(draft, seat);
    case 'leave':
      return leave(draft, seat);
  }
}
