import { useEffect } from 'react';
import type { ReactElement } from 'react';
import { type Meeting, opponents, outcomeAgainst } from '../../../engine/career/opponents';
import { itemAt } from '../../../engine/core/arrays';
import type { Game, Rules } from '../../../engine/core/contract';
import { readRecord } from '../../../engine/core/record-reader';
import type { RemoteMatch } from '../../../engine/match/remote-match';
import type { RoomView } from '../../../engine/net/rooms/protocol';
import { amendTicket, ticketFor } from '../../../engine/net/rooms/tickets';
import { progressOf, saves } from '../../../engine/storage/saves';
import { toast } from '../../feedback/notify';
import { type GameDefinition, useGame } from '../../play/definition';
import { EndScreen } from '../../play/frame/EndScreen';
import { OnlineSlotsContext } from '../../play/frame/online-slots';
import { PlayScreen } from '../../play/PlayScreen';
import { useSnapshot } from '../../play/use-play';
import { api } from '../api';
import { LeaveButton } from '../Leave';
import { useRoom } from '../room-context';
import { ConnectionQuality } from './ConnectionQuality';
import { HeadToHead } from './HeadToHead';
import { TableButton } from './PlayersDialog';
import { Prompt } from './Prompt';
import { RematchButton } from './RematchButton';
import { StatusPill } from './StatusPill';

function Bar(): ReactElement {
  const { match } = useRoom();
  const { realTime } = useGame().rules;
  return (
    <div data-room-bar className="contents">
      {realTime && <ConnectionQuality />}
      <TableButton />
      {match && <StatusPill match={match} />}
      {match && <Prompt match={match} />}
    </div>
  );
}

const SLOTS = { Bar, HeadToHead, Leave: LeaveButton, Rematch: RematchButton };

/** Fetches a finished match's record, and keeps it among a player's saved games. */
async function keepRecord(rules: Rules, code: string, match: RemoteMatch<Game>): Promise<void> {
  const record = readRecord(rules, await api.record(code));
  if (record.id !== match.info.id) return;
  match.reveal(record);
  if (match.seats.length === 0 || ticketFor(code)?.saved === record.id) return;
  // A game that the room cut short has no result in its record, and would be offered to continue.
  const progress = progressOf(rules, record);
  if (progress.finished) await saves.write(record, progress);
  amendTicket(code, { saved: record.id, isOver: true });
}

/** Adds a finished match to the record against each other person in it who showed a profile. */
function keepMeetings(game: GameDefinition, room: RoomView, match: RemoteMatch<Game>): void {
  const [seat] = match.seats;
  const { scores, result } = match.snapshot().standing;
  if (seat === undefined || !result?.shares) return;
  const { shares } = result;
  const isTeam = game.online?.isTeamGame?.(room.options) ?? false;
  const { id } = match.info;

  const met = room.players.flatMap(({ profile: player, name }, other): Meeting[] => {
    if (player === null || player === room.players[seat]?.profile) return [];
    // Of two who both lost to a third, the higher score is ahead.
    const order = shares[seat] === 0 && shares[other] === 0 ? scores : shares;
    const outcome = isTeam ? 'together' : outcomeAgainst(itemAt(order, seat), itemAt(order, other));
    return [{ match: id, game: room.game, player, name, at: Date.now(), outcome }];
  });
  if (opponents.getState().meetings.some((meeting) => meeting.match === id) || met.length === 0) return;
  opponents.update(({ meetings }) => ({ meetings: [...meetings, ...met] }));
}

/** Marks the tab's title while this screen is awaited, for a player who is looking at another. */
function TurnSignal({ match }: { match: RemoteMatch<Game> }): null {
  const { title } = useGame();
  const isAwaited = useSnapshot(match).waitingOn.some((seat) => match.seats.includes(seat));
  useEffect(() => {
    if (!isAwaited) return undefined;
    const [usual, signal] = [document.title, `Your turn · ${title}`];
    document.title = signal;
    return () => {
      if (document.title === signal) document.title = usual;
    };
  }, [isAwaited, title]);
  return null;
}

/** The game's own screen, with the room's parts in its frame. */
export function OnlineMatch({ match }: { match: RemoteMatch<Game> }): ReactElement {
  const game = useGame();
  const { room, isConnected } = useRoom();
  const { code, status, verdict } = room;

  useEffect(() => {
    if (match.seats.length === 0) toast('You are watching this game.');
  }, [match]);

  useEffect(() => {
    if (status === 'playing' && match.seats.length > 0) {
      amendTicket(code, { saved: null, isOver: false, queue: null });
    }
    if (status !== 'over' || !isConnected || match.record()) return;
    keepRecord(game.rules, code, match).catch(() => {
      toast('This game could not be copied to your saved games. Open the room again to retry.');
    });
  }, [game, code, status, match, isConnected]);

  const { result } = useSnapshot(match).standing;
  useEffect(() => {
    if (result) keepMeetings(game, room, match);
  }, [game, room, match, result]);

  return (
    <OnlineSlotsContext value={SLOTS}>
      <PlayScreen match={match}>
        {!game.rules.realTime && <TurnSignal match={match} />}
        {verdict && (
          <EndScreen
            match={match}
            title={verdict.shares ? 'The game is over' : 'Game aborted'}
            reason={verdict.reason}
          />
        )}
      </PlayScreen>
    </OnlineSlotsContext>
  );
}
