import { InputError } from '../../engine/core/errors';
import type { Database } from '../store/database';

export interface Reported {
  readonly player: string;
  readonly name: string;
  readonly reason: string;
  readonly reports: number;
  readonly latest: string;
  /** The ids of the player's entries, each of which has a replay. */
  readonly scores: readonly { readonly id: string; readonly board: string; readonly score: number }[];
}

/** What an operator can do about players. */
export class Moderation {
  constructor(private readonly prisma: Database['prisma']) {}

  /** The most reported first. */
  async reports(): Promise<Reported[]> {
    const groups = await this.prisma.report.groupBy({
      by: ['target', 'reason'],
      _count: true,
      _max: { at: true },
    });
    const reported = groups.map(async ({ target: player, reason, _count: reports, _max: { at } }) => {
      const select = { name: true, scores: { select: { id: true, board: true, score: true } } };
      const { name, scores } = await this.prisma.profile.findUniqueOrThrow({ where: { id: player }, select });
      return { player, name, reason, reports, latest: new Date(at ?? 0).toISOString(), scores };
    });
    return (await Promise.all(reported)).sort((first, second) => second.reports - first.reports);
  }

  /** Removes a player from every board, and bars them from boards and public rooms. Their cloud saves stay. */
  async ban(player: string): Promise<void> {
    await this.change(player, { banned: true });
    await this.prisma.score.deleteMany({ where: { profile: player } });
    await this.dismiss(player);
  }

  async unban(player: string): Promise<void> {
    await this.change(player, { banned: false, nameRemoved: false });
  }

  /** Their scores stay, but their name is hidden, even if they change it. */
  async removeName(player: string): Promise<void> {
    await this.change(player, { nameRemoved: true, name: '' });
    await this.prisma.report.deleteMany({ where: { target: player, reason: 'name' } });
  }

  async removeScore(id: string): Promise<void> {
    const { count } = await this.prisma.score.deleteMany({ where: { id } });
    if (count === 0) throw new InputError(`There is no score with the id ${JSON.stringify(id)}.`);
  }

  async dismiss(player: string): Promise<void> {
    await this.change(player, { id: player });
    await this.prisma.report.deleteMany({ where: { target: player } });
  }

  private async change(
    id: string,
    data: { id?: string; name?: string; banned?: boolean; nameRemoved?: boolean },
  ): Promise<void> {
    const { count } = await this.prisma.profile.updateMany({ where: { id }, data });
    if (count === 0) throw new InputError(`There is no player with the id ${JSON.stringify(id)}.`);
  }
}
