import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { percentile } from 'es-toolkit';
import { format } from 'prettier';
import { wholeNumber } from '../../src/cli/arguments';
import { itemAt } from '../../src/engine/core/arrays';
import { EXPERIMENTS, ROUND_KINDS } from '../../src/games/pour-decisions/rules/content/experiments';
import { rewrite } from '../rewrite';
import { openLab } from './batches';
import { objectTable, reportOf, stakesReportOf } from './report';
import { conductStudy, playStakes } from './study';
import type { Sizes } from './study';

const TARGETS_FILE = 'src/games/pour-decisions/rules/content/targets.ts';
const REPORT_FILE = 'docs/balance.md';

interface Options {
  readonly seed: string;
  readonly cores: number;
}

async function deriveTargets({ seed, cores, runs }: Options & Pick<Sizes, 'runs'>): Promise<void> {
  const lab = await openLab(cores);
  const trials = await lab
    .playOne({ bot: 'greedy', seed, setup: { rehearsal: true } }, runs)
    .finally(() => lab.close());
  const medians = EXPERIMENTS.map((_, index) => {
    const bossScores = trials.map(({ scores }) => itemAt(scores, (index + 1) * ROUND_KINDS.length - 1));
    return percentile(bossScores, 50);
  });
  await rewrite(TARGETS_FILE, (text) => text.replace(/(?<=MEDIANS = )\[[^\]]*\]/, JSON.stringify(medians)));
}

/** Replaces the part of the report file between a command's two markers. */
function writeSection(name: string, options: object, reportFor: (command: string) => string): Promise<void> {
  const [start, end] = [`<!-- pour-lab ${name}: start -->`, `<!-- pour-lab ${name}: end -->`];
  const flags = Object.entries(options).map(([flag, value]) => `--${flag} ${value}`);
  const section = [start, reportFor(`npm run pour-lab -- ${name} ${flags.join(' ')}`), end].join('\n\n');
  return rewrite(REPORT_FILE, (text) => {
    const [before = '', rest = ''] = text.split(start);
    return `${before.trimEnd()}\n\n${section}${rest.split(end)[1] ?? '\n'}`;
  });
}

async function writeReport({ seed, cores, ...sizes }: Options & Sizes): Promise<void> {
  const lab = await openLab(cores);
  const study = await conductStudy(lab, seed, sizes).finally(() => lab.close());
  await writeSection('report', { seed, ...sizes }, (command) => reportOf(study, command));
}

async function writeStakes({ seed, cores, runs }: Options & Pick<Sizes, 'runs'>): Promise<void> {
  const lab = await openLab(cores);
  const stakes = await playStakes(lab, seed, runs).finally(() => lab.close());
  await writeSection('stakes', { seed, runs }, (command) => stakesReportOf(stakes, command));
}

async function printObjects({ seed, cores, runs }: Options & Pick<Sizes, 'runs'>): Promise<void> {
  const lab = await openLab(cores);
  const trials = await lab.playOne({ bot: 'greedy', seed }, runs).finally(() => lab.close());
  console.log(await format(objectTable(trials), { parser: 'markdown' }));
}

const program = new Command('npm run pour-lab --').description('The balance lab of Pour Decisions.');
const count = wholeNumber(10, 1_000_000);

function command(name: string, description: string, seed: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--seed <text>', 'the same seed gives the same runs', seed)
    .option('--cores <count>', 'how many processes', wholeNumber(1, 1024), availableParallelism())
    .option('--runs <count>', 'runs of each bot or stake', count, 1000);
}

command('targets', 'derive the medians that the targets are shares of', 'tuning').action(deriveTargets);
command('objects', 'print how often each object is picked, and what it adds', 'report').action(printObjects);
command('stakes', `rewrite the table of stakes in ${REPORT_FILE}`, 'report').action(writeStakes);
command('report', `rewrite this game's section of ${REPORT_FILE}`, 'report')
  .option('--strong <count>', 'runs of strong', count, 1000)
  .option('--tied <count>', 'runs of each bot that is tied to an archetype', count, 200)
  .option('--pairs <count>', 'pairs of runs for each retested catalyst', count, 1000)
  .action(writeReport);
await program.parseAsync();
