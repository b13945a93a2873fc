import { percentile, sum } from 'es-toolkit';
import { itemAt, keysOf } from '../../src/engine/core/arrays';
import { groupDigits } from '../../src/engine/core/text';
import { CATALYSTS } from '../../src/games/pour-decisions/rules/content/catalysts';
import { ARCHETYPES } from '../../src/games/pour-decisions/rules/content/catalysts/catalyst';
import { experimentOf } from '../../src/games/pour-decisions/rules/content/experiments';
import { FITTINGS } from '../../src/games/pour-decisions/rules/content/fittings';
import { STAKES } from '../../src/games/pour-decisions/rules/content/stakes';
import { BOSS_TARGETS, MEDIANS, TIGHTNESS } from '../../src/games/pour-decisions/rules/content/targets';
import { UPGRADES } from '../../src/games/pour-decisions/rules/content/upgrades';
import { markdownTable as table } from '../rewrite';
import type { Row } from '../rewrite';
import { archetypeShares, endings, estimate, objectFigures, perShop, winRate } from './figures';
import type { Estimate, ObjectFigures } from './figures';
import type { Study } from './study';
import { RETEST_ROUND } from './trial';
import type { Trial } from './trial';

const BAR_WIDTH = 40;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const NAMED: Readonly<Record<string, Readonly<Record<string, { name: string; rarity?: string }>>>> = {
  catalyst: CATALYSTS,
  upgrade: UPGRADES,
  fitting: FITTINGS,
};

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function rate({ mean, error }: Estimate): string {
  return `${percent(mean)} ± ${(error * 100).toFixed(1)}`;
}

function points({ mean, error }: Estimate): string {
  return `${mean < 0 ? '−' : '+'}${Math.abs(mean * 100).toFixed(0)} ± ${(error * 100).toFixed(0)}`;
}

function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return '█'.repeat(eighths >> 3) + itemAt(EIGHTHS, eighths & 7);
}

function describe({ key }: ObjectFigures): [name: string, kind: string] {
  const [kind = '', id = ''] = key.split(':');
  const named = NAMED[kind]?.[id];
  return [named?.name ?? id, named?.rarity ?? kind];
}

function sampled(trials: readonly Trial[], measure: string): number[] {
  return trials.flatMap(({ skill }) => skill[measure] ?? []);
}

/** Each aim of the design, what was measured, and whether that raises an alert. */
function checks({ bots: { random, novice, greedy, strong }, retests }: Study): [string, string, boolean][] {
  const between = (value: number, low: number, high: number): boolean => value >= low && value <= high;
  const wins = (aim: string, trials: Trial[], low: number, high: number): [string, string, boolean] => [
    aim,
    rate(winRate(trials)),
    between(winRate(trials).mean, low, high),
  ];
  const early = sum(endings(greedy).slice(1, 4));
  const topFive = archetypeShares(greedy)
    .slice(0, 5)
    .map(([, share]) => share);
  const objects = objectFigures(greedy);
  const dead = objects.filter(({ pickRate }) => pickRate < 0.03).map((each) => describe(each)[0]);
  const dominant = [...retests]
    .filter(([, { mean, error }]) => mean - error > 0.1)
    .map(([id]) => CATALYSTS[id].name);
  const buys = perShop(greedy, 'purchases');
  const gaps = sampled(greedy, 'skillGap');
  const gains = sampled(greedy, 'aimGain');
  const spread = (values: number[], show: (value: number) => string): string =>
    `median ${show(percentile(values, 50))}, mean ${show(estimate(values).mean)}, of ${values.length} samples`;
  const pours = greedy.flatMap(({ poursTaken }) => poursTaken);
  const meanPours = estimate(pours).mean;
  const single = estimate(pours.map((count) => Number(count === 1))).mean;
  const planGains = sampled(greedy, 'planGain');
  const starters = estimate(novice.map(({ round }) => Number(experimentOf(round) > 1)));
  const rerolls = percentile(
    strong.filter(({ shops }) => shops > 0).map((trial) => perShop([trial], 'rerolls')),
    50,
  );
  const [rarest = 'none', leastShare = 0] = archetypeShares(greedy).at(-1) ?? [];
  const isRising = TIGHTNESS.every((k, index) => k >= (TIGHTNESS[index - 1] ?? 0));
  return [
    ['`greedy` takes at least 2.5 pours a cleared round', meanPours.toFixed(2), meanPours >= 2.5],
    ['It takes one pour in at most 20% of them', percent(single), single <= 0.2],
    [
      'The best plan beats pour-by-pour play by 30%',
      spread(planGains, percent),
      percentile(planGains, 50) >= 0.3,
    ],
    wins('`random` wins under 5%', random, 0, 0.05),
    wins('`novice` wins 10 to 25%', novice, 0.1, 0.25),
    ['`novice` gets through experiment 1 nine times in ten', rate(starters), starters.mean >= 0.9],
    wins('`greedy` wins 30 to 50%', greedy, 0.3, 0.5),
    wins('`strong` wins 80 to 95%', strong, 0.8, 0.95),
    ['k never falls', TIGHTNESS.join(', '), isRising],
    ['`strong` rerolls 1 to 2 times a shop, in its median run', rerolls.toFixed(2), between(rerolls, 1, 2)],
    ['Every archetype has at least 5% of wins', `${rarest} has ${percent(leastShare)}`, leastShare >= 0.05],
    ['Most of the runs that `greedy` loses end in experiments 2 to 4', percent(early), early > 0.5],
    [
      'The top five archetypes each have 10 to 30% of wins',
      topFive.map(percent).join(', '),
      topFive.every((share) => between(share, 0.1, 0.3)),
    ],
    [
      'No object is picked under 3% of the times it is offered',
      dead.join(', ') || `the least is ${percent(Math.min(...objects.map(({ pickRate }) => pickRate)))}`,
      dead.length === 0,
    ],
    [
      'No retested catalyst adds over 10 points beyond sampling error',
      dominant.join(', ') || 'none does',
      dominant.length === 0,
    ],
    ['`greedy` buys 1 to 2 items a shop', buys.toFixed(2), between(buys, 1, 2)],
    ['`skillGap` is at least 2', spread(gaps, (gap) => gap.toFixed(1)), percentile(gaps, 50) >= 2],
    ['Angle and offset add at least 20%', spread(gains, percent), percentile(gains, 50) >= 0.2],
  ];
}

