import { itemAt } from '../../engine/core/arrays';
import type { Seed } from '../../engine/core/contract';
import type { Placing } from '../../engine/net/profile-protocol';
import { REMOVED_NAME } from '../names';
import type { Database } from '../store/database';
import type { Score } from '../store/generated/sqlite/client';

const TOP = 50;
const BANDS_PER_DOUBLING = 64;
/** Trimming reads every entry, so it waits until this share of the replays' space has been added. */
const TRIM_AFTER_SHARE = 0.02;

export type NewScore = Omit<Score, 'band'>;

interface Row extends Pick<Score, 'id' | 'profile' | 'score' | 'tieBreak'> {
  readonly name: string;
  /** SQLite answers these as numbers. */
  readonly late: unknown;
  readonly removed: unknown;
}

/** Scores about 1% apart share a band. The entries of each are counted, so a rank is a short sum. */
export function bandOf(score: number): number {
  return Math.floor(Math.log2(1 + Math.max(0, score)) * BANDS_PER_DOUBLING);
}

function placing({ id, profile, name, removed, score, tieBreak, late }: Row, rank: number): Placing {
  return {
    rank,
    id,
    player: profile,
    name: removed ? REMOVED_NAME : name,
    score,
    tieBreak,
    isLate: Boolean(late),
  };
}

/** Leaderboards. A profile has one entry on each, whose id is the hash of its play. */
export class ScoreStore {
  private bytesSinceTrim = Infinity;

  constructor(
    private readonly prisma: Database['prisma'],
    private readonly replayBytes: number,
  ) {}

  async top(board: string): Promise<Placing[]> {
    const rows = await this.prisma.$queryRaw<Row[]>`
      SELECT score.id, profile, name, name_removed AS removed, score, tie_break AS "tieBreak", late
      FROM score JOIN profile ON profile.id = score.profile WHERE board = ${board}
      ORDER BY band DESC, score DESC, tie_break, at, score.id LIMIT ${TOP}`;
    return rows.map((row, index) => placing(row, index + 1));
  }

  async entriesOn(board: string): Promise<number> {
    const { _sum: sums } = await this.prisma.band.aggregate({ where: { board }, _sum: { entries: true } });
    return sums.entries ?? 0;
  }

  async placingOf(board: string, profile: string): Promise<Placing | null> {
    const [row] = await this.prisma.$queryRaw<(Row & Pick<Score, 'band' | 'at'>)[]>`
      SELECT score.id, profile, name, name_removed AS removed, score, tie_break AS "tieBreak", late, band, at
      FROM score JOIN profile ON profile.id = score.profile WHERE profile = ${profile} AND board = ${board}`;
    if (!row) return null;
    const { band, score, tieBreak, at, id } = row;
    const counts = await this.prisma.$queryRaw<{ ahead: number | bigint }[]>`
      SELECT (SELECT COALESCE(SUM(entries), 0) FROM band WHERE board = ${board} AND band > ${band}) + COUNT(*) AS ahead
      FROM score WHERE board = ${board} AND band = ${band} AND score >= ${score}
        AND (score > ${score} OR (tie_break, at, id) < (${tieBreak}, ${at}, ${id}))`;
    return placing(row, Number(itemAt(counts, 0).ahead) + 1);
  }

  async replay(id: string): Promise<(Pick<Score, 'board' | 'profile' | 'record'> & { name: string }) | null> {
    const entry = await this.prisma.score.findUnique({ where: { id }, include: { owner: true } });
    return entry && { ...entry, name: entry.owner.nameRemoved ? REMOVED_NAME : entry.owner.name };
  }

  async senderOf(id: string): Promise<string | null> {
    return (
      (await this.prisma.score.findUnique({ where: { id }, select: { profile: true } }))?.profile ?? null
    );
  }

  /** False if the profile already has an entry on the board, or the play is there under any profile. */
  async addFirst(entry: NewScore): Promise<boolean> {
    const { id, board, profile, score, tieBreak, at, late, record } = entry;
    const count = await this.prisma.$executeRaw`
      INSERT INTO score VALUES (${id}, ${board}, ${profile}, ${bandOf(score)}, ${score}, ${tieBreak}, ${at}, ${late}, ${record})
      ON CONFLICT DO NOTHING`;
    return count > 0;
  }

  async keepBest(entry: NewScore): Promise<void> {
    if (await this.addFirst(entry)) return;
    const { id, board, profile, score, tieBreak, at, record } = entry;
    await this.prisma.$executeRaw`
      UPDATE score SET id = ${id}, band = ${bandOf(score)}, score = ${score}, tie_break = ${tieBreak}, at = ${at}, record = ${record}
      WHERE profile = ${profile} AND board = ${board}
        AND (score < ${score} OR (score = ${score} AND tie_break > ${tieBreak}))`;
  }

  /** Empties the replays that exceed their space: first those outside a board's top, and the oldest first. */
  async trimReplays(addedBytes: number): Promise<void> {
    this.bytesSinceTrim += addedBytes;
    if (this.bytesSinceTrim < this.replayBytes * TRIM_AFTER_SHARE) return;
    await this.prisma.$executeRaw`
      UPDATE score SET record = '' WHERE id IN (
        SELECT id FROM (
          SELECT id, SUM(bytes) OVER (ORDER BY place > ${TOP}, at DESC, id) AS total FROM (
            SELECT id, at, octet_length(record) AS bytes,
              ROW_NUMBER() OVER (PARTITION BY board ORDER BY score DESC, tie_break, at) AS place
            FROM score WHERE octet_length(record) > 0
          ) AS placed
        ) AS summed WHERE total > ${Math.round(this.replayBytes)}
      )`;
    this.bytesSinceTrim = 0;
  }

  async issue(seed: Seed, profile: string, game: string): Promise<void> {
    await this.prisma.issuedSeed.create({ data: { seed, profile, game } });
  }

  async isIssued(seed: Seed, profile: string, game: string): Promise<boolean> {
    return (await this.prisma.issuedSeed.count({ where: { seed, profile, game } })) > 0;
  }

  async retire(seed: Seed): Promise<void> {
    await this.prisma.$executeRaw`DELETE FROM issued_seed WHERE seed = ${seed}`;
  }
}
