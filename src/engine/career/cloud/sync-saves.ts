import { without } from 'es-toolkit';
import type { SaveHead } from '../../storage/database';
import { deletedSaves, saves } from '../../storage/saves';
import type { CloudItems } from './cloud-items';
import { containsPlay, fingerprintOf, keepBeside, readPackedSave } from './packed-save';
import type { PackedSave } from './packed-save';

const SAVE_PREFIX = 'save-';

export interface SavesReport {
  /** Saves that both devices had played on, and that are now two each. */
  forked: number;
  /** Saves that stay on this device because the cloud is full. */
  unfitted: number;
  /** Saves that stay on this device because each is too large to send. */
  oversized: number;
}

function itemOf(id: string): string {
  return SAVE_PREFIX + id;
}

function packedFingerprint({ record }: PackedSave): string {
  return fingerprintOf(record, record.moves.length);
}

/** The saves that have moves, by priority for cloud space: unfinished first, then the latest. */
async function listByPriority(): Promise<SaveHead[]> {
  const begun = (await saves.list()).filter(({ moveCount }) => moveCount > 0);
  return begun.sort((first, second) => Number(first.progress.finished) - Number(second.progress.finished));
}

/** One pass over the saves. A version is replaced or deleted only where the other side has seen all its play. */
export class SaveSync {
  private readonly report: SavesReport = { forked: 0, unfitted: 0, oversized: 0 };

  private constructor(
    private readonly cloud: CloudItems,
    private readonly local: readonly SaveHead[],
  ) {}

  static async prepare(cloud: CloudItems): Promise<SaveSync> {
    return new SaveSync(cloud, await listByPriority());
  }

  /** The items that may be evicted to make room: saves of lower priority that this device holds whole. */
  expendable(below?: SaveHead): string[] {
    const lesser = this.local.slice(below ? this.local.indexOf(below) + 1 : 0);
    const held = lesser.filter((head) => !this.isPlayedOn(head) && this.cloud.isUnchanged(itemOf(head.id)));
    return held.map(({ id }) => itemOf(id)).reverse();
  }

  async run(): Promise<SavesReport> {
    const here = new Set(this.local.map(({ id }) => itemOf(id)));
    const missing = this.cloud.names.filter((name) => name.startsWith(SAVE_PREFIX) && !here.has(name));
    for (const item of missing) await this.syncMissing(item.slice(SAVE_PREFIX.length));
    for (const head of this.local) await this.syncLocal(head);
    return this.report;
  }

  private isPlayedOn(head: SaveHead): boolean {
    return fingerprintOf(head, head.moveCount) !== this.cloud.agreement(itemOf(head.id))?.fingerprint;
  }

  private async syncMissing(id: string): Promise<void> {
    const item = itemOf(id);
    if (this.cloud.stateOf(item) !== 'stored') return;
    if (deletedSaves.getState().ids.includes(id) && this.cloud.isUnchanged(item))
      return this.cloud.delete(item);
    const theirs = await this.read(id);
    if (theirs) await this.pull(theirs, (await saves.revisionOf(id)) ?? 0);
  }

  private async syncLocal(head: SaveHead): Promise<void> {
    const { cloud } = this;
    const item = itemOf(head.id);
    const isPlayedOn = this.isPlayedOn(head);
    const state = cloud.stateOf(item);
    if (state === 'stored') {
      if (isPlayedOn || !cloud.isUnchanged(item)) await this.reconcile(head, isPlayedOn);
    } else if (state === 'deleted' && !isPlayedOn && cloud.followsAgreement(item)) {
      await saves.remove(head.id);
      cloud.agree(item, '');
    } else {
      await this.push(head);
    }
  }

  private async reconcile(head: SaveHead, isPlayedOn: boolean): Promise<void> {
    const item = itemOf(head.id);
    const [ours, theirs] = [await saves.pack(head.id), await this.read(head.id)];
    if (!ours || !theirs) return;
    const isAhead = containsPlay(ours.record, theirs.record, this.cloud.isUnchanged(item));
    const isBehind = containsPlay(
      theirs.record,
      ours.record,
      !isPlayedOn && this.cloud.followsAgreement(item),
    );
    if (packedFingerprint(ours) === packedFingerprint(theirs) && isAhead) {
      this.cloud.agree(item, packedFingerprint(ours));
    } else if (isAhead && (isPlayedOn || !isBehind)) {
      await this.push(head);
    } else {
      if (!isBehind && (await keepBeside(saves, ours, 'other version'))) this.report.forked++;
      await this.pull(theirs, ours.record.revision);
    }
  }

  private async read(id: string): Promise<PackedSave | null> {
    const theirs = readPackedSave(await this.cloud.read(itemOf(id)));
    return theirs?.record.id === id ? theirs : null;
  }

  /** If the save has been played on since `revision`, nothing changes, and it is left to the next sync. */
  private async pull(theirs: PackedSave, revision: number): Promise<void> {
    const { id } = theirs.record;
    if ((await saves.replace({ ...theirs.record, revision }, theirs.progress)) !== 'stored') return;
    this.cloud.agree(itemOf(id), packedFingerprint(theirs));
    if (deletedSaves.getState().ids.includes(id))
      deletedSaves.update(({ ids }) => ({ ids: without(ids, id) }));
  }

  private async push(head: SaveHead): Promise<void> {
    const { report } = this;
    // Once a save has not fitted, those of lower priority are not read.
    if (report.unfitted > 0 && this.cloud.stateOf(itemOf(head.id)) !== 'stored') {
      report.unfitted++;
      return;
    }
    const save = await saves.pack(head.id);
    if (!save) return;
    const expendable = (): string[] => this.expendable(head);
    const outcome = await this.cloud.write(itemOf(head.id), save, packedFingerprint(save), expendable);
    if (outcome === 'full') report.unfitted++;
    if (outcome === 'too-large') report.oversized++;
  }
}
