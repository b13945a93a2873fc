import { sumBy } from 'es-toolkit';
import { ApiError, isApiError } from '../../net/http';
import type { ProfileApi } from '../../net/profile-api';
import { ITEM_OVERHEAD_BYTES, MAX_UPLOAD_BYTES } from '../../net/profile-protocol';
import type { Inventory, ItemHead, ItemVersion } from '../../net/profile-protocol';
import { account } from '../account';
import type { Agreement } from '../account';

/** `full` is about the profile's space, and `too-large` about one item. */
export type WriteOutcome = 'written' | 'full' | 'too-large';

function spaceOf({ bytes }: Pick<ItemHead, 'bytes'>): number {
  return bytes + ITEM_OVERHEAD_BYTES;
}

/** A profile's items during one sync. It sends nothing that it knows would be refused. */
export class CloudItems {
  private readonly heads: Map<string, ItemHead>;
  private readonly limitBytes: number;

  constructor(
    private readonly api: ProfileApi,
    { items, limitBytes }: Inventory,
  ) {
    this.heads = new Map(items.map((item) => [item.name, item]));
    this.limitBytes = limitBytes;
  }

  get names(): string[] {
    return [...this.heads.keys()];
  }

  stateOf(name: string): 'absent' | 'deleted' | 'stored' {
    const head = this.heads.get(name);
    if (!head) return 'absent';
    return head.bytes > 0 ? 'stored' : 'deleted';
  }

  agreement(name: string): Agreement | undefined {
    return account.getState().synced[name];
  }

  /** Whether the cloud still has the very version that this device last agreed with. */
  isUnchanged(name: string): boolean {
    const head = this.heads.get(name);
    const agreed = this.agreement(name);
    return head !== undefined && head.revision === agreed?.revision && head.tags[0] === agreed.tag;
  }

  /** Whether the cloud's version was written on top of the agreed one. A restored backup breaks that. */
  followsAgreement(name: string): boolean {
    const head = this.heads.get(name);
    const agreed = this.agreement(name);
    if (!head || !agreed) return false;
    return head.tags[head.revision - agreed.revision] === agreed.tag;
  }

  /** Rejects as `stale` if another device has written since the items were listed. */
  async read(name: string): Promise<unknown> {
    const { revision, value } = await this.api.read(name);
    if (revision === this.revisionOf(name)) return value;
    throw new ApiError('stale', 'Another device is syncing. Try again in a moment.');
  }

  /** Notes that the cloud's version matches what has this fingerprint here. */
  agree(name: string, fingerprint: string): void {
    const head = this.heads.get(name);
    if (!head) return;
    const agreement = { revision: head.revision, tag: head.tags[0] ?? '', fingerprint };
    account.update(({ synced }) => ({ synced: { ...synced, [name]: agreement } }));
  }

  /** To make room it evicts from `expendable`, in that order, but only if that frees enough. */
  async write(
    name: string,
    value: object,
    fingerprint: string,
    expendable: () => readonly string[],
  ): Promise<WriteOutcome> {
    const bytes = new Blob([JSON.stringify(value)]).size;
    const refusedSize = account.getState().refusedSizes[name] ?? Infinity;
    if (bytes > MAX_UPLOAD_BYTES || bytes >= refusedSize) return 'too-large';
    if (!(await this.makeRoom(name, bytes, expendable))) return 'full';
    try {
      this.noteWrite(name, bytes, await this.api.write(name, this.revisionOf(name), value));
    } catch (error) {
      if (isApiError(error, 'too-large')) return 'full';
      if (!isApiError(error, 'proxy-limit')) throw error;
      account.update(({ refusedSizes }) => ({ refusedSizes: { ...refusedSizes, [name]: bytes } }));
      return 'too-large';
    }
    this.agree(name, fingerprint);
    return 'written';
  }

  async delete(name: string): Promise<void> {
    this.noteWrite(name, 0, await this.api.write(name, this.revisionOf(name), null));
    this.agree(name, '');
  }

  private revisionOf(name: string): number {
    return this.heads.get(name)?.revision ?? 0;
  }

  private noteWrite(name: string, bytes: number, { revision, tag }: ItemVersion): void {
    this.heads.set(name, { name, revision, bytes, tags: [tag] });
  }

  private async makeRoom(name: string, bytes: number, expendable: () => readonly string[]): Promise<boolean> {
    const others = [...this.heads.values()].filter((head) => head.name !== name);
    let lacking = sumBy(others, spaceOf) + spaceOf({ bytes }) - this.limitBytes;
    if (lacking <= 0) return true;
    const victims = expendable().flatMap((victim) => this.heads.get(victim) ?? []);
    if (sumBy(victims, spaceOf) < lacking) return false;
    for (const victim of victims) {
      if (lacking <= 0) break;
      await this.api.evict(victim.name, victim.revision);
      this.heads.delete(victim.name);
      lacking -= spaceOf(victim);
    }
    return true;
  }
}
