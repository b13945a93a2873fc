import type { Standing } from '../../../engine/core/contract';
import { experimentOf, kindOf, LAST_ROUND } from './content/experiments';
import { formatNumber } from './numbers';
import type { Table } from './state';

function roundName(round: number): string {
  return `Experiment ${experimentOf(round)}, ${kindOf(round).name} round`;
}

export function hasWon({ run }: Table): boolean {
  return run.round > LAST_ROUND;
}

export function hasFailed({ phase, bench, run }: Table): boolean {
  return phase.kind === 'over' && bench.round === run.round;
}

function reasonOf(table: Table): string {
  const { round, score, target } = table.bench;
  if (!hasFailed(table)) return 'All eight experiments succeeded.';
  const lead = hasWon(table) ? `You went ${round - 1 - LAST_ROUND} rounds into Endless. ` : '';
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
