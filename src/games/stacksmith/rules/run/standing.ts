import { range } from 'es-toolkit';
import type { Standing } from '../../../../engine/core/contract';
import { editionOf } from '../editions';
import type { Edition } from '../editions/edition';
import { depthOf } from '../fight/pressure';
import { seatsOf } from '../setup';
import type { Defeat, Table } from '../state';
import { nameOfBuild } from './identity';
import { currentSite, depthAt, fightCount } from './map';

export function describeDefeat(edition: Edition, { enemy, curse, health, stage }: Defeat): string {
  const { name, decks } = edition.enemies[enemy];
  const cause = curse ? ` after ${edition.curses[curse].name}` : '';
  const phase = decks.length > 1 ? ` in phase ${stage + 1}` : '';
  return `The stack topped out${cause}. ${name} had ${health} health left${phase}.`;
}

function nameOfFight(edition: Edition, depth: number): string {
  return depth < fightCount(edition) ? `Fight ${depth + 1} of ${fightCount(edition)}` : 'The boss';
}

/** Progress is the number of the fight reached, and one more than the boss's for a win. */
export function standingOf(table: Table): Standing {
  const edition = editionOf(table);
  const { phase, setup, stats, run } = table;
  const seats = range(seatsOf(setup));
  const scores = seats.map(() => stats.earned);
  const depth =
    phase.kind === 'fight' || phase.kind === 'over' ? depthOf(table) : depthAt(edition, run.path.length);
  if (phase.kind !== 'over') {
    return {
      scores,
      progress: depth + 1,
      summary: `${nameOfFight(edition, depth)}, $${run.money}`,
      result: null,
    };
  }
  const { defeat } = phase;
  const site = currentSite(table);
  const boss = site?.kind === 'fight' ? edition.enemies[site.enemy].name : 'The boss';
  return {
    scores,
    progress: defeat ? depth + 1 : depth + 2,
    summary: `${defeat ? `Lost to ${edition.enemies[defeat.enemy].name}` : 'Won'} as ${nameOfBuild(edition, run)}`,
    result: {
      reason: defeat ? describeDefeat(edition, defeat) : `${boss} has fallen.`,
      shares: seats.map(() => (defeat ? 0 : 1)),
    },
  };
}
