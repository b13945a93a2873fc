import type { Seat } from '../../engine/core/contract';
import { clip, MAX_TITLE_LENGTH } from '../../engine/core/limits';
import { isRealTime } from '../../engine/core/real-time';
import { recordOf } from '../../engine/core/record';
import type { GameRecord } from '../../engine/core/record';
import type { Command } from '../../engine/net/rooms/messages';
import type { PhraseId } from '../../engine/net/rooms/phrases';
import { deny } from '../../engine/net/rooms/protocol';
import type { Denial, RoomSummary, Sync } from '../../engine/net/rooms/protocol';
import { hashToken } from '../secrets';
import { Broadcaster } from './broadcaster';
import type { RoomClient } from './broadcaster';
import type { ReceivedMessage } from './cluster/messages';
import { runCommand } from './commands';
import { join } from './lobby';
import type { NewMember } from './lobby';
import { reclaim } from './match/absences';
import { rematchPlayers, startAgreedRematch } from './match/agreements';
import { playMove } from './match/matches';
import type { Attempt } from './match/matches';
import { TurnTimers } from './match/turn-timers';
import { Presence } from './presence';
import { RunSequencer } from './real-time/run-sequencer';
import type { Played, RoomContext, RoomDraft } from './replica/draft';
import { CLOSED, RoomReplica } from './replica/replica';
import type { RoomContents } from './replica/rows';
import type { OnlineGame } from './room-data';
import type { Services } from './services';
import { awaitedMembers, roomSnapshotOf, roomSummary } from './views';

const ONLY_WATCHING = deny('forbidden', 'You are only watching this game.');

/** A room while this server holds it. It wires together the replica, the connected clients and the timers. */
export class Room {
  readonly replica: RoomReplica;
  readonly context: RoomContext;
  private readonly broadcaster: Broadcaster;
  private readonly timers: TurnTimers;
  /** Only a real-time game has one. */
  private readonly sequencer: RunSequencer | null;
  private usedAt = performance.now();

  constructor(
    readonly code: string,
    game: OnlineGame,
    contents: RoomContents,
    private readonly services: Services,
  ) {
    const { peers, clock, timings } = services;
    const presence = new Presence(peers.id, timings);
    this.context = { game, presence, timings };
    this.broadcaster = new Broadcaster(
      code,
      this.context,
      clock,
      roomSnapshotOf(contents.room, contents.timeline),
    );
    presence.setWait(awaitedMembers(this.broadcaster.moment, game));
    this.replica = new RoomReplica(code, contents, this.context, services, (next, played) =>
      this.show(next, played),
    );
    this.sequencer = isRealTime(game.rules)
      ? new RunSequencer(code, game.rules, this.replica, this.context, peers)
      : null;
    this.sequencer?.note(this.broadcaster.moment, null);
    this.timers = new TurnTimers(this.replica, () => this.broadcaster.moment, this.context, services);
    this.timers.schedule();
  }

  get isIdle(): boolean {
    return this.broadcaster.size === 0 && performance.now() - this.usedAt > this.services.timings.unload;
  }

  touch(): void {
    this.usedAt = performance.now();
  }

  summary(): RoomSummary {
    return roomSummary(this.code, this.broadcaster.moment, this.context);
  }

  /** The id of the member that a token belongs to. */
  holderOf(token: string): string | null {
    const hash = hashToken(token);
    return this.broadcaster.moment.room.members.find(({ tokenHash }) => tokenHash === hash)?.id ?? null;
  }

  join(newcomer: NewMember): Promise<Denial | null> {
    return this.replica.change((draft) => join(draft, newcomer));
  }

  enter(client: RoomClient): void {
    this.broadcaster.add(client);
    this.updatePresence(client);
    client.send('sync', this.syncFor(client));
    void this.replica.change((draft) => reclaim(draft, draft.seatOf(client.memberId)));
    // Their old connection may not have timed out yet, and all players must resume from one countdown.
    this.pauseFor(client);
  }

  exit(client: RoomClient): void {
    this.broadcaster.remove(client);
    this.touch();
    // Another server may be about to become the leader, and it needs every run so far.
    if (!this.broadcaster.attendance.members.includes(client.memberId ?? '')) this.pauseFor(client);
    this.updatePresence();
  }

  syncFor(client: RoomClient): Sync {
    return this.broadcaster.syncFor(client);
  }

  async move(client: RoomClient, attempt: Attempt): Promise<Denial | null> {
    const start = performance.now();
    const denial = await this.submit(client, attempt);
    this.services.onMove?.(
      this.context.game.rules.id,
      denial?.kind ?? 'played',
      (performance.now() - start) / 1000,
    );
    return denial;
  }

  private submit(client: RoomClient, attempt: Attempt): Promise<Denial | null> {
    if (!this.sequencer) return this.asPlayer(client, (draft, seat) => playMove(draft, seat, attempt));
    const seat = this.seatOf(client);
    return seat < 0 ? Promise.resolve(ONLY_WATCHING) : this.sequencer.submit({ seat, attempt });
  }

