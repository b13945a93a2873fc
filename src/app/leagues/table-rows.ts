import { groupBy, sortBy } from 'es-toolkit';
import type { LeagueMember, LeagueScore } from '../../engine/net/friends-protocol';

export type PointsKind = 'dayPoints' | 'weekPoints';

export interface TableRow {
  readonly member: LeagueMember;
  readonly points: number;
  /** Shared by those who are level. Null without a point. */
  readonly place: number | null;
  /** The games in which they beat someone, and nobody beat them. */
  readonly leads: readonly string[];
}

/** Most points first. */
export function tableRows(members: readonly LeagueMember[], kind: PointsKind): TableRow[] {
  const ranked = sortBy([...members], [(member) => -member[kind]]);
  const allScores = members.flatMap(({ scores }) => scores);
  const byGame = groupBy(allScores, ({ game }) => game);

  // By points, since a late score beats nobody, however high it is.
  function isLeading({ game, points }: LeagueScore): boolean {
    return points > 1 && !byGame[game]?.some((other) => other.points > points);
  }

  return ranked.map((member) => {
    const points = member[kind];
    const place = points === 0 ? null : 1 + ranked.findIndex((other) => other[kind] === points);
    return { member, points, place, leads: member.scores.filter(isLeading).map(({ game }) => game) };
  });
}
