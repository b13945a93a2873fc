import { chunk, mean, meanBy, percentile } from 'es-toolkit';
import { LEVELS_PER_WORLD } from '../../src/games/stacks/rules/journey/level';
import type { JourneyLevel } from '../../src/games/stacks/rules/journey/level';
import { markdownTable } from '../rewrite';
import type { Row } from '../rewrite';
import { LOST, winRate } from './runs';
import { isHard } from './terms';
import type { Samples } from './terms';

export interface Grade extends Samples {
  readonly number: number;
  readonly level: JourneyLevel;
}

const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;
const wins = (taken: readonly number[]): number[] => taken.filter((stacks) => stacks !== LOST);

function threeStarRate({ strong, level }: Grade): number {
  return meanBy(strong, (stacks) => Number(stacks <= level.terms[0]));
}

function alertsOf(grade: Grade, before: Grade | undefined): string[] {
  const isNoEasier =
    before &&
    isHard(before.number) &&
    winRate(grade.greedy) <= winRate(before.greedy) &&
    winRate(grade.greedy) < 1;
  return [
    winRate(grade.strong) < 0.6 && '`strong` wins under 60%',
    threeStarRate(grade) === 0 && '`strong` never earns three stars',
    grade.number > LEVELS_PER_WORLD && winRate(grade.random) >= 0.1 && '`random` wins 10% or more',
    isNoEasier && 'it is no easier than the hard level before it',
  ].filter((alert) => typeof alert === 'string');
}

export function levelTable(grades: readonly Grade[]): string {
  const rows = grades.map((grade, index): Row => [
    grade.number,
    grade.level.name,
    grade.level.terms.map((stacks) => stacks ?? '–').join(', '),
    ...[grade.random, grade.greedy, grade.strong].map((taken) => percent(winRate(taken))),
    percent(threeStarRate(grade)),
    alertsOf(grade, grades[index - 1]).join('; '),
  ]);
  return markdownTable(
    ['level', 'name', 'terms', '`random`', '`greedy`', '`strong`', 'three stars', 'alerts'],
    rows,
  );
}

export function worldTable(grades: readonly Grade[]): string {
  const rows = chunk(grades, LEVELS_PER_WORLD).map((world, index): Row => {
    const rates = (bot: keyof Samples): number[] => world.map((grade) => winRate(grade[bot]));
    const lengths = world.map(({ greedy, strong }) => percentile(wins([...greedy, ...strong]), 50));
    return [
      index + 1,
      `${percent(mean(rates('random')))} (at most ${percent(Math.max(...rates('random')))})`,
      percent(mean(rates('greedy'))),
      `${percent(mean(rates('strong')))} (at least ${percent(Math.min(...rates('strong')))})`,
      `${Math.min(...lengths)} to ${Math.max(...lengths)}`,
    ];
  });
  return markdownTable(
    ['world', '`random` wins', '`greedy` wins', '`strong` wins', 'stacks in a level'],
    rows,
  );
}