  command(client: RoomClient, command: Command): Promise<Denial | null> {
    return this.asPlayer(client, (draft, seat) => runCommand(draft, seat, command));
  }

  say(client: RoomClient, phrase: PhraseId): Denial | null {
    const player = this.broadcaster.playerIdOf(client);
    if (player === null) return ONLY_WATCHING;
    this.broadcaster.sendAll('said', { player, phrase });
    this.services.peers.send({ type: 'said', code: this.code, player, phrase });
    return null;
  }

  /** The whole record, secrets and all, which is why only a finished match gives it. */
  async record(): Promise<GameRecord | Denial> {
    let record: GameRecord | undefined;
    const denial = await this.replica.change((draft) => {
      if (draft.room.status === 'over') record = recordOfMatch(draft);
      return null;
    });
    return record ?? denial ?? deny('forbidden', 'The record is secret until the game is over.');
  }

  receive(message: ReceivedMessage): void {
    if (message.type === 'commit') return this.replica.follow(message);
    if (message.type === 'run' || message.type === 'saved') return this.replica.followRelay(message);
    if (message.type === 'forward' || message.type === 'answer')
      return void this.sequencer?.receive(message, message.from);
    if (message.type === 'said')
      return this.broadcaster.sendAll('said', { player: message.player, phrase: message.phrase });

    const { presence } = this.context;
    const isNewPeer = !presence.peers.includes(message.from);
    presence.receive(message.from, message.sequence, message);
    if (isNewPeer && this.broadcaster.size > 0) this.report();
    if (message.version > this.replica.version) void this.replica.refresh();
    this.broadcaster.showRoom();
    this.timers.schedule();
  }

  /** Notices what changes with time alone, such as the end of someone's grace. */
  tick(): void {
    const { presence } = this.context;
    const hasLostServer = presence.forgetSilentServers();
    const { members } = this.broadcaster.moment.room;
    const isAnyoneAwayOrIdle = members.some(
      (member) => presence.of(member) !== 'here' || presence.isIdle(member),
    );
    // Otherwise time has changed nothing that clients are shown.
    if (hasLostServer || isAnyoneAwayOrIdle) this.broadcaster.showRoom();
    if (hasLostServer) this.timers.schedule();
    this.sequencer?.pauseForAbsent(this.broadcaster.moment);
    // The one person who had not asked for a rematch may have gone.
    if (rematchPlayers(this.broadcaster.moment.room, this.context))
      void this.replica.change(startAgreedRematch);
    this.replica.saveOlderThan(this.services.timings.unsaved);
  }

  /** The play clock was stopped, but clients' displayed clocks kept running. */
  resync(): void {
    this.broadcaster.syncAll();
  }

  reportPresence(): void {
    if (this.broadcaster.size > 0) this.report();
  }

  async close(): Promise<void> {
    this.timers.stop();
    this.replica.saveOlderThan(0);
    await this.replica.settled();
  }

  private seatOf({ memberId }: RoomClient): Seat {
    return this.broadcaster.moment.room.members.findIndex(({ id }) => id === memberId);
  }

  private pauseFor(client: RoomClient): void {
    const seat = this.seatOf(client);
    if (seat >= 0) void this.sequencer?.submit({ seat });
  }

  private asPlayer(
    client: RoomClient,
    act: (draft: RoomDraft, seat: Seat) => Denial | null,
  ): Promise<Denial | null> {
    return this.replica.change((draft) => {
      const seat = draft.seatOf(client.memberId);
      return seat < 0 ? ONLY_WATCHING : act(draft, seat);
    });
  }

  private show({ room, timeline }: RoomContents, played: Played | null): void {
    const moment = roomSnapshotOf(room, timeline);
    this.context.presence.setWait(awaitedMembers(moment, this.context.game));
    this.broadcaster.show(moment, played);
    this.sequencer?.note(this.broadcaster.moment, played);
    if (room.status === 'closed') this.broadcaster.sendAll('closed', CLOSED);
    // Anything but a move may have changed who is a player.
    if (played) this.timers.schedule();
    else this.updatePresence();
  }

  private updatePresence(arriving?: RoomClient): void {
    this.context.presence.setOwn(this.broadcaster.attendance);
    this.report();
    this.broadcaster.showRoom(arriving);
    this.timers.schedule();
  }

  private report(): void {
    const { code, replica, context } = this;
    this.services.peers.send({ type: 'attendance', code, version: replica.version, ...context.presence.own });
  }
}

function recordOfMatch({ running: { match, timeline }, room, context }: RoomDraft): GameRecord {
  const names = room.members.map(({ name }) => name).join(' – ');
  return recordOf(timeline, {
    id: match.id,
    revision: 0,
    title: clip(`${names} · ${context.game.online.describe(room.options)}`, MAX_TITLE_LENGTH),
    players: room.members.map(({ name, bot }) => (bot ? { name, bot } : { name })),
    createdAt: new Date(match.startedAt).toISOString(),
    updatedAt: new Date().toISOString(),
    idleMs: 0,
  });
}