export function reportOf(study: Study, command: string): string {
  const { bots, tied, retests } = study;
  const botRow = (bot: keyof typeof bots): Row => {
    const trials = bots[bot];
    const seconds = estimate(trials.map(({ cpuSeconds }) => cpuSeconds)).mean;
    const shopping = [perShop(trials, 'purchases'), perShop(trials, 'rerolls'), seconds].map((value) =>
      value.toFixed(2),
    );
    return [
      `\`${bot}\``,
      groupDigits(trials.length),
      rate(winRate(trials)),
      ...shopping,
      bar(winRate(trials).mean),
    ];
  };
  return [
    '## Pour Decisions',
    `Written by \`${command}\`, with everything unlocked, on seeds that were not used for tuning. ± is a 95% interval. [The game's page](pour-decisions.md#the-balance-lab) describes the bots and the measures.`,
    table(
      ['aim', 'measured', 'alert'],
      checks(study).map(([aim, measured, holds]) => [aim, measured, holds ? '' : '**missed**']),
    ),
    '### Bots',
    table(
      ['bot', 'runs', 'wins', 'buys a shop', 'rerolls a shop', 'CPU seconds a run', ''],
      keysOf(bots).map(botRow),
    ),
    '### Targets, and where `greedy` loses',
    table(
      ['experiment', 'median', 'k', 'boss target', 'share of losses', ''],
      endings(bots.greedy).map((share, index) => [
        index + 1,
        groupDigits(itemAt(MEDIANS, index)),
        itemAt(TIGHTNESS, index),
        groupDigits(itemAt(BOSS_TARGETS, index)),
        percent(share),
        bar(share),
      ]),
    ),
    '### Archetypes',
    `A win belongs to the archetype with the most catalysts in its last build. A tied bot favours its own archetype in the shop, and plays ${tied.get('variety')?.length ?? 0} runs.`,
    table(
      ['archetype', 'its tied bot wins', 'share of `greedy`’s wins', ''],
      archetypeShares(bots.greedy).map(([id, share]) => [
        ARCHETYPES[id],
        rate(winRate(tied.get(id) ?? [])),
        percent(share),
        bar(share),
      ]),
    ),
    '### The strongest commons and uncommons, retested',
    `Pairs of runs on fresh seeds. One is made to buy the catalyst in the shop before round ${RETEST_ROUND}, and its twin is not. Pairs that could not buy it there are left out.`,
    table(
      ['catalyst', 'pairs', 'points of win rate added'],
      Array.from(retests, ([id, gain]) => [CATALYSTS[id].name, gain.count, points(gain)]),
    ),
  ].join('\n\n');
}

export function stakesReportOf(stakes: readonly Trial[][], command: string): string {
  const rows = stakes.map((trials, index): Row => {
    const before = stakes[index - 1];
    const kept = before && winRate(trials).mean / winRate(before).mean;
    const alert = kept === undefined || (kept >= 0.55 && kept <= 0.9) ? '' : '**missed**';
    const wins = winRate(trials);
    return [
      itemAt(STAKES, index).name,
      rate(wins),
      kept === undefined ? '' : percent(kept),
      alert,
      bar(wins.mean),
    ];
  });
  return [
    '### Stakes',
    `Written by \`${command}\`: \`strong\`, on the same seeds for each. Each stake should keep 55 to 90% of the wins of the one before.`,
    table(['stake', 'wins', 'kept', 'alert', ''], rows),
  ].join('\n\n');
}

export function objectTable(trials: readonly Trial[]): string {
  const objects = objectFigures(trials).sort((a, b) =>
    describe(a).toReversed().join().localeCompare(describe(b).toReversed().join(), 'en'),
  );
  return [
    'The effect is the win rate of the `greedy` runs that took an object, less that of all its runs that reached the same round, in points. Offers count whether or not they could be afforded.',
    table(
      ['object', 'kind', 'offered', 'picked', 'effect'],
      objects.map((each) => [...describe(each), each.offered, percent(each.pickRate), points(each.effect)]),
    ),
  ].join('\n\n');
}
