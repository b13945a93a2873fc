import { bestBy, itemAt } from '../../../engine/core/arrays';
import type { Turn } from '../../../engine/core/bot';
import type { Seat } from '../../../engine/core/contract';
import { imagine } from '../rules/dealing';
import { editionOf } from '../rules/editions';
import { draftOf, play } from '../rules/moves';
import type { HarvestHallow, Move, State, View } from '../rules/schemas';
import { scoreOf, scoresOf } from '../rules/scoring';
import { optionsFor } from './options';
import { Valuation } from './valuation';

/** The number of moves simulated for one decision. */
const BUDGET = 1500;
const CANDIDATES = 6;
/** A line is played to the end of this many rounds, counting the current one, and then judged. */
const HORIZON = 2;

export function greedyMove(view: View, seat: Seat): Move {
  return bestBy(optionsFor(view, seat), ({ worth }) => worth).move;
}

function worthOf(world: State, seat: Seat): number {
  if (world.phase === 'over') return itemAt(scoresOf(world), seat).total;
  const clan = itemAt(world.clans, seat);
  const { total, leftovers } = scoreOf(editionOf(world), clan, world.goals[seat]?.[0]);
  const outlook = new Valuation(world, seat);
  return total - leftovers + outlook.ofGoods(clan.goods) + outlook.ofEngine();
}

/** Plays a move and greedy replies. Returns the lead over the rivals, and the number of moves that it took. */
function playLine(start: State, seat: Seat, move: Move): { lead: number; moves: number } {
  const world = draftOf(start);
  play(world, seat, move);
  let moves = 1;
  while (world.pending.length > 0 && world.round < start.round + HORIZON) {
    const next = itemAt(world.pending, 0);
    const refusal = play(world, next, greedyMove(world, next));
    if (refusal) throw new Error(`An imagined move was refused: ${refusal.refused}`);
    moves++;
  }
  const rivals = world.clans.flatMap((_, other) => (other === seat ? [] : [worthOf(world, other)]));
  return { lead: worthOf(world, seat) - Math.max(...rivals), moves };
}

/**
 * Tries the most promising moves in the same imagined deals, so that luck cancels out,
 * and drops the worst each time another share of the budget is spent.
 */
export function searchMove({ view, seat, rng }: Turn<HarvestHallow>): Move {
  const options = optionsFor(view, seat).sort((a, b) => b.worth - a.worth);
  const lines = options.slice(0, CANDIDATES).map(({ move }) => ({ move, lead: 0 }));
  while (lines.length > 1) {
    for (let spent = 0; spent < BUDGET / (CANDIDATES - 1);) {
      const world = { ...imagine(view, rng.seed()), log: [] };
      for (const line of lines) {
        const { lead, moves } = playLine(world, seat, line.move);
        line.lead += lead;
        spent += moves + view.clans.length;
      }
    }
    lines.sort((a, b) => b.lead - a.lead).pop();
  }
  return itemAt(lines, 0).move;
}
