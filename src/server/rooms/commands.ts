import type { Seat } from '../../engine/core/contract';
import type { Command } from '../../engine/net/messages';
import { deny } from '../../engine/net/protocol';
import type { Denial } from '../../engine/net/protocol';
import { abort, claimWin, handToBot, reclaim, walkOut } from './absences';
import { answerTakeBack, askRematch, offerTakeBack, startAgreedRematch } from './agreements';
import type { Draft } from './draft';
import {
  addBot,
  chooseRole,
  expel,
  hostOf,
  remove,
  setOptions,
  start,
  STARTED,
  startWithBots,
} from './lobby';
import { whyNotPlaying } from './matches';

function whyNotOpen({ table }: Draft): Denial | null {
  return table.status === 'open' ? null : STARTED;
}

function whyNotHosting(draft: Draft, seat: Seat): Denial | null {
  const isHost = hostOf(draft.table, draft.around) === draft.table.members[seat];
  return whyNotOpen(draft) ?? (isHost ? null : deny('forbidden', 'Only the host can do that.'));
}

function leave(draft: Draft, seat: Seat): Denial | null {
  if (draft.table.status === 'open') return remove(draft, seat);
  if (draft.table.status === 'playing') return walkOut(draft, seat);
  draft.setMember(seat, { wantsRematch: false, hasLeft: true });
  return startAgreedRematch(draft);
}

/** Says who may give each command, and when. */
export function obey(draft: Draft, seat: Seat, command: Command): Denial | null {
  switch (command.type) {
    case 'options':
      return whyNotHosting(draft, seat) ?? setOptions(draft, command.options);
    case 'visibility':
      return whyNotHosting(draft, seat) ?? draft.set({ isPublic: command.isPublic });
    case 'add-bot':
      return whyNotHosting(draft, seat) ?? addBot(draft, command.bot);
    case 'remove':
      return whyNotHosting(draft, seat) ?? expel(draft, draft.seatOf(command.player), seat);
    case 'readmit':
      return whyNotHosting(draft, seat) ?? draft.set({ removed: [] });
    case 'start':
      if (draft.table.quickMode !== null) return whyNotOpen(draft) ?? startWithBots(draft);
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
