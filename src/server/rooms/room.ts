import type { Seat } from '../../engine/core/contract';
import { clip, MAX_TITLE_LENGTH } from '../../engine/core/limits';
import { isRealTime } from '../../engine/core/real-time';
import { recordOf } from '../../engine/core/record';
import type { GameRecord } from '../../engine/core/record';
import type { Command } from '../../engine/net/messages';
import type { PhraseId } from '../../engine/net/phrases';
import { deny } from '../../engine/net/protocol';
import type { Denial, RoomSummary, Sync } from '../../engine/net/protocol';
import { hashToken } from '../secrets';
import { reclaim } from './absences';
import { rematchPlayers, startAgreedRematch } from './agreements';
import { Audience } from './audience';
import type { Guest } from './audience';
import { obey } from './commands';
import type { Draft, Played, Surroundings } from './draft';
import { CLOSED, Ledger } from './ledger';
import { Referee } from './live/referee';
import { join } from './lobby';
import type { Newcomer } from './lobby';
import { playMove } from './matches';
import type { Attempt } from './matches';
import type { HeardNews } from './peers';
import { Presence } from './presence';
import type { Contents } from './rows';
import type { Services } from './services';
import { Steward } from './steward';
import type { OnlineGame } from './table';
import { momentOf, roomSummary, waitOf } from './views';

const ONLY_WATCHING = deny('forbidden', 'You are only watching this game.');

/** A room while this server holds it: its ledger, its guests and its steward, wired together. */
export class Room {
  readonly ledger: Ledger;
  readonly around: Surroundings;
  private readonly audience: Audience;
  private readonly steward: Steward;
  /** Only a real-time game has one. */
  private readonly referee: Referee | null;
  private usedAt = performance.now();

  constructor(
    readonly code: string,
    game: OnlineGame,
    contents: Contents,
    private readonly services: Services,
  ) {
    const { peers, clock, timings } = services;
    const presence = new Presence(peers.id, timings);
    this.around = { game, presence, timings };
    this.audience = new Audience(code, this.around, clock, momentOf(contents.table, contents.timeline));
    presence.setWait(waitOf(this.audience.moment, game));
    this.ledger = new Ledger(code, contents, this.around, services, {
      onCommitted: (next, played) => this.show(next, played),
      onWritten: (commit) => presence.peers.length > 0 && peers.tell({ type: 'commit', ...commit }),
      onRelayed: (relay) => presence.peers.length > 0 && peers.tell(relay()),
    });
    this.referee = isRealTime(game.rules)
      ? new Referee(code, game.rules, this.ledger, this.around, peers)
      : null;
    this.referee?.note(this.audience.moment, null);
    this.steward = new Steward(this.ledger, () => this.audience.moment, this.around, services);
    this.steward.plan();
  }

  get isIdle(): boolean {
    return this.audience.size === 0 && performance.now() - this.usedAt > this.services.timings.unload;
  }

  touch(): void {
    this.usedAt = performance.now();
  }

  summary(): RoomSummary {
    return roomSummary(this.code, this.audience.moment, this.around);
  }

  /** The id of the member that a token belongs to. */
  holderOf(token: string): string | null {
    const hash = hashToken(token);
    return this.audience.moment.table.members.find(({ tokenHash }) => tokenHash === hash)?.id ?? null;
  }

  join(newcomer: Newcomer): Promise<Denial | null> {
    return this.ledger.change((draft) => join(draft, newcomer));
  }

  enter(guest: Guest): void {
    this.audience.add(guest);
    this.recount(guest);
    guest.send('sync', this.syncFor(guest));
    void this.ledger.change((draft) => reclaim(draft, draft.seatOf(guest.memberId)));
    // Their last connection may not have been missed yet, and everyone needs the same count to start again.
    this.pauseFor(guest);
  }

  exit(guest: Guest): void {
    this.audience.remove(guest);
    this.touch();
    // The lead may be about to pass to another server, which needs every run so far.
    if (!this.audience.attendance.members.includes(guest.memberId ?? '')) this.pauseFor(guest);
    this.recount();
  }

  syncFor(guest: Guest): Sync {
    return this.audience.syncFor(guest);
  }

  move(guest: Guest, attempt: Attempt): Promise<Denial | null> {
    if (!this.referee) return this.asPlayer(guest, (draft, seat) => playMove(draft, seat, attempt));
    const seat = this.seatOf(guest);
    return seat < 0 ? Promise.resolve(ONLY_WATCHING) : this.referee.submit({ seat, attempt });
  }

