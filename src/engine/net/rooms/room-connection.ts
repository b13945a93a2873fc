import { createStore } from 'zustand/vanilla';
import type { Game, Refusal, Rules } from '../../core/contract';
import { Emitter } from '../../core/emitter';
import type { OnlineRules } from '../../core/online';
import { isRealTime } from '../../core/real-time';
import { RealTimeMatch } from '../../match/real-time/real-time-match';
import { RemoteMatch } from '../../match/remote-match';
import type { Command, Messages } from './messages';
import type { PhraseId } from './phrases';
import { deny } from './protocol';
import type { Denial, MatchSync, PhraseMessage, Reply, RoomNews, RoomView, Sync } from './protocol';
import { OFFLINE, ReconnectingSocket } from './reconnecting-socket';
import type { Address } from './reconnecting-socket';

export interface RoomState {
  readonly isConnected: boolean;
  /** Why the room is closed to this screen for good. */
  readonly problem: Denial | null;
  /** Null until the server has first answered. */
  readonly room: RoomView | null;
  readonly you: string | null;
  readonly match: RemoteMatch<Game> | null;
}

/** One screen's place in an online room: who is there, and the match that they are playing. */
export class RoomConnection {
  readonly store = createStore<RoomState>(() => ({
    isConnected: false,
    problem: null,
    room: null,
    you: null,
    match: null,
  }));
  readonly phrases = new Emitter<PhraseMessage>();
  readonly line: ReconnectingSocket;
  private serverAheadMs = 0;
  private isLeaving = false;

  constructor(
    private readonly rules: Rules,
    private readonly online: OnlineRules,
    address: Address,
  ) {
    const line = new ReconnectingSocket(address, rules.version);
    this.line = line;
    line.changes.on((isConnected) => this.store.setState({ isConnected }));
    line.refusals.on((problem) => this.giveUp(problem));
    line.on('closed', (problem) => this.isLeaving || this.giveUp(problem));
    line.on('sync', (sync) => this.isLeaving || this.adopt(sync));
    line.on('said', (said) => this.phrases.emit(said));
    line.on('room', (news) => this.store.setState({ room: this.read(news) }));
    line.on('update', (update) => {
      if (!this.store.getState().match?.advance(update)) void line.send('sync', {});
    });
    line.on('played', (update) => this.realTimeMatch?.replay(update));
    line.changes.on((isConnected) => isConnected || this.realTimeMatch?.loseConnection());
  }

  /** A time of the server's, on this device's clock. */
  localTime(serverTime: number): number {
    return serverTime - this.serverAheadMs;
  }

  async move(message: Messages['move']): Promise<Refusal | null> {
    return this.refusalIn(await this.line.insist('move', message));
  }

  async run(message: Messages['run']): Promise<Refusal | null> {
    return this.refusalIn(await this.line.send('run', message));
  }

  askForSync(message: Messages['sync']): void {
    void this.line.send('sync', message);
  }

  /** The round trip to the server, in milliseconds; null if it does not answer. */
  async ping(): Promise<number | null> {
    const sentAt = performance.now();
    return (await this.line.send('ping', {})) && performance.now() - sentAt;
  }

  async command(command: Command): Promise<Refusal | null> {
    return this.refusalIn(await this.line.send('command', command));
  }

  async say(phrase: PhraseId): Promise<Refusal | null> {
    return this.refusalIn(await this.line.send('say', { phrase }));
  }

  /** Gives up the seat. The server's updates about that are ignored, as this screen is closing. */
  async leave(): Promise<Refusal | null> {
    this.isLeaving = true;
    const refusal = await this.command({ type: 'leave' });
    this.isLeaving = refusal === null;
    return refusal;
  }

  close(): void {
    this.line.close();
  }

  private get realTimeMatch(): RealTimeMatch<Game> | null {
    const { match } = this.store.getState();
    return match instanceof RealTimeMatch ? match : null;
  }

  private matchFor(sync: MatchSync, room: RoomView): RemoteMatch<Game> {
    const { rules, online } = this;
    if (isRealTime(rules)) return new RealTimeMatch(rules, this, sync, room);
    return new RemoteMatch(rules, this, online.isPredictable ?? false, sync, room);
  }

  private refusalIn(reply: Reply | null): Denial | null {
    if (!reply) return OFFLINE;
    if ('ok' in reply) return null;
    if (reply.sync) this.adopt(reply.sync);
    return deny(reply.kind, reply.refused);
  }

  private giveUp(problem: Denial): void {
    this.store.setState({ problem });
    this.close();
  }

  private read({ room, now }: RoomNews): RoomView {
    this.serverAheadMs = now - Date.now();
    this.store.getState().match?.followRoom(room);
    return room;
  }

  private adopt(sync: Sync): void {
    if (sync.room.game !== this.rules.id)
      return this.giveUp(deny('illegal', 'This room is for another game.'));
    const { match: current } = this.store.getState();
    const isSameMatch = current !== null && current.info.id === sync.match?.id;
    if (!isSameMatch) {
      this.serverAheadMs = sync.now - Date.now();
      const match = sync.match && this.matchFor(sync.match, sync.room);
      return this.store.setState({ room: sync.room, you: sync.you, match });
    }
    this.store.setState({ room: this.read(sync), you: sync.you });
    current.resync(sync.match);
  }
}
