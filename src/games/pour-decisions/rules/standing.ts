import type { Standing } from '../../../engine/core/contract';
import { experimentOf, kindOf, lastRound } from './content/experiments';
import { editionOf } from './editions';
import { formatNumber } from './scoring/numbers';
import type { Table } from './state';

function roundName(round: number): string {
  return `Experiment ${experimentOf(round)}, ${kindOf(round)} round`;
}

export function hasWon(table: Table): boolean {
  return table.run.round > lastRound(editionOf(table));
}

export function hasFailed({ phase, bench, run }: Table): boolean {
  return phase.kind === 'over' && bench.round === run.round;
}

function reasonOf(table: Table): string {
  const { round, score, target } = table.bench;
  if (!hasFailed(table)) return 'All eight experiments succeeded.';
  const lead = hasWon(table)
    ? `You went ${round - 1 - lastRound(editionOf(table))} rounds into Endless. `
    : '';
  return `${lead}${roundName(round)} fell ${formatNumber(target - score)} short of ${formatNumber(target)}.`;
}

export function standingOf(table: Table): Standing {
  const { run, bench, phase } = table;
  const isOver = phase.kind === 'over';
  return {
    scores: [run.bestPour],
    progress: bench.round,
    summary: isOver && !hasFailed(table) ? 'The Great Work is done' : roundName(run.round),
    result: isOver ? { reason: reasonOf(table), shares: [Number(hasWon(table))] } : null,
  };
}
