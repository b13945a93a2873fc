import { itemAt } from '../../../../engine/core/arrays';
import { factor } from '../content/catalysts/catalyst';
import type { Gain } from '../content/effect';
import type { Source, Step, Tally } from '../state';
import { activesOfVial } from './active-effects';
import type { PourFacts } from './pour-facts';
import { scoreRack } from './rack';
import { setupsOf } from './setups';

/** Far enough below the largest number that a round's pours can still be added up. */
export const MAX_SCORE = 1e300;

type Credit = readonly [Source, Gain];

function creditsOf(pour: PourFacts): Credit[] {
  const { edition } = pour.kit;
  const { terms, actives } = pour.kit;
  const studied = pour.families.map((id): Credit => {
    const level = pour.run.studies[id];
    return [
      { kind: 'study', id },
      { chips: level * edition.tuning.study.chips, mult: level * edition.tuning.study.mult },
    ];
  });
  const { gains } = scoreRack(pour);
  const scored = [...activesOfVial(edition, pour.moment.vial), ...actives].flatMap((active): Credit[] => {
    const { source, effect } = active;
    if (source.kind === 'catalyst') {
      const place = pour.kit.run.catalysts.findIndex(({ id }) => id === source.id);
      return itemAt(gains, place).map((gain) => [source, gain]);
    }
    const gain = effect.score?.(pour, active);
    return gain ? [[source, gain]] : [];
  });
  return [
    ...pour.reactions.map((reacted): Credit => [
      { kind: 'reaction', id: reacted.id },
      { chips: pour.chipsOf([reacted]) },
    ]),
    [{ kind: 'base' }, { mult: terms.baseMult }],
    [{ kind: 'variety' }, { mult: Math.max(0, pour.kinds - 1) * terms.varietyMult }],
    [{ kind: 'chain' }, { mult: pour.links * terms.chainMult }],
    ...studied,
    ...setupsOf(pour.moment.laid, pour.outcome.used).map((setup): Credit => [
      setup,
      { times: terms.setupTimes },
    ]),
    ...scored,
  ];
}

/** Chips and mult after some steps. */
export function totalOf(steps: readonly Step[]): Omit<Tally, 'steps'> {
  let chips = 0;
  let mult = 0;
  for (const { op, amount } of steps) {
    if (op === 'chips') chips += amount;
    if (op === 'mult') mult += amount;
    if (op === 'times') mult = Math.min(MAX_SCORE, mult * amount);
  }
  // Rounded as it is shown, so that the sum on screen is exact.
  mult = mult < 100 ? factor(mult) : Math.round(mult);
  // The nudge keeps a product such as 100 × 4.35 from landing just under the whole number that it is.
  return { chips, mult, score: Math.min(MAX_SCORE, Math.floor(chips * mult + 1e-6)) };
}

/** (Σ chips + bonus) × (base + Σ +mult) × Π ×mult, as the steps that lead to it. */
export function tallyOf(pour: PourFacts): Tally {
  const credits = creditsOf(pour);
  const steps: Step[] = [];
  const add = (source: Source, op: Step['op'], amount: number): void => {
    // A reaction keeps its line even when a boss has made it worthless.
    if (amount !== (op === 'times' ? 1 : 0) || source.kind === 'reaction') steps.push({ source, op, amount });
  };
  // The order of calculation, which is also the order of showing.
  for (const [source, { chips }] of credits) if (chips !== undefined) add(source, 'chips', Math.trunc(chips));
  for (const [source, { mult }] of credits) if (mult !== undefined) add(source, 'mult', factor(mult));
  for (const [source, { times }] of credits) if (times !== undefined) add(source, 'times', factor(times));
  for (const [source, { money }] of credits) if (money !== undefined) add(source, 'money', Math.trunc(money));
  return { steps, ...totalOf(steps) };
}

export function moneyIn(steps: readonly Step[]): number {
  return steps.reduce((money, { op, amount }) => (op === 'money' ? money + amount : money), 0);
}
