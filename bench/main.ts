import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import type { Figure, Suite } from './benchmark';

const folder = new URL('suites/', import.meta.url);
const names = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));

function describe({ name, value, unit, baseline, target }: Figure): string {
  const amount = (figure: number): string => `${Number(figure.toPrecision(3))} ${unit}`;
  const aim = target ? `; target: ${target}` : '';
  return `  ${name}: ${amount(value)} (${baseline.name}: ${amount(baseline.value)}${aim})`;
}

async function runSuite(name: string, args: readonly string[], json: boolean): Promise<void> {
  const suite = (await import(new URL(`${name}.ts`, folder).href)) as { run: Suite };
  const result = await suite.run(args);
  const { facts, figures } = Array.isArray(result) ? { facts: {}, figures: result } : result;
  const lines = [
    name,
    ...Object.entries(facts).map(([fact, value]) => `  ${fact}: ${value}`),
    ...figures.map(describe),
  ];
  console.log(json ? JSON.stringify({ name, ...facts, figures }) : lines.join('\n'));
}

const program = new Command('npm run bench --')
  .description('Runs benchmarks, each beside its baseline.')
  .argument('[name]', `${names.join(', ')}; all of them if left out`)
  .argument('[args...]', 'passed to the benchmark')
  .option('--json', 'print a line of JSON for each')
  .allowUnknownOption()
  .parse();

const [chosen, ...args] = program.args;
if (chosen && !names.includes(chosen)) {
  program.error(`error: There is no benchmark called "${chosen}". There are: ${names.join(', ')}.`);
}
for (const name of chosen ? [chosen] : names) await runSuite(name, args, program.opts().json === true);
