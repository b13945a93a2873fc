import { itemAt } from '../../engine/core/arrays';
import type { Seat } from '../../engine/core/contract';
import { newSeed } from '../secrets';
import { abortUnstarted } from './absences';
import type { Draft, Surroundings } from './draft';
import type { Ledger } from './ledger';
import { playDeadline, playMove, STALE } from './matches';
import type { Services } from './services';
import { botFor } from './table';
import { abortsAt, turnEnds } from './views';
import type { Moment } from './views';

/** Something that the server does if no person does anything first. */
interface Chore {
  /** On the play clock. */
  readonly at: number;
  run(): Promise<void>;
}

/** Makes the moves that nobody sends: deadlines, bots, and the turns of those who are too slow. */
export class Steward {
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The seats for which a bot is thinking. */
  private readonly thinking = new Set<Seat>();
  private restsUntil = 0;
  private isStopped = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly current: () => Moment,
    private readonly around: Surroundings,
    private readonly services: Services,
  ) {}

  /** Call whenever the room or its attendance has changed. */
  plan(): void {
    clearTimeout(this.timer);
    const [next] = this.chores().sort((first, second) => first.at - second.at);
    if (!next || this.isStopped) return;
    const { clock, peers, timings } = this.services;
    // Should two servers both act, the version check lets only one through.
    const dueAt = next.at + (this.around.presence.leader === peers.id ? 0 : timings.followerDelay);
    const wait = Math.max(
      dueAt - clock.now(),
      this.restsUntil - performance.now(),
      clock.isRunning ? 0 : timings.retry,
    );
    this.timer = setTimeout(() => (clock.now() < dueAt ? this.plan() : void this.perform(next)), wait);
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private chores(): Chore[] {
    const moment = this.current();
    const { table, match } = moment;
    if (table.status !== 'playing' || !table.match || !match) return [];
    const { game, presence, timings } = this.around;
    const chores: Chore[] = [];

    const deadline = game.rules.deadline?.(match.state);
    if (deadline) {
      const at = table.match.lastEntryAt + deadline.ms + timings.maxLag;
      chores.push({ at, run: () => this.playDeadline() });
    }
    const abortTime = abortsAt(moment, this.around);
    if (abortTime !== null)
      chores.push({ at: abortTime + timings.maxLag, run: () => this.abort(table.number) });
    // Bots do not finish a game that everyone has left.
    if (!presence.hasPlayers) return chores;

    const ends = turnEnds(moment, game);
    for (const seat of game.rules.waitingOn(match.state)) {
      const bot = botFor(itemAt(table.members, seat), game.online);
      // A bot's run of ticks takes its own time to watch.
      const clock = game.rules.realTime?.clockOf(game.rules.view(match.state, seat), seat) ?? null;
      const pause = clock === null ? timings.botPause : 0;
      const at = bot ? itemAt(table.match.turns, seat).since + pause : ends?.[seat];
      if (typeof at !== 'number' || this.thinking.has(seat)) continue;
      chores.push({ at, run: () => this.playBot(moment, seat, bot) });
    }
    return chores;
  }

  private async perform(chore: Chore): Promise<void> {
    try {
      await chore.run();
    } catch (error) {
      this.services.log.warn({ err: error }, 'a move by the server failed');
      this.restsUntil = performance.now() + this.services.timings.retry;
    }
    this.plan();
  }

  private playDeadline(): Promise<void> {
    return this.changeMatch((draft) => playDeadline(draft, this.around.timings.maxLag));
  }

  private abort(number: number): Promise<void> {
    return this.changeMatch((draft) => draft.table.number === number && abortUnstarted(draft));
  }

  private async changeMatch(change: (draft: Draft) => void): Promise<void> {
    const denial = await this.ledger.change((draft) => {
      if (draft.table.status === 'playing') change(draft);
      return null;
    });
    if (denial) throw new Error(denial.refused);
  }

  /** `bot` is null when the turn timer has run out on a person. */
  private async playBot({ table, match }: Moment, seat: Seat, bot: string | null): Promise<void> {
    const { rules, online } = this.around.game;
    this.thinking.add(seat);
    try {
      this.plan();
      const view = rules.view(match?.state, seat);
      const request = { bot: bot ?? online.standIn, seat, view, seed: newSeed() };
      const move = await this.services.askBot(rules.id, request);
      if (this.isStopped) return;
      const denial = await this.ledger.change((draft) => {
        // The person may have come back for their seat meanwhile.
        const member = draft.table.members[seat];
        return member && botFor(member, online) === bot
          ? playMove(draft, seat, { number: table.number, move })
          : STALE;
      });
      if (denial && denial.kind !== 'stale' && this.current().table.status === 'playing') {
        throw new Error(denial.refused);
      }
    } finally {
      this.thinking.delete(seat);
    }
  }
}
