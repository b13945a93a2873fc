import { range } from '../../../engine/core/arrays';
import type { Standing } from '../../../engine/core/contract';
import { CURSES } from './content/curses';
import { ENEMIES } from './content/enemies';
import { nameOfBuild } from './identity';
import { currentSite, depthAt, FIGHTS } from './map';
import { depthOf } from './pressure';
import { seatsOf } from './setup';
import type { Defeat, Table } from './state';

export function describeDefeat({ enemy, curse, health, stage }: Defeat): string {
  const { name, decks } = ENEMIES[enemy];
  const cause = curse ? ` after ${CURSES[curse].name}` : '';
  const phase = decks.length > 1 ? ` in phase ${stage + 1}` : '';
  return `The stack topped out${cause}. ${name} had ${health} health left${phase}.`;
}

export function nameOfFight(depth: number): string {
  return depth < FIGHTS ? `Fight ${depth + 1} of ${FIGHTS}` : 'The boss';
}

/** Progress is the number of the fight reached, and one more than the boss's for a win. */
export function standingOf(table: Table): Standing {
  const { phase, setup, stats, run } = table;
  const seats = range(seatsOf(setup));
  const scores = seats.map(() => stats.earned);
  const depth = phase.kind === 'fight' || phase.kind === 'over' ? depthOf(table) : depthAt(run.path.length);
  if (phase.kind !== 'over') {
    return { scores, progress: depth + 1, summary: `${nameOfFight(depth)}, $${run.money}`, result: null };
  }
  const { defeat } = phase;
  const site = currentSite(table);
  const boss = site?.kind === 'fight' ? ENEMIES[site.enemy].name : 'The boss';
  return {
    scores,
    progress: defeat ? depth + 1 : depth + 2,
    summary: `${defeat ? `Lost to ${ENEMIES[defeat.enemy].name}` : 'Won'} as ${nameOfBuild(run)}`,
    result: {
      reason: defeat ? describeDefeat(defeat) : `${boss} has fallen.`,
      shares: seats.map(() => (defeat ? 0 : 1)),
    },
  };
}
