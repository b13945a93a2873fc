import type { Game, Rules } from '../core/contract';
import { type GameRecord, type UnhashedRecord, withHash } from '../core/record';
import type { LocalMatch } from '../match/local-match';
import { newId } from '../match/new-record';
import type { BackgroundWriter } from './background-writer';
import type { Progress } from './database';
import { storageProblems } from './problems';
import { progressOf } from './saves';
import type { Saves } from './saves';
import { forgetUnwritten, keepUnwritten } from './unwritten';

const INTERVAL_MS = 1000;
/** The frames that show a milestone of real-time play are its busiest, so its save comes after them. */
const AFTER_MILESTONE_MS = 80;

export interface AutosaveOptions<G extends Game> {
  readonly saves: Saves;
  readonly background?: Pick<BackgroundWriter, 'append' | 'stop'>;
  readonly rules: Rules<G>;
  readonly match: LocalMatch<G>;
  /** For real-time play: only these events of a person's moves save at once, and the rest wait for the next second. */
  readonly isMilestone?: (event: G['event']) => boolean;
  /** Another tab wrote first, so this one's play goes on under a new id. */
  readonly onFork: (id: string) => void;
}

/** Keeps a match stored, one write at a time, and never over another tab's. */
export class Autosave<G extends Game> {
  private stored: Pick<GameRecord, 'id' | 'revision'>;
  private storedMoves: number;
  private dirty = false;
  private hasUnwrittenMoves = false;
  private hasCopyInLocalStorage = false;
  /** The `updatedAt` of the latest write, whether or not it has finished. */
  private writingAt: string | undefined;
  private writing: Promise<void> | null = null;
  private readonly timer: ReturnType<typeof setInterval>;
  private readonly unsubscribe: () => void;

  constructor(
    { id, revision, moves }: GameRecord<G>,
    private readonly options: AutosaveOptions<G>,
  ) {
    const { match, isMilestone } = options;
    this.stored = { id, revision };
    this.storedMoves = moves.length;
    options.saves.inPlay.add(id);
    this.timer = setInterval(() => void this.flush(), INTERVAL_MS);
    this.unsubscribe = match.subscribe(({ cause, events, played }) => {
      if (cause === 'jump') return;
      this.dirty = true;
      this.hasUnwrittenMoves = true;
      const isOwn = !played || match.seats.includes(played.seat);
      // In a task of its own, so that the move is shown first.
      if (!isMilestone || (isOwn && events.some(isMilestone)))
        setTimeout(() => this.dirty && void this.flush(), isMilestone ? AFTER_MILESTONE_MS : 0);
    });
  }

  get id(): string {
    return this.stored.id;
  }

  /** Resolves once everything so far has been written, or has failed to be. */
  async flush(): Promise<void> {
    const { match, saves } = this.options;
    if (match.clockIsRunning || saves.isUnstored(this.stored.id)) this.dirty = true;
    if (this.dirty) this.writing ??= this.writeWhileDirty();
    await this.writing;
  }

  /** Copies unwritten moves to localStorage, as a closing page may cut a write short. */
  keepBeforeUnload(): void {
    const { match, rules } = this.options;
    void this.flush();
    if (!this.hasUnwrittenMoves) return;
    const record = { ...match.record(), ...this.stored };
    this.hasCopyInLocalStorage = true;
    keepUnwritten({ record, progress: progressOf(rules, record), writingAt: this.writingAt });
  }

  /** Whether another tab has played on since this one last wrote. */
  async isBehind(): Promise<boolean> {
    await this.flush();
    const revision = await this.options.saves.revisionOf(this.stored.id);
    return !this.writing && revision !== undefined && revision > this.stored.revision;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.unsubscribe();
    await this.flush();
    this.options.background?.stop();
    this.options.saves.inPlay.delete(this.stored.id);
  }

  private async writeWhileDirty(): Promise<void> {
    while (this.dirty) {
      this.dirty = false;
      const record = { ...this.options.match.unhashedRecord(), ...this.stored };
      const progress = progressOf(this.options.rules, record);
      this.writingAt = record.updatedAt;
      const isStored =
        (await this.writeInBackground(record, progress)) || (await this.write(withHash(record), progress));
      if (!isStored) continue;
      this.stored = { id: this.stored.id, revision: this.stored.revision + 1 };
      this.storedMoves = record.moves.length;
      this.hasUnwrittenMoves &&= this.dirty;
      if (this.hasCopyInLocalStorage && !this.dirty) {
        // The page outlived its `pagehide`, so the copy is no longer needed.
        forgetUnwritten(record.id);
        this.hasCopyInLocalStorage = false;
      }
    }
    this.writing = null;
  }

  private async writeInBackground(record: UnhashedRecord<G>, progress: Progress): Promise<boolean> {
    const { saves, background } = this.options;
    if (!background || saves.isUnstored(record.id)) return false;
    const isStored = await background.append(record, progress, this.storedMoves);
    if (isStored) saves.changes.emit();
    return isStored;
  }

  private async write(record: GameRecord<G>, progress: Progress): Promise<boolean> {
    const { saves, onFork } = this.options;
    let result = await saves.write(record, progress);
    if (result === 'conflict') {
      saves.inPlay.delete(this.stored.id);
      this.stored = { id: newId(), revision: 0 };
      saves.inPlay.add(this.stored.id);
      result = await saves.write({ ...record, ...this.stored }, progress);
      storageProblems.emit('forked');
      onFork(this.stored.id);
    }
    return result === 'stored';
  }
}