  command(guest: Guest, command: Command): Promise<Denial | null> {
    return this.asPlayer(guest, (draft, seat) => obey(draft, seat, command));
  }

  say(guest: Guest, phrase: PhraseId): Denial | null {
    const player = this.audience.playerIdOf(guest);
    if (player === null) return ONLY_WATCHING;
    this.audience.tellAll('said', { player, phrase });
    this.services.peers.tell({ type: 'said', code: this.code, player, phrase });
    return null;
  }

  /** The whole record, secrets and all, which is why only a finished match gives it. */
  async record(): Promise<GameRecord | Denial> {
    let record: GameRecord | undefined;
    const denial = await this.ledger.change((draft) => {
      if (draft.table.status === 'over') record = recordOfMatch(draft);
      return null;
    });
    return record ?? denial ?? deny('forbidden', 'The record is secret until the game is over.');
  }

  hear(news: HeardNews): void {
    if (news.type === 'commit') return void this.ledger.follow(news);
    if (news.type === 'run' || news.type === 'saved') return void this.ledger.followRelay(news);
    if (news.type === 'forward' || news.type === 'answer') return void this.referee?.hear(news, news.from);
    if (news.type === 'said')
      return this.audience.tellAll('said', { player: news.player, phrase: news.phrase });

    const { presence } = this.around;
    const isNewPeer = !presence.peers.includes(news.from);
    presence.hear(news.from, news.sequence, news);
    if (isNewPeer && this.audience.size > 0) this.report();
    if (news.version > this.ledger.version) void this.ledger.refresh();
    this.audience.showRoom();
    this.steward.plan();
  }

  /** Notices what changes with time alone, such as the end of someone's grace. */
  tick(): void {
    const { presence } = this.around;
    const { leader } = presence;
    presence.forgetSilentServers();
    this.audience.showRoom();
    if (presence.leader !== leader) this.steward.plan();
    this.referee?.pauseForAbsent(this.audience.moment);
    // The one person who had not asked for a rematch may have gone.
    if (rematchPlayers(this.audience.moment.table, this.around)) void this.ledger.change(startAgreedRematch);
    this.ledger.saveOlderThan(this.services.timings.unsaved);
  }

  /** Clocks have stood still, and guests' copies of them have not. */
  resync(): void {
    this.audience.syncAll();
  }

  roundUp(): void {
    if (this.audience.size > 0) this.report();
  }

  async close(): Promise<void> {
    this.steward.stop();
    this.ledger.saveOlderThan(0);
    await this.ledger.settled();
  }

  private seatOf({ memberId }: Guest): Seat {
    return this.audience.moment.table.members.findIndex(({ id }) => id === memberId);
  }

  private pauseFor(guest: Guest): void {
    const seat = this.seatOf(guest);
    if (seat >= 0) void this.referee?.submit({ seat });
  }

  private asPlayer(guest: Guest, act: (draft: Draft, seat: Seat) => Denial | null): Promise<Denial | null> {
    return this.ledger.change((draft) => {
      const seat = draft.seatOf(guest.memberId);
      return seat < 0 ? ONLY_WATCHING : act(draft, seat);
    });
  }

  private show({ table, timeline }: Contents, played: Played | null): void {
    const moment = momentOf(table, timeline);
    this.around.presence.setWait(waitOf(moment, this.around.game));
    this.audience.show(moment, played);
    this.referee?.note(this.audience.moment, played);
    if (table.status === 'closed') this.audience.tellAll('closed', CLOSED);
    // Anything but a move may have changed who is a player.
    if (played) this.steward.plan();
    else this.recount();
  }

  private recount(arriving?: Guest): void {
    this.around.presence.setOwn(this.audience.attendance);
    this.report();
    this.audience.showRoom(arriving);
    this.steward.plan();
  }

  private report(): void {
    const { code, ledger, around } = this;
    this.services.peers.tell({ type: 'attendance', code, version: ledger.version, ...around.presence.own });
  }
}

function recordOfMatch({ running: { match, timeline }, table, around }: Draft): GameRecord {
  const names = table.members.map(({ name }) => name).join(' – ');
  return recordOf(timeline, {
    id: match.id,
    revision: 0,
    title: clip(`${names} · ${around.game.online.describe(table.options)}`, MAX_TITLE_LENGTH),
    players: table.members.map(({ name, bot }) => (bot ? { name, bot } : { name })),
    createdAt: new Date(match.startedAt).toISOString(),
    updatedAt: new Date().toISOString(),
    idleMs: 0,
  });
}
